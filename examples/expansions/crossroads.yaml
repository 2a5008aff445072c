# A generated game with Crossroads.
format: 1
board:
  sections: [barracks, oasis, city-hall, monastery]
  rotated: [barracks, monastery]
cards: [discoverers, citizens, hermits]
tasks: [road, advance, home-country]
players: [orange, blue, black]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| G G 2 2 W W W 2 G G D D C W W 1 2 G G G
  02|  G G 2 W W 1 1 D G G D C W F F 1 2 2 G G
  03| C M 2 2 2 K D D F F D D W F F T 1 L 2 G
  04|  C 2 C 2 D D M F F F W W W F G T 1 1 2 F
  05| 2 2 2 C M 3 D F F F W W W W 1 G G 1 1 F
  06|  2 M L T 3 3 F F F F W T T W G G C C D C
  07| 2 2 C T T 3 L F F F W T C T W G C C D C
  08|  2 2 C T 3 1 1 F F G W K C F W L 3 3 3 W
  09| G 2 C 3 3 W 1 1 G G W W C F W W W 3 3 W
  10|  2 G T 3 W W 1 1 1 G W W W W W W W W W W
  11| 2 2 T 3 W W 3 1 1 1 M M M M T T T T F F
  12|  2 T 3 3 3 3 1 1 1 1 M L T T T T G F F F
  13| M M T 3 3 L 3 M C 1 M 1 1 T T G G G F C
  14|  T T M M 1 3 3 C C M 1 1 1 1 T G K C C C
  15| T T K 3 1 M M 3 C 1 1 1 C W W G G C C M
  16|  T T T F M M 3 C M 1 W W W 2 W D D C C M
  17| M M T 3 3 F L 3 C 1 W W G 2 2 W D D C M
  18|  F F 3 M 3 3 3 W 1 M W G L 2 2 W D D D D
  19| F F W G G G 3 3 3 3 G G F 2 2 W M D D D
  20|  F G G G G 3 3 D D D G G G M W M D D D M
pieces:
  orange:
    warriors: [S6, H7]
    city-hall: O3
  blue:
    wagon: N20
  black:
    warriors: [F4, D6]
    city-hall: P6
