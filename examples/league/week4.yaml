# A generated game.
format: 1
title: Week 4
date: "2026-03-28"
board:
  sections: [barn, tavern, farm, paddock]
  rotated: [tavern, farm]
cards: [workers, miners, farmers]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| C D D D D D D 2 2 D G G G T T T W W 1 D
  02|  C 4 C D D 4 3 2 2 D G 2 2 T T T W D 1 1
  03| M M M 4 M M L 3 D C G G 2 2 T T W C 1 D
  04|  C M M M M M 3 F 2 C 2 2 L T T W 3 L 3 D
  05| C C C M M W 3 F F C C C 2 2 T G W 3 3 F
  06|  G C C C M 3 F W T 2 2 T T G G 3 W W F F
  07| G 1 L T F 3 W 3 2 2 M M 2 T 3 3 K 1 W W
  08|  1 1 2 2 F F 3 K T T M M M F F F F F F F
  09| G 1 G T 2 W G 1 1 T C C C M M D D 3 F F
  10|  G G G T W G 1 T 1 1 C C C 1 D M M 3 D F
  11| W W W W W W W 3 1 1 1 1 1 1 1 W 3 3 D D
  12|  W W W W W W T 1 M 1 M M 3 3 3 W 3 3 3 D
  13| W D W W W M T T 1 1 M M 3 M M W 3 3 L 3
  14|  D D W W F 1 1 1 G 1 M 4 M M W M 3 3 4 F
  15| C D D W F W F L 1 G 1 C 4 4 W M M 4 4 F
  16|  C C D D F F W 1 1 C 4 4 T W C C 4 M 4 F
  17| 1 C C D D W F F C C 2 L 4 4 W 4 4 4 4 F
  18|  F 1 1 T F F F 2 2 2 2 4 T W 4 K 4 F G T
  19| 1 1 L T T T W 2 K 4 2 2 4 T W 4 4 G G T
  20|  G 1 T T T W W 2 4 2 2 2 T T W G G G T T
