"""Taking back actions that already stand on a record's board."""

from collections.abc import Sequence

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around
from kbscore._core.game.actions import Action, Redraw
from kbscore._core.game.record import ListedTile, Record
from kbscore._core.play.tiles import effect_of
from kbscore._core.setup.start_position import find_tiles


def take_back_all(game: Record, player: int, actions: Sequence[Action]) -> Record:
    """The record as it stood before the actions, without the location tiles that they earned."""
    before = game
    ever_held = game.covered_by(player)
    for action in reversed(actions):
        before = take_back(before, player, action)
        ever_held |= before.covered_by(player)
    if player not in game.tiles:
        return before
    kept = _without_earned(game.board, game.tiles[player], around(before.covered_by(player)), around(ever_held))
    return before._replace(tiles={**game.tiles, player: kept})


def take_back(game: Record, player: int, action: Action) -> Record:
    """The record with its pieces as they stood before one action. Raises `Unanswerable`."""
    if isinstance(action, Redraw):
        return game
    return effect_of(action).take_back(game, player, action)


def _without_earned(
    board: Board, listed: Sequence[ListedTile], touched_before: Hexes, touched_since: Hexes
) -> tuple[ListedTile, ...]:
    """Drop the listed tiles that can only have come from a location that the actions touched first."""
    old_homes = find_tiles(board, listed, touched_before & board.tile_hexes)
    others = [number for number, home in enumerate(old_homes) if not home]
    newly_touched = touched_since & ~touched_before & board.tile_hexes
    new_homes = find_tiles(board, [listed[number] for number in others], newly_touched)
    earned = {number for number, home in zip(others, new_homes, strict=True) if home}
    return tuple(tile for number, tile in enumerate(listed) if number not in earned)
