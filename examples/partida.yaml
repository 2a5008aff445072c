# Una partida generada, tal como quedó la mesa. Del 1 al 3 son los jugadores.
format: 1
board:
  sections: [cercado, taberna, granja, puerto]
  rotated: [taberna]
cards: [señores, descubridores, caballeros]
players: [naranja, azul, negro]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements: |
  ..| A B C D E F G H I J K L M N O P Q R S T
  01| C C C D D W 3 D D D G G 3 3 T T 1 W D D
  02|  M M C D D W 3 3 D D G G 3 3 T 1 1 D D D
  03| M M 3 M M W 3 3 L F 3 3 3 3 3 1 W 1 1 D
  04|  M C M M W M 3 3 3 3 3 3 L 1 1 1 1 L F D
  05| C C 3 T W M M C F F C 3 1 1 1 1 1 1 1 1
  06|  C 3 T W C 3 C M F F 3 T 1 G 1 G 1 1 1 F
  07| C L 3 T W F F 3 F F M M 1 T 1 1 K 1 1 W
  08|  3 3 T W G K G F G T M M M 1 F 1 F F F F
  09| G G 3 3 W 3 G G G T 2 C C M M 1 D D F F
  10|  G 3 3 T W G G G T T 2 C C D 1 M M D D F
  11| 3 3 C W W T T T 2 2 2 2 T T 1 W G T T F
  12|  3 K 3 W T T T L G G 2 F T T 1 G T T F F
  13| 3 C C F F F T C F F 2 2 F T W 1 G F F F
  14|  C C F F W D D C 2 F F F T T W 1 M F D D
  15| C G G 2 F F D D C C 2 F K T W 1 D D D D
  16|  2 G L F W F W 2 D C C 2 T W G G M M D D
  17| 2 2 2 T F F 2 2 2 2 2 2 2 2 2 2 2 2 2 2
  18|  G G T T M W W W D 2 W 2 G 2 2 W L 2 M C
  19| G M T T W W W W W W W 2 K G W M W 1 2 C
  20|  T T T W W W W W W W W 2 D W W W W 1 1 C
