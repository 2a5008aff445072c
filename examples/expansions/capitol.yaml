# A generated game with Capitol.
format: 1
board:
  sections: [oasis, oracle, tavern, farm]
  rotated: [farm]
  capitols: [N2]
cards: [fishermen, citizens, discoverers]
players: [orange, blue, black]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| D D C W W 2 2 G 2 2 2 2 2 2 2 W G T T T
  02|  D C W 3 3 T 2 2 2 G 2 2 2 K T W G T T T
  03| D D W 3 F T T L 2 G 2 F F 2 T T W G 1 1
  04|  W W W 3 G T 3 F 2 F F F C 2 T W F L 1 T
  05| W W W W 3 3 3 G 2 F F F F C C W F F W W
  06|  W T T W 3 3 3 C 2 C M M C G G W W W D D
  07| W T C T W 3 3 C 2 2 2 C C M G F F F D D
  08|  W K C F W L 2 2 2 W 2 2 K 3 M D F F C C
  09| W W C F W W W 2 2 W W W W 3 3 3 D M C 3
  10|  W W W W W W W W W W W W W W 3 3 3 3 3 C
  11| F D D M M D D C C C W W W W W W W T T T
  12|  F F D D D M M C C C W W W W W W T T M G
  13| F F F F F F F M M M W 1 W W W M T T G G
  14|  W W F K G G T T M M 2 1 W W F F T G G G
  15| 3 3 W W G G G T T C C 2 1 W F W F L G G
  16|  3 3 3 W G T T C 1 C 2 1 1 D F F W G G C
  17| 3 3 L 3 W T T L 1 1 2 C 1 D 1 W 1 F C C
  18|  3 3 3 W T T 1 1 1 1 2 2 1 1 1 1 1 C C C
  19| 3 3 3 W T T T 1 1 1 1 2 L 1 1 1 W 1 K D
  20|  3 3 W W T T T 1 1 1 1 1 1 1 1 W W 1 2 D
