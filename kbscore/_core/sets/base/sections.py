"""The eight sections of the base game, each named after its location."""

from kbscore._core.board.terrain import Section

SECTIONS = (
    Section(
        "barn",
        """
        C D D D D D D D D D
         C C C D D D D D C D
        M M M D M M L D D C
         C M M M M M F F C C
        C C C M M W F F F C
         G C C C M F F W T C
        G G L T F F W F F T
         G G T T F F G K T T
        G G G T T W G G T T
         G G G T W G G T T T
        """,
    ),
    Section(
        "farm",
        """
        D D C W W T T T G G
         D K C W T T T L G G
        C C C F F F T C F F
         C C F F W D D C C F
        C G G W F F D D C C
         G G L F W F W D D C
        G G G T F F W W D D
         G G T T M W W W D W
        G M T T W W W W W W
         T T T W W W W W W W
        """,
    ),
    Section(
        "harbor",
        """
        G G T T T W G T T F
         G F T T W G T T F F
        G F F T W G G F F F
         F F T T W G M F D D
        C F K T W G D D D D
         C C T W G G M M D D
        C C W W W G D D D C
         W W G G W W L C M C
        W D K G W M W C C C
         W D D W W W W C C C
        """,
    ),
    Section(
        "oasis",
        """
        D D C W W T T G G G
         D C W F F T T T G G
        D D W F F T T L F G
         W W W F G T F F F F
        W W W W G G G G F F
         W T T W G G C C D C
        W T C T W G C C D C
         W K C F W L D D C W
        W W C F W W W D D W
         W W W W W W W W W W
        """,
    ),
    Section(
        "oracle",
        """
        G G G T T W G T T T
         G G G K T W G T T T
        G F F G T T W G G T
         F F C G T W F L T T
        F F F C C W F F W W
         M M C G G W W W D D
        C C C M G F F F D D
         C C K D M D F F C C
        W W W D D D D M C C
         W W W W D D D D D C
        """,
    ),
    Section(
        "paddock",
        """
        C C C D D W D D D D
         M M C D D W D D D D
        M M C M M W D D L F
         M C M M W M D F F F
        C C T T W M M C F F
         C T T W C C C M F F
        C L T T W F F F F F
         G G T W G K G F G T
        G G T T W G G G G T
         G G T T W G G G T T
        """,
    ),
    Section(
        "tavern",
        """
        F D D M M D D C C C
         F F D D D M M C C C
        F F F F F F F M M M
         W W F K G G T T M M
        F F W W G G G T T C
         F C C W G T T C C C
        D F L C W T T L C G
         D D C W T T G G G G
        D D D W T T T G G G
         D D W W T T T G G G
        """,
    ),
    Section(
        "tower",
        """
        T T T T M M G M C C
         T M T T F G M M M C
        F F T F F F G G W M
         D F F F W L G W M M
        D D D D F W G W C C
         D C D D D W W C G C
        D D C D D W F K G C
         C C L D W F F F G G
        D C W W W T T F G G
         D C C W T T T G G G
        """,
    ),
)
