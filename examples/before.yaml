# A generated game, just before a disputed turn.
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
  01| G G T T T W G T T F W W W W W W W T T T
  02|  G F T T W G T T F F W W W W W W T T M G
  03| G F F T W G G F F F W D W W W M T T G G
  04|  F F T T W G M F D D D D W W 1 1 T G G G
  05| C F K T W G D D D D C D D W F W 1 L G G
  06|  C C T W G G M M D D C C D D F F W G G C
  07| C C W W W G D D D C F C C D D W F F C C
  08|  W 1 1 1 1 1 L 1 M C F F C T F F F C C C
  09| W D K G 1 M W 2 1 C G G L T T T W C K D
  10|  W D D W W W W 2 C C G G T T T W W C D D
  11| T T T G G W 2 2 2 2 2 G G T T W G T T 1
  12|  T T G G W T T G 4 4 G G G K T W G T 1 T
  13| T T K G F 3 T T G 4 G F F G T T W G G 1
  14|  T F F W 3 3 2 L 4 4 F F C G T W F L T 1
  15| C T W 3 3 M 4 4 4 4 F F F C C W F F W W
  16|  2 3 3 3 W M M 4 4 4 M M C G G W W W D D
  17| C 2 F 3 M M M M M C C C C M G F F F D D
  18|  C 2 2 L M M D M M M C C K 3 M D F F C C
  19| D C D D D D D C C C W W W D 3 3 D M C C
  20|  D D D D D D D D D C W W W W D D D D D C
