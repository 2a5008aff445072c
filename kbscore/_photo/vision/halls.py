"""Finding city halls. A hall covers seven hexes, but the network sees one hex at a time."""

from typing import NamedTuple

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.hexes import Hexes

from .classes import CLASSES, OWNERS, STOCKS, WIDE
from .geometry import Array

_CERTAIN, _COUNTED, _SUSPECTED = 0.8, 0.5, 0.02
"""Levels of a hall's mean chance over its seven hexes."""
_ONE_COLOUR = 0.8


class Hall(NamedTuple):
    number: int
    """Its class."""
    middle: Hexes
    counted: bool
    """If it is not counted, its hexes are counted as houses, and the hall is only another reading of its middle."""
    certain: bool


def find(chances: Array, indices: Array, allowed: Array) -> list[Hall]:
    """The likeliest place of each player's hall, if there is any sign of one.

    A hall has a house printed on each hex, so seven houses of one colour in its shape may be a hall. It is counted if
    it looks like one, or if its owner would otherwise surely have too many pieces.
    """
    row_of = {hexes.at_index(index): row for row, index in enumerate(indices.tolist())}
    halls, taken = [], 0
    for number in np.flatnonzero(WIDE & allowed.any(0)).tolist():
        ground = hexes.union(single for single, row in row_of.items() if allowed[row, number]) & ~taken
        middles = list(hexes.each(ground & hexes.surrounded_by(ground)))
        if not middles:
            continue
        rows = [[row_of[single] for single in hexes.each(CLASSES[number].covers(middle))] for middle in middles]
        own = OWNERS[number] == OWNERS
        hall_chances = chances[rows, number].mean(1)
        own_chances = chances[:, own].sum(1)
        one_colour = (own_chances[rows].mean(1) > _ONE_COLOUR) & (own_chances[rows].min(1) > _SUSPECTED)
        candidates = (hall_chances > _COUNTED) | one_colour
        if not candidates.any():
            continue
        best = np.where(candidates, hall_chances, -1).argmax()
        too_many = (own_chances > 1 - _SUSPECTED).sum() > STOCKS[own & ~WIDE & allowed.any(0)].sum()
        if hall_chances[best] > _COUNTED or too_many:
            halls.append(Hall(number, middles[best], counted=True, certain=bool(hall_chances[best] > _CERTAIN)))
            taken |= CLASSES[number].covers(middles[best])
        elif hall_chances[best] > _SUSPECTED:
            halls.append(Hall(number, middles[best], counted=False, certain=False))
    return halls
