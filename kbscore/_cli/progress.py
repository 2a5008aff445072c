"""A counter on the terminal, for runs that take more than a moment."""

import sys
from time import monotonic

from kbscore._language.translate import _

from . import console

_FIRST_AFTER = 0.5
_EVERY = 0.1
"""Both are in seconds."""


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._line_length = 0
        self._due = monotonic() + _FIRST_AFTER if sys.stderr and sys.stderr.isatty() else float("inf")

    def advance(self) -> None:
        self._done += 1
        if monotonic() >= self._due:
            self._due = monotonic() + _EVERY
            line = _("Checked {done} of {total}", done=self._done, total=self._total)
            self._line_length = len(line)
            console.err(f"\r{line}", end="")

    def clear(self) -> None:
        """Call before printing anything else."""
        if self._line_length:
            console.err(f"\r{' ' * self._line_length}\r", end="")
            self._line_length = 0
