"""Finding the board in a camera's frames. A search costs as much as a hundred other frames, so few get one."""

from collections.abc import Sequence

import numpy as np

from kbscore._core.photo.result import UnreadablePhoto
from kbscore._photo.vision import pixels, reader
from kbscore._photo.vision.geometry import Array

from .view import View

_THUMBNAIL_STEP, _THUMBNAIL_FACTOR = 8, 4
_NOTICEABLE = 16
"""How much a pixel of a thumbnail must change, out of 255."""
_STILL, _NEW_SCENE = 0.02, 0.1
"""A frame is searched if it differs from the one before in less than the first share of its area, and from the last
one that was searched in vain in more than the second."""
_FIRST_PATIENCE = 4
"""After so many seconds the same scene is searched again, since it may have come into focus. The wait then doubles."""


class Finder:
    """It serves one search, from when the board was lost until it is found."""

    def __init__(self) -> None:
        self.trouble: UnreadablePhoto | None = None
        """Why the last search failed."""
        self._previous = self._searched = np.zeros((0, 0, 3))
        self._patience, self._next_try = _FIRST_PATIENCE, 0.0

    def find(self, frame: Array, time: float, attempts: Sequence[reader.Hints]) -> View | None:
        """Try each of these hints in turn, if the frame is worth it."""
        thumbnail = pixels.shrink(frame[::_THUMBNAIL_STEP, ::_THUMBNAIL_STEP], _THUMBNAIL_FACTOR)
        previous, self._previous = self._previous, thumbnail
        is_new = _share_changed(self._searched, thumbnail) > _NEW_SCENE
        if _share_changed(previous, thumbnail) > _STILL or not (is_new or time > self._next_try):
            return None
        self._patience = _FIRST_PATIENCE if is_new else 2 * self._patience
        self._searched, self._next_try = thumbnail, time + self._patience
        for hints in attempts:
            try:
                return View(frame, *reader.locate(frame, hints))
            except UnreadablePhoto as trouble:
                self.trouble = UnreadablePhoto(trouble.reason, board=trouble.board)  # Its traceback holds the frame.
        return None


def _share_changed(thumbnail: Array, other: Array) -> float:
    if thumbnail.shape != other.shape:
        return 1
    return float((np.abs(thumbnail - other).max(-1) > _NOTICEABLE).mean())
