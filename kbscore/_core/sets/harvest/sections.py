"""The four sections of Harvest. Each has two different locations, and is named after one of them.

The maps come from the fan engine torgoton/kbc, and have not been compared with printed boards.
"""

from kbscore._core.board.terrain import Section

SECTIONS = (
    Section(
        "bazaar",
        """
        G G T M W W F F G G
         G M T T W F F G G G
        G T T T T W F F M G
         M T L T W F L F F G
        T T T C W W F D F D
         M C C W W W D D D D
        M C C H H H H H D M
         M C H H S H H H D D
        C C C H H H W W D D
         C M C W W W W D D D
        """,
        {"C4": "watermill", "G4": "bazaar"},
    ),
    Section(
        "station",
        """
        T T T T T T F F F H
         T T T T T F F F H H
        M M T L F F F F H H
         G M M M M F F W H H
        G G G L W M F W W H
         G W C C W W W W H H
        C C C M M M D S H H
         M M M K M D D G H H
        D D D D C C D G G G
         D D C C C D D G G G
        """,
        {"D3": "station", "D5": "cabin"},
    ),
    Section(
        "cathedral",
        """
        T T T F F F G G G G
         T T F F F M G W G G
        F F F F F F D D W D
         D D H S F M D D D D
        D W H H H M C L D M
         D W H M M M C C C C
        D D H H H T M C C C
         H H G H L T T C W C
        H H G G G W T T W C
         G G G W W W T T C C
        """,
        {"H5": "watchtower", "E8": "cathedral"},
    ),
    Section(
        "university",
        """
        G G G G C C T T T H
         T G G C M C T H H H
        T T G M M C F M H H
         T T L M M C F F F H
        T T M M C C C F W W
         T D M M C L F W G W
        T D M D D H H W G G
         D D D H H H W S F G
        C D D D H H W F F G
         C C D D W W F F F G
        """,
        {"C4": "university", "F6": "palisade"},
    ),
)
