"""Watching the board, one frame at a time. It is found once, and again only if most of it looks different."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.hexes import BOARD, Hexes
from kbscore._core.photo.result import Reason, SeenTable, UnreadablePhoto
from kbscore._core.watch.film import Film
from kbscore._photo.vision import reader
from kbscore._photo.vision.geometry import CENTRES, CORNERS, Array
from kbscore._photo.vision.players import Seats

from .finder import Finder
from .lookout import Look, Lookout
from .stays import Stays
from .view import View, rows_of

_SMALLEST_HAND = 8
"""Anything that moves over fewer hexes is a house that has just been put down, or flicker."""


class Watcher:
    def __init__(self, hints: reader.Hints) -> None:
        self._hints = hints
        self._finder: Finder | None = None
        self._lookout: Lookout | None = None
        self._look: Look | None = None
        self._start: float | None = None
        self._last_seen = np.zeros(len(CENTRES))
        self.stays = Stays()

    def see(self, frame: Array, time: float) -> None:
        """`frame` is as `reader.read` takes a picture. Frames should be about half a second apart."""
        self._look = self._lookout.look(frame, time) if self._lookout else None
        if self._look is None:
            self._search(frame, time)
            return
        self._finder = None
        for index, seen, since in self._look.readings:
            self.stays.add(index, seen, min(since, float(self._last_seen[index])), since)
        self._last_seen[rows_of(BOARD & ~self._look.unseen)] = time
        if self._start is None and self.is_clear:
            self._start = time

    @property
    def has_begun(self) -> bool:
        """Whether the whole board has been seen."""
        return self._start is not None

    @property
    def view(self) -> View:
        assert self._lookout, "the board has been found"
        return self._lookout.view

    @property
    def is_clear(self) -> bool:
        """Whether the last frame showed the board with no hand over it."""
        return self._look is not None and self._look.under_a_hand.bit_count() < _SMALLEST_HAND

    @property
    def unseen(self) -> Hexes:
        """The hexes that could hold a piece, and that the last frame did not show."""
        return self._look.unseen if self._look else self.view.habitable

    @property
    def lost_at(self) -> float | None:
        """When the board was last seen, if the last frame did not show it."""
        return None if self._look else float(self._last_seen.max())

    @property
    def trouble(self) -> UnreadablePhoto | None:
        """Why the last frame did not show the whole board. It is None if it did, or if the picture is still moving."""
        if self._look:
            return None if self.is_clear else UnreadablePhoto(Reason.COVERED)
        return self._finder.trouble if self._finder else None

    def film(self, colours: Seats) -> Film:
        """What has been seen so far, with the paints as they are known by now."""
        assert self._start is not None
        unseen = {single: float(self._last_seen[hexes.index(single)]) for single in hexes.each(self.unseen)}
        return Film.of(self.stays.sightings(self.view.board, colours), self._start, unseen)

    def table(self, colours: Seats) -> SeenTable:
        """Every piece as it was last seen. Raises `UnreadablePhoto`."""
        seen = self.stays.latest(hexes.indices(self.view.habitable))
        return reader.table_of(self.view.board, self.view.lattice, seen, colours)

    def _search(self, frame: Array, time: float) -> None:
        self._finder = self._finder or Finder()
        if view := self._finder.find(frame, time, self._attempts()):
            if self._lookout and view.board.letters != self.view.board.letters:
                self._start, self.stays = None, Stays()
            self._finder, self._lookout = None, Lookout(view, time)

    def _attempts(self) -> list[reader.Hints]:
        """Until there is a piece on the board, the players may still lay out another one."""
        if not self._lookout:
            return [self._hints]
        board, corners = self.view.board, self.view.lattice.pixels[CORNERS].tolist()
        same_board = reader.Hints(sections=board.sections, rotated=board.turned)
        anywhere = same_board if self.has_begun and self.stays.has_pieces else self._hints._replace(expected=board)
        return [same_board._replace(corners=corners), anywhere]
