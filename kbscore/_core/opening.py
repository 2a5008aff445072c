"""The position that a record starts from, and what is impossible about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .board import Board, only_mend
from .game import SUPPLY, TILES_PER_LOCATION, Game, ListedTile
from .hexes import BOARD, Hexes, around, each, first, union
from .problems import Problem
from .state import Position


class Opening(NamedTuple):
    position: Position
    assumed: tuple[Hexes, ...]
    """The tiles that each player holds only because the record does not say otherwise."""
    problems: list[Problem]


def open_game(game: Game) -> Opening:
    board = game.board
    problems = [*_too_many(game), *_misplaced(game)]
    touched = [around(own) for own in game.settlements]
    reached = [hexes & board.tile_hexes for hexes in touched]
    held = list(reached)
    holders: list[Hexes] = []
    for player, listed in game.tiles.items():
        held[player] = 0
        for number, found in enumerate(find_tiles(board, listed, reached[player])):
            if not found or holders.count(found) >= TILES_PER_LOCATION:
                problems.append(_impossible_tile(game, player, number, found))
            else:
                holders.append(found)
                held[player] |= found
    taken_once = taken_twice = 0
    for tiles in held:
        taken_twice |= taken_once & tiles
        taken_once |= tiles
    one_left, two_left = board.tile_hexes & ~taken_twice, board.tile_hexes & ~taken_once
    free = BOARD ^ union(game.settlements)
    position = Position(board, game.options, list(game.settlements), touched, free, held, reached, one_left, two_left)
    assumed = tuple(0 if player in game.tiles else tiles for player, tiles in enumerate(held))
    return Opening(position, assumed, problems)


def find_tiles(board: Board, listed: Sequence[ListedTile], touched: Hexes) -> list[Hexes]:
    """The touched location that each listed tile comes from, or the empty set if there is none."""
    spare = touched & ~union(tile for tile in listed if isinstance(tile, int))
    found = []
    for tile in listed:
        found.append(tile & touched if isinstance(tile, int) else first(spare & board.locations.get(tile, 0)))
        spare &= ~found[-1]
    return found


def supply_mismatches(game: Game) -> Iterator[Problem]:
    for player, in_hand in game.supply.items():
        built = game.settlements[player].bit_count()
        if built + in_hand != SUPPLY:
            yield Problem("supply-mismatch", {"built": built, "in_hand": in_hand}, player, ("supply", player))


def _too_many(game: Game) -> Iterator[Problem]:
    for player, own in enumerate(game.settlements):
        if own.bit_count() > SUPPLY:
            yield Problem("too-many-settlements", {"built": own.bit_count()}, player, ("settlements", player))


def _misplaced(game: Game) -> Iterator[Problem]:
    board, everyone = game.board, union(game.settlements)
    stranded = everyone & ~board.habitable
    mend = only_mend(board, everyone, {}) if stranded else ()
    earlier = 0
    for player, own in enumerate(game.settlements):
        for single in each(own & (stranded | earlier)):
            facts: dict[str, object] = {"target": single, "found": board.terrain_at(single)}
            if single & stranded:
                facts["mend"], mend = mend, ()
            else:
                facts["owner"] = next(other for other, theirs in enumerate(game.settlements) if theirs & single)
            yield Problem("impossible-position", facts, player, ("settlements", player, single))
        earlier |= own


def _impossible_tile(game: Game, player: int, number: int, found: Hexes) -> Problem:
    listed = game.tiles[player][number]
    if found:
        facts: dict[str, object] = {"cause": "third-holder", "target": found}
    elif isinstance(listed, int):
        facts = {"cause": "untouched" if listed & game.board.tile_hexes else "no-location", "target": listed}
    else:
        homes = game.board.locations.get(listed, 0)
        touches_one = homes & around(game.settlements[player])
        cause = "too-few-touched" if touches_one else "none-touched" if homes else "not-on-board"
        facts = {"cause": cause, "tile": listed, "homes": homes}
    return Problem("impossible-tile", facts, player, ("tiles", player, number))
