"""What stands on the table at one moment of play.

The referee changes these in place, which is what lets a replay meet its speed target. To keep one, copy it.
"""

from dataclasses import dataclass, replace

from .board import Board
from .game import BUILDS, SUPPLY, Options
from .hexes import Hexes


@dataclass(slots=True)
class Position:
    """Lists have one entry a player. A tile is known by the location hex that it came from."""

    board: Board
    options: Options
    settlements: list[Hexes]
    touched: list[Hexes]
    """The hexes around each player's settlements."""
    free: Hexes
    held: list[Hexes]
    drawn_on: list[Hexes]
    """The locations that will never give this player another tile."""
    one_left: Hexes
    """The locations with at least one tile left."""
    two_left: Hexes

    def supply(self, player: int) -> int:
        built = self.settlements[player].bit_count()
        return SUPPLY - built if built < SUPPLY else 0

    def owner(self, single: Hexes) -> int | None:
        return next((player for player, own in enumerate(self.settlements) if own & single), None)

    @property
    def last_round(self) -> bool:
        return max(map(int.bit_count, self.settlements)) >= SUPPLY

    def copy(self) -> "Position":
        return replace(
            self, settlements=[*self.settlements], touched=[*self.touched], held=[*self.held], drawn_on=[*self.drawn_on]
        )

    def at_other_table(self, option: str) -> "Position":
        """The same pieces, as seen by a table that has the other setting of this option."""
        return replace(self, options=self.options.flipped(option))


@dataclass(slots=True)
class Turn:
    player: int
    terrain: str
    """The newest card."""
    ready: Hexes
    """The tiles held since before this turn."""
    unspent: Hexes
    """The ready tiles that have not worked yet."""
    used: tuple[str, ...] = ()
    builds: int = 0

    def copy(self) -> "Turn":
        return replace(self)


def begin_turn(position: Position, player: int, terrain: str) -> Turn:
    held = position.held[player]
    return Turn(player, terrain, held, held)


def builds_owed(position: Position, turn: Turn) -> int:
    return min(BUILDS - turn.builds, position.supply(turn.player)) if turn.builds < BUILDS else 0


def card_is_dead(position: Position, turn: Turn) -> bool:
    """A build is owed, and the card's terrain has no free hex."""
    return not position.board.terrain[turn.terrain] & position.free and builds_owed(position, turn) > 0
