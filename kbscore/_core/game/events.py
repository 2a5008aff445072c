"""What a replay yields: everything that happens on the table, in order."""

from dataclasses import dataclass

from kbscore._core.board.hexes import Hexes
from kbscore._core.board.pieces import Piece

from .payments import Payment


@dataclass(slots=True)
class Placed:
    """`player` is the one who acted, even if the piece belongs to nobody."""

    player: int
    piece: Piece
    hexes: Hexes
    tile: str | None


@dataclass(slots=True)
class Moved:
    player: int
    piece: Piece
    source: Hexes
    target: Hexes


@dataclass(slots=True)
class Removed:
    """`player` gets the piece back."""

    player: int
    piece: Piece
    source: Hexes


@dataclass(slots=True)
class TileTaken:
    player: int
    tile: str
    home: Hexes


@dataclass(slots=True)
class TileLost:
    player: int
    tile: str
    home: Hexes


@dataclass(slots=True)
class GoldEarned:
    player: int
    label: str
    """The id of a red card or a tile, or a label from the record."""
    payment: Payment


Change = Placed | Moved | Removed
"""What an effect does to the pieces."""
Event = Change | TileTaken | TileLost | GoldEarned
