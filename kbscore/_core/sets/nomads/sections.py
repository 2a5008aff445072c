"""The four sections of Nomads, each named after its location."""

from kbscore._core.board.terrain import Section

SECTIONS = (
    Section(
        "caravan",
        """
        W W G G W W W F F F
         W G G T W W W F F F
        W W W G T W W D D F
         T T W N T W D M F F
        T T T W W W D D G G
         T T T T C D G G G G
        T T L C C C G G M G
         T C C C C G L D D G
        C M C C C F F F D D
         C C C F F F F D D D
        """,
    ),
    Section(
        "garden",
        """
        C C C W W W W D D D
         C C C W L F D D M D
        C C C C C C F D M D
         C G G C C M F M D D
        C G G G D M M F F F
         T F G L D D F F F F
        T T F F D M F G G F
         T T M F M T N G G G
        T M T T T T W W G G
         T T T T W W W G G G
        """,
    ),
    Section(
        "quarry",
        """
        G G G W W W M C C C
         G G W T D W W W C C
        G M W T L D D D W M
         F W T T C C D F F F
        F W G G C C D D M F
         F W N G C C D N F F
        F F W G C C C F F F
         D W G G C N T T F F
        D D W W G T T M T T
         D D D W W T M T T T
        """,
    ),
    Section(
        "village",
        """
        D D D D D D D G G G
         D D D M D F F F G G
        D M D D D F W F G T
         C F W D N W F T T T
        C F F W W W F L C T
         C F F F W W F C C C
        C C C L T W W F M C
         G C G G T W F C C C
        G G G G T T T T C M
         G G G T T T T T M M
        """,
    ),
)
