# A generated game with Caves.
format: 1
board:
  sections: [harbor, oracle, barn, tower]
  rotated: [harbor]
  caves: [D7, R9, O11, E15]
cards: [merchants, miners, citizens]
players: [orange, blue, black]
rules:
  duplicate_tiles: once
  lords_empty_sector: pays
turns:
  - player: orange
    terrain: forest
    actions: [S4, T3, T4]
  - player: blue
    terrain: flowers
    actions: [P13, O12, O13, cave O12 D8]
  - player: black
    terrain: desert
    actions: [N18, N17, M16]
  - player: orange
    terrain: flowers
    actions: [Q17, Q18, R18, oracle P18]
  - player: blue
    terrain: flowers
    actions: [C8, C7, O12, tower H1, cave C7 N12]
  - player: black
    terrain: grass
    actions: [tower O1, R3, S3, Q2]
  - player: orange
    terrain: forest
    actions: [oracle T2, T1, S2, S1]
  - player: blue
    terrain: forest
    actions: [tower I1, M12, M13, M11, cave O12 Q10]
  - player: black
    terrain: desert
    actions: [oracle O17, tower R1, N15, M15, L15]
  - player: orange
    terrain: canyon
    actions: [oracle M17, L16, L18, L19]
  - player: blue
    terrain: canyon
    actions: [C16, C15, B15, tower A14, cave C8 C6]
  - player: black
    terrain: desert
    actions: [N16, K15, O16, tower N1, oracle K16]
  - player: orange
    terrain: grass
    actions: [tower K20, oracle S19, R20, T19, S20]
  - player: blue
    terrain: desert
    actions: [D6, P10, P9, barn H1 B6, cave D8 N11, tower H1]
  - player: black
    terrain: canyon
    actions: [tower M1, oracle J16, J15, J14, I14]
  - player: orange
    terrain: forest
    actions: [oracle Q20, P20, Q19, O20, tower T18]
  - player: blue
    terrain: canyon
    actions: [D16, A15, B16, cave N12 Q8, barn I1 C2, tower A16]
  - player: black
    terrain: flowers
    actions: [tower Q1, oracle M14, N14, L14, L13]
  - player: orange
    terrain: desert
    actions: [L17, K19, K17, oracle N8, tower T20]
  - player: blue
    terrain: grass
    actions: [cave D6 E7, barn O13 P12, tower I1, harbor I1 O14, Q13, Q11, D8]
  - player: black
    terrain: flowers
    actions: [tower L1, I15, Q4, R5, oracle N13]
  - player: orange
    terrain: canyon
    actions: [tower L20, T17, T16, T15, oracle S15]
  - player: blue
    terrain: forest
    actions: [cave C6 Q9, L11, K12, N12, barn B16 D9, tower C1, harbor A16 D2]
  - player: black
    terrain: grass
    actions: [M2, K1, L2, oracle K2, tower I1]
  - player: orange
    terrain: grass
    actions: [oracle O7, tower M20, N6, S16, S17]
  - player: blue
    terrain: canyon
    actions: [harbor C1 E1, tower A6, C3, B2, A2, cave Q8 O12, barn K12 A3]
  - player: black
    terrain: flowers
    actions: [tower T11, O13, Q5]
