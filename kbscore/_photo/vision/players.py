"""Matching the colours on a table to the players. `counts` always has the number of pieces in each of `ALL_COLOURS`."""

from collections.abc import Sequence

import numpy as np

from kbscore._core.game.record import ALL_COLOURS, BUILDS, COLOURS, FEWEST_PLAYERS
from kbscore._core.photo.result import Reason, UnreadablePhoto

from .geometry import Array

Seats = Sequence[str | None]
"""The colour of each player, or None where it is not known."""


def established(counts: Array) -> list[str]:
    """The colours with at least as many pieces as a player has after one turn."""
    return [colour for colour, count in zip(ALL_COLOURS, counts, strict=True) if count >= BUILDS]


def colours(counts: Array, seats: Seats | None) -> tuple[str, ...]:
    """The colour of each player. Raises `UnreadablePhoto` if a player on the board would be left out."""
    on_the_board = established(counts)
    if len(on_the_board) > len(COLOURS):
        raise UnreadablePhoto(Reason.TOO_MANY_COLOURS, colours=on_the_board)
    if seats is None:
        seats = [None] * int(np.clip(np.count_nonzero(counts), FEWEST_PLAYERS, len(COLOURS)))
    if len(on_the_board) > len(seats):
        raise UnreadablePhoto(Reason.TOO_FEW_PLAYERS, colours=on_the_board)
    seated = _fill(seats, counts)
    if left_out := [colour for colour in on_the_board if colour not in seated]:
        raise UnreadablePhoto(Reason.COLOUR_WITHOUT_PLAYER, colours=left_out)
    return seated


def _fill(seats: Seats, counts: Array) -> tuple[str, ...]:
    """Give the open seats the commonest of the other colours, in the order of `ALL_COLOURS`."""
    commonest = [number for number in np.argsort(-counts, kind="stable").tolist() if ALL_COLOURS[number] not in seats]
    spare = iter(sorted(commonest[: seats.count(None)]))
    return tuple(colour or ALL_COLOURS[next(spare)] for colour in seats)
