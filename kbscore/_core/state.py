"""What stands on the table at one moment of play."""

from typing import NamedTuple

from .board import Board
from .game import BUILDS, SUPPLY, Options
from .hexes import Hexes

assemble = tuple.__new__
"""`assemble(Turn, fields)` is `Turn(*fields)` in half the time, for the few records made at every action."""


class Position(NamedTuple):
    """Tuples have one entry a player. A tile is known by the location hex that it came from."""

    board: Board
    options: Options
    settlements: tuple[Hexes, ...]
    occupied: Hexes
    held: tuple[Hexes, ...]
    drawn_on: tuple[Hexes, ...]
    """The locations that will never give this player another tile."""
    one_left: Hexes
    """The locations with at least one tile left."""
    two_left: Hexes

    def supply(self, player: int) -> int:
        built = self.settlements[player].bit_count()
        return SUPPLY - built if built < SUPPLY else 0

    @property
    def last_round(self) -> bool:
        return any(own.bit_count() >= SUPPLY for own in self.settlements)


class Turn(NamedTuple):
    player: int
    terrain: str
    """The newest card."""
    builds: int
    ready: Hexes
    """The tiles held since before this turn."""
    unspent: Hexes
    """The ready tiles that have not worked yet."""
    used: tuple[str, ...]


def begin_turn(position: Position, player: int, terrain: str) -> Turn:
    held = position.held[player]
    return Turn(player, terrain, 0, held, held, ())


def builds_owed(position: Position, turn: Turn) -> int:
    return min(BUILDS - turn.builds, position.supply(turn.player)) if turn.builds < BUILDS else 0


def card_is_dead(position: Position, turn: Turn) -> bool:
    """A build is owed, and the card's terrain has no free hex."""
    terrain = position.board.terrain[turn.terrain]
    return terrain & position.occupied == terrain and builds_owed(position, turn) > 0
