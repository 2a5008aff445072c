"""Where each kind of action may put a settlement. Judging and listing both rest on `reach`."""

from collections.abc import Callable
from dataclasses import dataclass

from .hexes import BOARD, RIM, Hexes, after_three_in_line, around, two_steps_away
from .state import Position, Turn

CARD = "card"


@dataclass(frozen=True, slots=True)
class Kind:
    """One row of the rulebook's table of tiles."""

    terrain: str | None
    """The terrain asked for: a name, `CARD` for that of the card, or None for any buildable one."""
    shape: Callable[[Hexes, Hexes], Hexes] = lambda own, source: BOARD
    """Where an action that takes any terrain may go, given the player's settlements and the one moved."""
    condition: str = "wrong-terrain"
    """The rule broken by a free, buildable hex that will not do."""
    adjacent: bool = True
    moves: bool = False
    lifts: bool = False

    def terrain_in(self, turn: Turn) -> str | None:
        return turn.terrain if self.terrain == CARD else self.terrain


BUILD = Kind(CARD)
TILES = {
    "barn": Kind(CARD, moves=True, lifts=True),
    "farm": Kind("grass"),
    "harbor": Kind("water", moves=True, lifts=True),
    "oasis": Kind("desert"),
    "oracle": Kind(CARD),
    "paddock": Kind(
        None, lambda own, source: two_steps_away(source), "paddock-not-straight", adjacent=False, moves=True
    ),
    "tavern": Kind(None, lambda own, source: after_three_in_line(own), "tavern-no-line", adjacent=False),
    "tower": Kind(None, lambda own, source: RIM, "tower-not-edge"),
}


@dataclass(slots=True)
class Reach:
    """Ever narrower sets of hexes: a target is refused by the first that does not hold it."""

    free: Hexes
    ground: Hexes
    """Free, and able to bear a settlement placed this way."""
    suitable: Hexes
    """Also meeting the action's own condition."""
    legal: Hexes
    """Also next to the player's settlements, where that is required and possible."""
    neighbours: Hexes
    """The player's settlements that count for adjacency."""


def kind_of(tile: str | None) -> Kind:
    return TILES[tile] if tile else BUILD


def reach(position: Position, turn: Turn, tile: str | None, source: Hexes = 0) -> Reach:
    """Where one of the three builds (no tile), or a tile's action from `source`, may go."""
    board, kind = position.board, kind_of(tile)
    own, touched, free = position.settlements[turn.player], position.touched[turn.player], position.free
    if kind.lifts:
        own, free = own & ~source, free | source
        touched = around(own)
    if terrain := kind.terrain_in(turn):
        suitable = free & board.terrain[terrain]
        ground = free & board.buildable | suitable
    else:
        ground = free & board.buildable
        suitable = ground & kind.shape(own, source)
    legal = (suitable & touched or suitable) if kind.adjacent else suitable
    return Reach(free, ground, suitable, legal, own)
