# A generated game, as the table stood at the end. 1 to 4 are the players.
format: 1
board:
  sections: [harbor, farm, barn, oracle]
  rotated: [farm, barn]
cards: [knights, miners, merchants]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| G G T T T W 1 T T F W W W W W W W T 3 3
  02|  G F T T W 1 T T F F W W W W 1 1 T 3 M 3
  03| G F F T W G 1 F F F W D W W 1 M T T 3 3
  04|  F 2 T T W 1 M F D D D D W W 1 1 T G 3 G
  05| C F K T W G 1 1 D D C D D W F W 1 L G 3
  06|  C C T 1 1 1 M M D D C C D D F 1 W 3 3 C
  07| C C 1 W W G 1 1 1 C F C 3 D D W F 3 C C
  08|  1 1 1 1 1 1 L 1 M C F F 3 T 1 1 F C C C
  09| W D K 1 1 M 1 2 1 C G G L 4 T T W C K 4
  10|  W D 4 W 2 2 2 C C C 4 G 4 4 4 W W C 1 D
  11| T 4 4 2 2 2 2 2 2 2 4 G G 4 4 W 1 T T 1
  12|  4 4 4 4 W 2 4 4 4 4 4 4 4 K 4 W 1 T T T
  13| 4 3 K G F 3 2 2 4 4 G F F 4 T 4 W 1 G 1
  14|  3 F F W 3 3 3 L G G F F C G T W 2 L T 1
  15| 3 3 W F 3 M 4 4 4 4 F F F C C 2 2 2 W W
  16|  3 3 3 3 W M M 4 4 4 M M C G G W W W D D
  17| 3 C 3 3 M M M M M C C 2 2 M G 3 3 3 D D
  18|  3 D 3 L M M 2 M M M 2 C K D M 3 3 3 C C
  19| 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 M C C
  20|  D D D D D D D 2 D C W W W W D D 4 4 4 C
