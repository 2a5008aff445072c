"""What a replay yields: everything that happens on the table, in order."""

from dataclasses import dataclass
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes

from .elements import Piece
from .payments import Payment


@dataclass(slots=True)  # These two are nearly all events, and are made quicker so than as tuples.
class TurnBegan:
    number: int
    player: int


@dataclass(slots=True)
class Placed:
    """`player` acted, also if the piece is nobody's."""

    player: int
    piece: Piece
    hexes: Hexes
    tile: str | None


class Moved(NamedTuple):
    player: int
    piece: Piece
    source: Hexes
    target: Hexes


class Removed(NamedTuple):
    """`player` gets the piece back."""

    player: int
    piece: Piece
    source: Hexes


class TileTaken(NamedTuple):
    player: int
    tile: str
    home: Hexes


class TileLost(NamedTuple):
    player: int
    tile: str
    home: Hexes


class GoldEarned(NamedTuple):
    player: int
    label: str
    """A red card, a tile, or whatever the record calls it."""
    payment: Payment


Event = TurnBegan | Placed | Moved | Removed | TileTaken | TileLost | GoldEarned
