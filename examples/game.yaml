# The generated game of finished.yaml, turn by turn.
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
    actions: [barn C18 C18, D19, E19, F19, harbor H10 F11]
  - player: black
    terrain: forest
    actions: [barn F13 B15, A14, B13, B12]
  - player: white
    terrain: desert
    actions: [B9, B10, C10, barn J12 Q19]
  - player: orange
    terrain: grass
    actions: [farm D9, harbor S12 O3, S13, F7, F6]
  - player: blue
    terrain: desert
    actions: [G19, G18, C19, harbor B17 E10, barn F19 F19]
  - player: black
    terrain: canyon
    actions: [barn B12 A15, B17, A17, A18]
  - player: white
    terrain: forest
    actions: [C11, B12, B11, barn I12 A12]
  - player: orange
    terrain: flowers
    actions: [farm E6, O5, P6, O6, harbor F7 G9]
  - player: blue
    terrain: canyon
    actions: [H19, I19, J19, harbor C18 K19, barn H11 B19]
  - player: black
    terrain: desert
    actions: [barn A18 C18, P18, N19, P20]
  - player: white
    terrain: desert
    actions: [Q20, R20, S20, barn I14 T9]
  - player: orange
    terrain: flowers
    actions: [Q7, P8, O8, harbor O5 A8, farm R13]
  - player: blue
    terrain: canyon
    actions: [K18, L18, M17, harbor K11 M19, barn A16 L17]
  - player: black
    terrain: canyon
    actions: [A16, A18, M8, barn B17 M7]
  - player: white
    terrain: forest
    actions: [A13, A11, N9, barn B10 N10]
  - player: orange
    terrain: desert
    actions: [harbor Q7 O2, farm Q12, S10, G7, G5]
  - player: blue
    terrain: forest
    actions: [harbor G18 L19, H13, G13, F12, barn G11 G11]
  - player: black
    terrain: grass
    actions: [barn N18 R6, S6, T5, S5, farm S4]
  - player: white
    terrain: grass
    actions: [barn A11 J12, K12, C12, D12, farm L12]
  - player: orange
    terrain: desert
    actions: [H5, H7, I7, harbor S13 P2, farm F4]
  - player: blue
    terrain: desert
    actions: [barn L18 G18, A19, D20, H20, harbor I11 G10]
  - player: black
    terrain: flowers
    actions: [farm T3, barn S5 P17, Q18, R18, F13]
  - player: white
    terrain: forest
    actions: [farm M12, barn B9 N11, O11, O12, O10]
  - player: orange
    terrain: grass
    actions: [farm G3, F2, F7, Q11, harbor F7 D6]
  - player: blue
    terrain: flowers
    actions: [harbor G14 F10, barn B18 R15, Q14, Q15, B4]
  - player: black
    terrain: forest
    actions: [farm T2, G14, T1, S1, barn D15 R2]
  - player: white
    terrain: grass
    actions: [I12, H12, I13, farm K11, barn J14 K10]
  - player: orange
    terrain: canyon
    actions: [farm G1, harbor O6 C7]
  - player: blue
    terrain: grass
    actions: [barn D20 H11, E11, D11, I11, harbor H11 P15, oracle H11]
  - player: black
    terrain: flowers
    actions: [farm S3, C17, Q17, R17, barn P20 R7]
  - player: white
    terrain: forest
    actions: [G12, O13, P13, barn O13 M10, farm N13]
result:
  orange: 51
  blue: 61
  black: 47
  white: 64
