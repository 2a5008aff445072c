# A generated game. With a desert card, blue has just built on A19. Is that legal?
format: 1
board:
  sections: [harbor, farm, barn, oracle]
  rotated: [farm, barn]
cards: [knights, miners, merchants]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
settlements:
  orange: O4 P4 Q5 B8 C8 D8 E8 F8 H8 E9 I9 T11 S12 T13 T14
  blue: H9 H10 G11 H11 I11 J11 K11 G14 A16 B17 B18 C18 A19
  black: F13 E14 F14 D15 E15 B16 C16 D16 D17 N18 O19 P19
  white: I12 J12 J13 I14 J14 G15 H15 I15 J15 H16 I16 J16
