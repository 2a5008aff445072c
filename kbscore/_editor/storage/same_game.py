"""Recognising another version of a stored game, so that it is not counted twice.

A game has no id, and its names, colours, cards or date may have been edited since it was shared. So games are compared
by where their pieces stand. The user has the last word.
"""

from collections import Counter
from collections.abc import Sequence

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import TOTAL, Record
from kbscore._core.play.replay import Replay

_ENOUGH_PIECES = 20
"""Fewer pieces than this can match by chance, so the boards must match as well."""


def is_same_game(one: Record, other: Record) -> bool:
    """Whether these are probably two versions of one game."""
    if one == other:
        return True
    same_players = set(one.players) == set(other.players)
    if one.totals_only or other.totals_only:
        same_totals = _totals(one) == _totals(other)
        return same_totals or (same_players and one.date == other.date)

    same_sections = set(one.board.sections) == set(other.board.sections)
    fewer, more = sorted([_pieces(one), _pieces(other)], key=_count)
    if not _count(fewer):
        return same_sections and one.date == other.date
    shared = sum(max((own & theirs).bit_count() for theirs in more) for own in fewer)
    return 2 * shared > _count(fewer) and (same_sections or shared >= _ENOUGH_PIECES)


def _totals(game: Record) -> Counter[int | None]:
    return Counter(game.claims_of(player).get(TOTAL) for player in range(len(game.players)))


def _pieces(game: Record) -> Sequence[Hexes]:
    """The hexes of each player at the end of the record."""
    return Replay(game, keep_going=True).position.settlements


def _count(pieces: Sequence[Hexes]) -> int:
    return sum(own.bit_count() for own in pieces)
