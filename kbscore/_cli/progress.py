"""A counter on the terminal, for runs long enough to wonder about."""

import sys
from time import monotonic

from kbscore._language.translate import _

from . import console

_FIRST_AFTER, _EVERY = 0.5, 0.1


class Progress:
    def __init__(self, total: int) -> None:
        self._total, self._done, self._shown = total, 0, 0
        self._due = monotonic() + _FIRST_AFTER if sys.stderr and sys.stderr.isatty() else float("inf")

    def advance(self) -> None:
        self._done += 1
        if monotonic() >= self._due:
            self._due = monotonic() + _EVERY
            line = _("Checked {done} of {total}", done=self._done, total=self._total)
            self._shown = len(line)
            console.err(f"\r{line}", end="")

    def clear(self) -> None:
        """Call before printing anything else."""
        if self._shown:
            console.err(f"\r{' ' * self._shown}\r", end="")
            self._shown = 0
