"""How far the tracker has got with the snapshots."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.game.findings import Finding

from .history import History
from .illegal_turn import IllegalTurn
from .series_search import Series
from .snapshot import Snapshot

Remark = tuple[int, Finding]
"""A finding, with the index of its snapshot."""


class Progress(NamedTuple):
    series: Series
    """The snapshots since the last gap or illegal turn."""
    snapshots: tuple[Snapshot, ...]
    """All those that have been judged."""
    illegal: tuple[IllegalTurn, ...] = ()
    remarks: tuple[Remark, ...] = ()
    stopped_at: History | None = None
    """If the game cannot be followed further, the legal turns up to there."""

    def until(self, index: int) -> "Progress":
        """Forget the snapshots after this one, so that they are judged again."""
        remarks = tuple(remark for remark in self.remarks if remark[0] <= index)
        return self._replace(snapshots=self.snapshots[: index + 1], remarks=remarks)

    def remarking(self, remarks: Iterable[Remark]) -> "Progress":
        return self._replace(remarks=(*self.remarks, *remarks))
