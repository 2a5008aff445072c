# A generated game with Nomads.
format: 1
board:
  sections: [quarry, garden, farm, caravan]
  rotated: [quarry]
cards: [families, citizens, farmers]
players: [orange, blue, black]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
nomads:
  E3: donation-grass
  C5: donation-water
  H5: sword
  Q8: outpost
  N14: donation-desert
turns:
  - player: orange
    terrain: forest
    actions: [G12, F12, E12]
  - player: blue
    terrain: flowers
    actions: [D16, E17, F17]
  - player: black
    terrain: desert
    actions: [O5, O6, O7]
  - player: orange
    terrain: flowers
    actions: [farm P18, E13, D14, F13]
  - player: blue
    terrain: flowers
    actions: [farm M6, F16, E15, F15]
  - player: black
    terrain: grass
    actions: [N5, M5, L5, garden N8]
  - player: orange
    terrain: forest
    actions: [farm Q17, F11, G11, H11, caravan Q17 N17]
  - player: blue
    terrain: forest
    actions: [garden L6, farm H6, H7, G8, G9]
  - player: black
    terrain: desert
    actions: [garden N7, P6, R18, S19]
  - player: orange
    terrain: canyon
    actions: [caravan G12 F14, farm H10, P17, O16, M18]
  - player: blue
    terrain: canyon
    actions: [garden M7, farm G6, F6, F7, F5, quarry E5, quarry E6, sword O5, sword E12]
  - player: black
    terrain: desert
    actions: [O5, S20, T19, garden Q7, caravan L5 I11]
  - player: orange
    terrain: grass
    actions: [farm I10, caravan P17 T8, S8, I9, T9]
  - player: blue
    terrain: desert
    actions: [garden P2, farm G5, quarry G15, E8, F9, D8]
  - player: black
    terrain: canyon
    actions: [outpost, garden B7, farm R7, caravan N5 O3, N4, N3, M2]
  - player: orange
    terrain: forest
    actions: [farm J9, K9, E12, N16, caravan T9 S9]
  - player: blue
    terrain: canyon
    actions: [garden Q3, quarry E4, farm L5, F4, F3, P3]
  - player: black
    terrain: flowers
    actions: [garden R6, S5, R19, T5, farm S7, caravan R19 M19]
  - player: orange
    terrain: desert
    actions: [caravan S9 T9, P16, G14, H15, farm J8]
  - player: blue
    terrain: grass
    actions: [farm F2, donation-grass G4, donation-grass G3, donation-grass H3, quarry N5, quarry L4, garden Q4, N13, M12, M11]
  - player: black
    terrain: flowers
    actions: [garden A7, caravan M19 I12, Q6, T7, A6, farm J11]
  - player: orange
    terrain: canyon
    actions: [farm S10, I15, J15, H13, caravan N17 R17]
  - player: blue
    terrain: forest
    actions: [farm L12, garden R5, O13, N12, O14, quarry M10, quarry L8]
  - player: black
    terrain: grass
    actions: [caravan S20 K20, M4, J12, J10, farm T18, garden B5]
