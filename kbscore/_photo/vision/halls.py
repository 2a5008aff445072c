"""Finding city halls, which are seen a hex at a time."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.hexes import Hexes

from .classes import CLASSES, OWNERS, STOCKS, WIDE
from .geometry import Array

_HALL = 0.5
"""The least mean chance, over its seven hexes, of a hall that is counted."""
_ONE_COLOUR = 0.9


def find(chances: Array, indices: Array, allowed: Array) -> tuple[dict[int, Hexes], Array]:
    """The middle of each class of hall that is there; and for each row, the halls that it may be the middle of.

    A hall has a house printed on each hex, so any seven houses of a colour in its shape may be one. It is
    counted if it looks like one, or if its owner has too many pieces without it.
    """
    row_of = {1 << index: row for row, index in enumerate(indices.tolist())}
    middles, suspected, taken = dict[int, Hexes](), np.zeros_like(allowed), 0
    for hall in np.flatnonzero(WIDE & allowed.any(0)).tolist():
        ground = hexes.union(single for single, row in row_of.items() if allowed[row, hall])
        if not (places := list(hexes.each(ground & ~taken & hexes.surrounded_by(ground & ~taken)))):
            continue
        rows = np.array([[row_of[one] for one in (at, *hexes.each(hexes.neighbours(at)))] for at in places])
        means, own = chances[rows].mean(1), OWNERS[hall] == OWNERS
        alike = means[:, own].sum(1) > _ONE_COLOUR
        too_many = own[chances.argmax(1)].sum() > STOCKS[own & ~WIDE & allowed.any(0)].sum()
        if (likely := (means[:, hall] > _HALL) | (alike & too_many)).any():
            middles[hall] = places[(means[:, hall] * likely).argmax()]
            taken |= CLASSES[hall].covers(middles[hall])
        else:
            suspected[rows[:, 0], hall] = alike
    return middles, suspected
