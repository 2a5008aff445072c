"""Short clips of the example game, from the project's own renderer."""

from functools import cache
from itertools import pairwise

from kbscore._core.board import hexes
from tests.watch.films import GAME
from training.camera import Conditions
from training.clip import Studio

SEAT = Conditions(size=(960, 640), tilt=46, fill=0.92)


@cache
def studio(conditions=SEAT):
    return Studio(GAME.board, conditions, seed=1)


@cache
def _frame(houses, hand, sleeve, conditions):
    return studio(conditions).frame(dict(houses), hand, sleeve)


def frame(houses, hand=0, sleeve="grey", conditions=SEAT):
    return _frame(tuple(sorted(houses.items())), hand, sleeve, conditions)


def played(tables, conditions=SEAT):
    """The frames of each turn: a hand that rests on the board, in a rival's colour, and then all the turn's houses."""
    frames = [frame(tables[0], conditions=conditions)] * 4
    for before, after in pairwise(tables):
        hand = hexes.first(hexes.union(after.keys() - before.keys()))
        frames += [frame(before, hand, "orange", conditions)] * 3 + [frame(after, conditions=conditions)] * 3
    return frames


def timed(frames):
    return [(pixels, number / 2) for number, pixels in enumerate(frames)]
