"""The most that a player can still do in a turn. These bounds are what keeps the search for a turn small.

They must never be too low, or a legal turn would be ruled illegal. If they are too high, the search only takes longer.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.effects.effect import Effect
from kbscore._core.game.state import Position, Turn
from kbscore._core.play.tiles import tiles_at_hand, uses_left
from kbscore._core.sets import TILES


class Capacity(NamedTuple):
    """What the tiles that are left can do. The three builds are not included."""

    removals: int
    """How many of the player's pieces can leave their hexes."""
    additions: int
    """How many more hexes the player's pieces can come to cover."""
    losses: int
    """How many of the player's pieces can leave the board."""
    arrivals: Counter[Hexes]
    """How many hexes can get a piece, by the set of hexes that is within reach."""


def capacity(position: Position, turn: Turn, card: str | None) -> Capacity:
    """`card` is None if a redraw might still change it."""
    removals = additions = losses = 0
    arrivals: Counter[Hexes] = Counter()
    for uses in _uses(position, turn):
        # A use is of one of the tile's effects, so the tile counts with the most that any of them does.
        reach = {effect: effect.reach(position.board, card) for effect in uses}
        arriving = {effect: parts * effect.hexes_covered for effect, parts in uses.items() if reach[effect]}
        leaving = {effect: parts for effect, parts in uses.items() if effect.removes_own}
        removals += max(leaving.values(), default=0)
        additions += max((count for effect, count in arriving.items() if effect not in leaving), default=0)
        losses += max((count for effect, count in leaving.items() if effect not in arriving), default=0)
        if arriving:
            arrivals[union(reach.values())] += max(arriving.values())
    return Capacity(removals, additions, losses, arrivals)


def _uses(position: Position, turn: Turn) -> Iterator[dict[Effect, int]]:
    """Each use of a tile that is left, as the effects that it may have and the number of parts of each."""
    if use := turn.open_use:
        yield {TILES[use.tile].effects[use.form]: use.parts_left}
    for tile in tiles_at_hand(position, turn):
        for _ in range(uses_left(position, turn, tile)):
            yield {effect: effect.parts for effect in TILES[tile].effects.values()}
