"""The things that stand on a board: pieces, which are placed during play, and markers, which are placed before it."""

from collections.abc import Callable
from typing import NamedTuple

from .board import Board
from .hexes import Hexes, around


class Piece(NamedTuple):
    id: str
    stock: int
    """How many each player has. For a piece that belongs to nobody, how many are in the box."""
    key: str
    """The key that lists it in a record."""
    owned: bool = True
    """It belongs to a player, and counts as one of their settlements."""
    also_on: str | None = None
    """A terrain that it can always stand on, although that terrain is not buildable."""
    blocks: bool = False
    """Nothing may be put next to it."""
    wide: bool = False
    """It also covers the six hexes around its own."""

    @property
    def movable(self) -> bool:
        return self.owned and not self.wide

    def covers(self, middles: Hexes) -> Hexes:
        """Every hex under the pieces of this kind that have these middles."""
        return middles | around(middles) if self.wide else middles


HOUSE = Piece("house", 40, "settlements")


class Marker(NamedTuple):
    id: str
    key: str
    """The key that lists it in a record."""
    on: str
    """The terrain that it lies on."""
    spots: Callable[[Board], list[Hexes]]
    """Where the rulebook's set-up puts it: one marker in each of these groups of hexes. Records are not checked."""
