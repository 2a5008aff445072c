"""A game as it was before its first turn, going by a later snapshot."""

from collections.abc import Iterator

from kbscore._core.board.hexes import Hexes, around, each, first, union
from kbscore._core.game.record import Record
from kbscore._core.sets import NOMAD_TILES, TILES


def before_the_first_turn(game: Record) -> Record:
    return game.as_position({})._replace(nomads=_nomads_at_the_start(game))


def _nomads_at_the_start(game: Record) -> dict[Hexes, str]:
    """The tiles on the nomad spaces before the first turn, including those that the record shows to have been taken.

    Such a tile lay on a space that its holder touches, and that the record leaves bare.
    """
    nomads = dict(game.nomads)
    for player in range(len(game.players)):
        for tile in _taken_by(game, player):
            bare = game.board.terrain["nomad-space"] & ~union(nomads) & around(game.covered_by(player))
            rivals = union(game.covered_by(rival) for rival in range(len(game.players)) if rival != player)
            is_still_listed = any(nomads.get(space) == tile for space in each(around(game.covered_by(player))))
            if bare and not is_still_listed:
                nomads[first(bare & ~around(rivals) or bare)] = tile
    return nomads


def _taken_by(game: Record, player: int) -> Iterator[str]:
    yield from (tile for tile in game.tiles.get(player, ()) if isinstance(tile, str) and tile in NOMAD_TILES)
    for label, gold in (game.earned or {}).get(player, {}).items():
        if label in NOMAD_TILES and TILES[label].gold:
            yield from [label] * min(gold // TILES[label].gold, len(NOMAD_TILES))
