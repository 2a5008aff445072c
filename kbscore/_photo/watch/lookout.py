"""Choosing the hexes to read in each frame: those that have changed and then kept still, with no hand near them."""

from collections import deque
from typing import NamedTuple

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.hexes import Hexes
from kbscore._photo.vision.classes import SHAPES
from kbscore._photo.vision.geometry import CENTRES, Array
from kbscore._photo.vision.patches import Observations

from .view import View, are_different, differing, rows_of

_MOVED = 0.5
"""If this share of the hexes looks different from when the board was found, the camera or the light has changed."""
_HIDDEN = 0.3
"""A hex with this chance of being hidden counts as covered."""
_REACH_OF_A_HAND = 3
"""No hex is read if changed hexes link it, in so many steps, to one that is moving or covered. It may hold a finger."""
_GLANCES_KEPT = 60
"""A hex is often glimpsed between two passes of a hand, well before it can be read. These say when that was."""


class Reading(NamedTuple):
    row: int
    """The index of its hex."""
    seen: Observations
    """Each of its arrays has only this hex's row."""
    since: float
    """When the hex first looked like this."""


class Look(NamedTuple):
    """What one frame showed."""

    readings: list[Reading]
    unseen: Hexes
    """Every other hex is as it was when it was last read."""
    under_a_hand: Hexes


class Lookout:
    def __init__(self, view: View, time: float) -> None:
        self.view = view
        self._glances = deque([(time, view.first_glance)], _GLANCES_KEPT)
        self._as_read = np.full_like(view.first_glance, np.inf)
        """Each hex's part of the glance with which it was last read."""
        self._covered: Hexes = 0
        """The hexes that were found to be covered, and have not moved since."""

    def look(self, frame: Array, time: float) -> Look | None:
        """It is None if the frame does not show the board as it was found."""
        view = self.view
        if frame.shape != view.shape:
            return None
        glance, brightening = view.glance(frame)
        _then, previous = self._glances[-1]
        self._glances.append((time, glance))
        if differing(glance, view.first_glance).bit_count() > _MOVED * len(CENTRES):
            return None
        changed = differing(glance, self._as_read)
        moving = differing(glance, previous) & changed
        self._covered &= changed & ~moving

        read = {}
        if due := self._clear(changed, moving) & view.habitable & view.in_view:
            seen = view.observe(frame, brightening, rows_of(due))
            for index, *values in zip(hexes.indices(due), *seen, strict=True):
                read[index] = Observations(*values)
                if read[index].shapes[SHAPES.index("hidden")] > _HIDDEN:
                    self._covered |= hexes.at_index(index)

        clear = self._clear(changed, moving)
        look = Look(
            readings=[Reading(at, seen, self._since(at)) for at, seen in read.items() if clear & hexes.at_index(at)],
            unseen=((changed & ~clear) | ~view.in_view) & view.habitable,
            under_a_hand=self._near_a_hand(changed, moving),
        )
        self._as_read[rows_of(clear)] = glance[rows_of(clear)]
        return look

    def _since(self, index: int) -> float:
        """When a hex first looked as it does now, after it had last looked as it was read."""
        times, glances = zip(*((time, glance[index]) for time, glance in self._glances), strict=True)
        as_now, as_read = (~are_different(np.array(glances), look) for look in (glances[-1], self._as_read[index]))
        as_now[: np.flatnonzero(as_read).max(initial=-1) + 1] = False
        return float(times[as_now.argmax()])

    def _clear(self, changed: Hexes, moving: Hexes) -> Hexes:
        return changed & ~self._covered & ~self._near_a_hand(changed, moving)

    def _near_a_hand(self, changed: Hexes, moving: Hexes) -> Hexes:
        """A few covered hexes are something small, such as a house on its side, so they hide nothing else."""
        near = moving | (hexes.touching_three(self._covered) & self._covered)
        for _ in range(_REACH_OF_A_HAND):
            near |= hexes.around(near) & changed
        return near
