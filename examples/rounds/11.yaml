# A generated game after round 11.
format: 1
board:
  sections: [oracle, paddock, harbor, tower]
  rotated: [oracle]
cards: [workers, miners, knights]
players: [orange, blue]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| C D D D D D W W W W C C C D D W D 2 D D
  02|  C C M D D D D W W W M M C D D W D 2 2 D
  03| C C F F D M D K C C M M C M M W 2 2 L 2
  04|  D D F F F G M C C C M C M M W M 2 2 2 F
  05| D D W W W G G C M M C C T T W M M C 2 F
  06|  W W F F W C C F F F C T T W C C C M F F
  07| T T L F W T G C F F C L T T W 2 F 2 2 F
  08|  2 G G W T T G F F G G G T W G K 2 F G T
  09| 2 T T G W T K G G G G G T T W 2 2 G G T
  10|  2 T T G W T T G G G G G T 2 W G G G T T
  11| 2 G T T T W G T T F T T T T M M G M C C
  12|  G F T T W G T T F F T M T T F 2 M M M C
  13| 2 2 2 1 W G G F F F F 2 T F 2 2 2 2 W M
  14|  F 2 1 1 W G M F D D D F F F W L 2 W M M
  15| 1 2 K 1 W G D D D D D D D D F W 2 W C C
  16|  1 1 1 W G G M M D D D C D D D W W 2 G C
  17| C C W W W G 1 1 D 1 D D 1 1 D W F K G C
  18|  W W 2 G 1 1 L 1 M 1 1 1 L D 1 1 1 1 G G
  19| W 2 K 2 1 M 1 1 1 1 D C 1 W W T 1 F G G
  20|  W 2 2 W W 1 W C 1 1 1 C 1 W 1 1 1 G G G
