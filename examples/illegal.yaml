# A generated game whose last build breaks a rule.
format: 1
board:
  sections: [harbor, farm, barn, oracle]
  rotated: [farm, barn]
cards: [knights, miners, merchants]
players: [orange, blue, black, white]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
turns:
  - player: orange
    terrain: canyon
    actions: [H8, I9, J9]
  - player: blue
    terrain: desert
    actions: [C18, B18, C19]
  - player: black
    terrain: flowers
    actions: [D17, C17, D16]
  - player: white
    terrain: canyon
    actions: [H15, G15, I15]
  - player: orange
    terrain: grass
    actions: [harbor J9 B8, C8, D8, D9]
  - player: blue
    terrain: forest
    actions: [G14, G13, F12, barn G13 G11]
  - player: black
    terrain: flowers
    actions: [barn C17 C16, B16, E15, E14]
  - player: white
    terrain: canyon
    actions: [barn G15 G15, I16, J16, H16]
  - player: orange
    terrain: forest
    actions: [harbor D9 E8, S14, T14, T13]
  - player: blue
    terrain: grass
    actions: [H11, I11, J11, barn C19 K11]
  - player: black
    terrain: desert
    actions: [N19, N18, O19, barn N19 P19]
  - player: white
    terrain: grass
    actions: [J15, J14, J13, barn J15 J15]
  - player: orange
    terrain: forest
    actions: [harbor S14 F8, S12, T11, T12]
  - player: blue
    terrain: canyon
    actions: [barn F12 H10, H9, B17, A16]
  - player: black
    terrain: flowers
    actions: [barn E14 E14, F14, F13, D15]
  - player: white
    terrain: grass
    actions: [I12, I14, K13, barn K13 J12]
  - player: orange
    terrain: flowers
    actions: [Q5, P4, O4, harbor T12 E9]
  - player: blue
    terrain: desert
    actions: [A19]
