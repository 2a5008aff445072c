# A generated game.
format: 1
title: Week 3
date: "2026-03-21"
board:
  sections: [tower, paddock, tavern, farm]
cards: [citizens, knights, miners]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| T T T T M M 3 M 4 4 4 4 4 4 1 W 4 4 4 4
  02|  T M T T 3 3 M M M C M M C D 1 W D 1 4 1
  03| F F T F F F 3 3 W M M M C M M W D D L 4
  04|  D F F F W L 4 W M M M C M M W M D F F F
  05| D D D D F W 4 W 1 1 1 C 2 2 W M M C 4 4
  06|  D C D D D W W 4 1 C 1 T T W C 2 C M F 4
  07| D D C D D W 1 K 4 1 C L T T W F 4 F F F
  08|  C C L 1 W F F F 1 2 2 2 T W G K G F G T
  09| D C W W W 1 1 1 1 1 1 1 T T W G 2 2 1 1
  10|  D C C W T 2 T 1 1 G G G T T W 4 G 2 T 2
  11| F D 2 M M D 2 1 C C D D 1 W W 4 4 4 2 2
  12|  F F 2 2 2 M M 1 1 1 3 K 4 W T 4 4 L 2 2
  13| F F 2 2 2 2 2 M M M 4 C C F 4 4 2 2 2 2
  14|  W W F K G G 2 2 M M 4 C 4 4 W 2 2 C C 2
  15| F F W W G G G T 2 C 4 4 4 W F F D 2 C C
  16|  3 C 3 W G T T 2 C C 4 4 L F W F W D D C
  17| 3 F L 3 W T T L C 3 3 4 4 3 3 3 W W D D
  18|  3 3 3 W 3 3 3 3 3 3 3 3 3 3 M W W W D W
  19| 3 3 3 W T T T G G 3 3 M 3 T W W W W W W
  20|  3 3 W W T T T G G 3 3 3 3 W W W W W W W
