# A generated game.
format: 1
title: Week 1
date: "2026-03-07"
board:
  sections: [oasis, oracle, harbor, tower]
  rotated: [oasis]
cards: [citizens, merchants, knights]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| W W W W W W W W W W 3 3 3 3 3 W 2 2 T T
  02|  W 4 4 W W W F C W W G G G K 3 W 2 T T T
  03| W C 4 4 L W F 3 K W G F F G 2 2 2 2 2 4
  04|  4 4 C C 4 W 3 3 3 W F F C G T W 2 L 4 4
  05| 4 4 C C 4 G W 3 3 W F F F C C W 2 2 W W
  06|  4 F 4 4 4 4 1 W W W M M C G G W W W 4 4
  07| 4 4 4 4 4 4 1 1 W W C C C M G F 4 4 4 4
  08|  4 1 L 4 4 1 1 W 1 1 C C K 2 M 4 F F 4 4
  09| 1 1 1 1 1 1 1 1 1 1 1 1 1 4 2 D D M C C
  10|  1 G 1 T 1 W W 1 D 1 W W W W 2 2 D D D C
  11| G G 1 T T W 1 1 T F T T T T M M G M C C
  12|  G F T T W 1 T T F F T M T T F G M M M C
  13| G F F T W G G F F F F F T F F F G G W M
  14|  2 2 3 T W G M F D D D F F F W L G W M M
  15| C 2 K 3 W G D D 1 1 D 3 D D F W G W C C
  16|  C 2 3 W G G M M D 1 3 3 3 4 4 W W C G C
  17| C C W W W G D 1 1 3 3 3 3 3 3 W F K G C
  18|  W W G G W W L 2 M 3 3 3 L 3 2 2 2 2 G G
  19| W D K G W M 2 2 2 2 3 3 W 2 2 2 2 2 G G
  20|  W 3 4 W W W W 2 2 3 3 3 2 W T T T G G G
