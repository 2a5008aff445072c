"""Putting the snapshots of a folder in the order that their tables show."""

from collections.abc import Sequence
from itertools import groupby

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, turned_round, union
from kbscore._core.reconstruct.snapshot import last_table

from .align import same_board
from .load import Source


def in_order_of_tables(sources: Sequence[Source]) -> list[Source]:
    """Snapshots that were named one by one keep their places."""
    ordered: list[Source] = []
    for folder, group in groupby(sources, key=lambda source: source.entry and source.entry.folder):
        neighbours = list(group)
        ordered += _by_growth(neighbours, sources[0].game.board) if folder else neighbours
    return ordered


def _by_growth(sources: Sequence[Source], board: Board) -> list[Source]:
    """The table with the fewest pieces comes next. Of several, it is the one that differs least from the last."""
    left = {place: _occupied(source, board) for place, source in enumerate(sources)}
    ordered, last = [], 0
    while left:
        _pieces, _changes, place = min((now.bit_count(), (now ^ last).bit_count(), at) for at, now in left.items())
        last = left.pop(place)
        ordered.append(sources[place])
    return ordered


def _occupied(source: Source, board: Board) -> Hexes:
    hexes = union(last_table(source.game).values())
    return hexes if same_board(board, source.game.board) else turned_round(hexes)
