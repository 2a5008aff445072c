"""The four sections of Marshlands, each named after its location.

The maps come from the fan engine torgoton/kbc, and have not been compared with printed boards.
"""

from kbscore._core.board.terrain import Section

SECTIONS = (
    Section(
        "temple",
        """
        W W W C C C G G G D
         W W T T C C G G D D
        W F P T T T C C M D
         D F M T T T C C G G
        D D F F T T L G G G
         D D D F F B B B G G
        D F F F B F B M B G
         W F F L B B B B W W
        W W W B B W B B W W
         W W W W W W W W W W
        """,
    ),
    Section(
        "refuge",
        """
        M M M D D M M M D D
         M L F W D D D D D D
        C T T F F W W W D D
         C T W F W F B W D M
        C C T B F F P B W F
         C T T B B G B W F F
        C M T B B G G W F F
         G T T T B W G F C C
        G G G T L B G M C C
         G G G B B G G G C C
        """,
    ),
    Section(
        "canoe",
        """
        D D D D F F F G G G
         D M F F W B F G T G
        D M L F F B B M T T
         D M D W W W B T T W
        W D D W M B W W W W
         W W W B B B T T T T
        M C G G B W B T L M
         M C G P B B B G G C
        M C C F F F W B G C
         M M C F F G G G C C
        """,
    ),
    Section(
        "fountain",
        """
        C C C C D D D D M M
         C C C D D D W D M M
        C T W C D D G G L M
         T T T P G D G M C M
        T B T F B G G M M C
         B T F F B G M C M C
        T T B F F M M C C M
         T B F F F F L G C G
        T T T B W F B B G G
         T T T B F F F F G G
        """,
    ),
)
