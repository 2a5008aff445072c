"""The exception for a question that the referee cannot rule on."""

from typing import Literal

from kbscore._core.board.hexes import Hexes
from kbscore._core.board.pieces import HOUSE, Piece

Why = Literal[
    "placed-in-log",
    "other-card",
    "no-player",
    "no-player-or-card",
    "no-card",
    "several-cards",
    "not-placed",
    "source-taken",
    "gone",
    "too-many",
    "no-board",
    "not-refereed",
]


class Unanswerable(Exception):
    """A question does not say enough, or it contradicts the record."""

    def __init__(
        self, why: Why, *, player: int = 0, terrain: str | None = None, piece: Piece = HOUSE, hex: Hexes = 0
    ) -> None:
        super().__init__(why)
        self.why = why
        self.player = player
        self.terrain = terrain
        self.piece = piece
        self.hex = hex
