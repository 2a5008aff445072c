"""The four sections of Crossroads. Each has two locations, and either name stands for it."""

from kbscore._core.board.terrain import Section

SECTIONS = (
    Section(
        "lighthouse",
        """
        T T T T W W F F F F
         T T T T W D F F F F
        C T T T T W D K D M
         C C L T W D D D D W
        C C C C W W W W W W
         W W W W W W D D D W
        F F F F W G L D D D
         F M G W G G G G M C
        F G G W G G G C M C
         G G G W W W C C C C
        """,
        {"C4": "foresters-lodge", "G7": "lighthouse"},
    ),
    Section(
        "barracks",
        """
        G G T T W W T T G G
         G G T T W T T C G G
        G F F T T T T C C G
         F F F L D T T C C C
        F F F F F D T L M C
         F F F D D M C C C C
        F F F M D D D C C C
         F F D D K D D C M C
        G G D D D W W D G G
         G G D W W W D D G G
        """,
        {"D4": "barracks", "H5": "crossroads"},
    ),
    Section(
        "city-hall",
        """
        T T T T W W D D D D
         T T F F F G G D D D
        M M T F F L G M C D
         T T M M G G G C C M
        T T K F G M M C C C
         T T T F M M C C M C
        M M T F F F L C C C
         F F F M G G D W C M
        F F W G G G D D D D
         F G G G G G G D D D
        """,
        {"F3": "city-hall", "G7": "fort"},
    ),
    Section(
        "monastery",
        """
        M D D D M W M G G G
         D D D M W F F F G G
        D D D D W F F L G W
         M C D D W F F G W W
        M C C D D W F W W W
         M C C G G W W C C C
        C C C K G T T T C C
         C F G G G T T T C M
        F F F G T T T T L M
         F F T T T T M M M M
        """,
        {"H3": "wagon", "I9": "monastery"},
    ),
)
