"""Notes for a verdict that rests on the `duplicate_tiles` setting, or on tiles that the record does not list."""

from collections.abc import Iterator, Sequence

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import DuplicateMatters, TileAssumed
from kbscore._core.game.state import Position, Turn

from .referee import judge

Assumption = DuplicateMatters | TileAssumed


def assumptions_behind(
    position: Position, turn: Turn, action: Placement, assumed: Sequence[Hexes]
) -> Iterator[Assumption]:
    """What the verdict on a tile's action rests on. `assumed` are the tiles that each player is assumed to hold."""
    assert action.tile
    if any(assumed):
        yield from assumed_tile(position, turn.player, action.tile, assumed)
    if action.tile in turn.used:
        other_table = position.with_other_setting("duplicate_tiles")
        if bool(judge(position, turn, action)) != bool(judge(other_table, turn, action)):
            yield DuplicateMatters(position.options, action.tile)


def assumed_tile(position: Position, player: int, tile: str, assumed: Sequence[Hexes]) -> Iterator[TileAssumed]:
    """A note if the player holds this tile, or found none left, only because of assumed tiles."""
    homes = position.board.locations.get(tile, 0)
    held = homes & position.held[player]
    missed = homes & position.touched[player] & ~position.taken_from[player] & union(assumed)
    if held and not held & ~assumed[player]:
        yield TileAssumed("held", tile, held)
    elif missed and not held:
        yield TileAssumed("missed", tile, missed)
