"""Telling where a game ends and the clearing of its board begins."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, takewhile

from kbscore._core.game.record import BUILDS, SUPPLY

from .film import Change, Houses

_CLEARED = 8
"""The board is being cleared if this many houses leave it and do not come back."""
_CLEARED_AFTER_THE_END = 2
"""So many are enough if they are the last changes, and a player has used all their houses."""
_PAUSE_SECONDS = 10


def until_cleared(first_table: Houses, changes: Sequence[Change]) -> Sequence[Change]:
    """The changes before the board was cleared. That began after its fullest moment, and after any pause since."""
    fullest = in_the_game = 0
    for count, houses in enumerate(accumulate(change.gain for change in changes), 1):
        if houses >= fullest:
            fullest, in_the_game = houses, count
        elif houses <= fullest - _CLEARED:
            if not _come_back(changes[in_the_game:count], changes[count:]):
                return changes[:in_the_game]
        elif count > 1 and changes[count - 1].seen - changes[count - 2].seen > _PAUSE_SECONDS:
            in_the_game = count - 1
    game, rest = changes[:in_the_game], changes[in_the_game:]
    is_only_lifting = len(rest) >= _CLEARED_AFTER_THE_END and all(change.gain < 0 for change in rest)
    if is_only_lifting and SUPPLY in _houses(first_table, game).values() and not _ends_a_turn(first_table, changes):
        return game
    return changes


def _come_back(so_far: Sequence[Change], later: Sequence[Change]) -> bool:
    """Whether most of the houses that have left return to their hexes. A sleeve may have swept them off."""
    gone = {(change.hex, change.colour) for change in so_far if change.gain < 0}
    back = {(change.hex, change.colour) for change in later if change.gain > 0}
    return len(gone & back) > len(gone) / 2


def _ends_a_turn(first_table: Houses, changes: Sequence[Change]) -> bool:
    """Whether the last player to have changed anything is left with a whole turn, despite what they have lifted."""
    colour = changes[-1].colour
    gain = sum(change.gain for change in takewhile(lambda change: change.colour == colour, reversed(changes)))
    return gain >= BUILDS or _houses(first_table, changes)[colour] == SUPPLY


def _houses(first_table: Houses, changes: Sequence[Change]) -> Counter[str]:
    houses = Counter(first_table.values())
    for change in changes:
        houses[change.colour] += change.gain
    return houses
