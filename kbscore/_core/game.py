"""A game as it was written down: set-up, position and turns. Nothing here has been judged yet."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from .board import Board
from .hexes import Hexes

SUPPLY = 40
BUILDS = 3
CARDS_IN_PLAY = 3
TILES_PER_LOCATION = 2
COLOURS = ("orange", "blue", "black", "white", "red")
"""The four in the box and the fifth of an expansion: also the most players a game can have."""
FEWEST_PLAYERS = 2

OPTIONS = {"duplicate_tiles": ("once", "each"), "lords_empty_sector": ("pays", "unpaid")}


class Options(NamedTuple):
    """The two points on which tables disagree."""

    duplicate_tiles: str = "once"
    lords_empty_sector: str = "pays"

    def flipped(self, option: str) -> "Options":
        other = next(setting for setting in OPTIONS[option] if setting != getattr(self, option))
        return self._replace(**{option: other})


@dataclass(frozen=True, slots=True)
class Placement:
    """One of the three builds (no tile), a tile's build, or a tile's move from `source`."""

    target: Hexes
    tile: str | None = None
    source: Hexes = 0


@dataclass(frozen=True, slots=True)
class Redraw:
    terrain: str


Action = Placement | Redraw
ListedTile = Hexes | str
"""A held tile, given by its location hex or by its name."""


class TurnRecord(NamedTuple):
    player: int
    terrain: str
    actions: tuple[Action, ...] = ()


class Game(NamedTuple):
    """Players are referred to by their place in `players`."""

    board: Board
    players: tuple[str, ...]
    settlements: tuple[Hexes, ...]
    cards: tuple[str, ...] | None = None
    options: Options = Options()
    tiles: Mapping[int, tuple[ListedTile, ...]] = MappingProxyType({})
    supply: Mapping[int, int] = MappingProxyType({})
    turns: tuple[TurnRecord, ...] = ()
    result: Mapping[int, int] = MappingProxyType({})
    title: str | None = None
    date: str | None = None
    colours: Mapping[int, str] = MappingProxyType({})
    """Of the players' pieces, where the record states them."""

    def until(self, turn: int) -> "Game":
        """The game as it stood after that many turns."""
        return self if turn >= len(self.turns) else self._replace(turns=self.turns[:turn], result={})

    def with_turn(self, turn: TurnRecord) -> "Game":
        return self._replace(turns=(*self.turns, turn))

    def with_action(self, action: Action) -> "Game":
        *earlier, last = self.turns
        return self._replace(turns=(*earlier, last._replace(actions=(*last.actions, action))))
