# A generated game.
format: 1
title: Week 2
date: "2026-03-14"
board:
  sections: [harbor, paddock, oracle, tower]
  rotated: [harbor]
cards: [farmers, hermits, fishermen]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| 1 C 1 1 1 W W 2 D W 2 C C 3 3 W 3 D 3 3
  02|  1 C 1 2 M W 2 K 2 W M M C 3 3 W 3 3 3 3
  03| 1 M C L W 2 G 2 W W M M C M M W 3 D L 3
  04|  C D D 2 2 W W W C C M C M M W M 3 3 F F
  05| 2 2 M M G G W 2 C C 2 C T 2 W M M C F 3
  06|  D D 2 D 2 2 4 K F C C 2 1 W 2 C C M 3 3
  07| 2 D F M G W 4 4 3 F C L 1 1 2 2 3 F F 3
  08|  F 2 2 G 2 W 4 F F G G G 1 1 3 K 4 3 G T
  09| 2 2 2 T G W 4 T F G G G T 2 W 1 4 4 4 3
  10|  2 T T G W 4 3 3 G G G G T 1 W 4 4 3 3 3
  11| G G G T 2 2 G T T T T 2 T T M M 4 M 3 3
  12|  G G G K 3 W G T T T T M T 1 F 4 M M M 3
  13| G F F G 3 3 W 3 1 T F F T F 1 F 4 1 W M
  14|  F F C G 3 W F L 1 1 D F F F W L 1 W M M
  15| F F F C 3 W 3 3 W W D D D D 1 W 1 W C C
  16|  M M C G 1 W W W 1 D D 4 1 D D W W 1 G C
  17| 4 C C M G F 1 1 1 D D D 4 4 4 W 1 K G C
  18|  4 4 K D M D F F 4 4 4 4 L 4 W 1 1 1 G 1
  19| W W W D 4 D D M 4 4 D 4 W W 1 1 T F G G
  20|  W W W W 4 4 4 4 4 4 4 4 4 W 1 T T G 1 1
