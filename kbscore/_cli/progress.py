"""A counter on the terminal, for runs that take more than a moment."""

import sys
from collections.abc import Callable
from time import monotonic

from kbscore._language.translate import _

from . import console

_FIRST_AFTER = 0.5
_EVERY = 0.1
"""Both are in seconds."""


class StatusLine:
    def __init__(self) -> None:
        self._length = 0
        self._due = monotonic() + _FIRST_AFTER if sys.stderr and sys.stderr.isatty() else float("inf")

    def show(self, words: Callable[[], str]) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + _EVERY
            line = words()
            self._length = len(line)
            console.err(f"\r{line}", end="")

    def clear(self) -> None:
        """Call before printing anything else."""
        if self._length:
            console.err(f"\r{' ' * self._length}\r", end="")
            self._length = 0


class Progress(StatusLine):
    def __init__(self, total: int) -> None:
        super().__init__()
        self._total = total
        self._done = 0

    def advance(self) -> None:
        self._done += 1
        self.show(lambda: _("Checked {done} of {total}", done=self._done, total=self._total))
