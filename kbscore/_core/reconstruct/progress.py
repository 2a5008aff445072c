"""How far the tracker has got with the snapshots."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.game.causes import Undecided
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

    def changed(self, index: int) -> set[int | None]:
        """The owners whose pieces differ between this snapshot and the one before it."""
        before, after = (snapshot.pieces for snapshot in self.snapshots[index - 1 : index + 1])
        return {owned[0] for owned in {*before, *after} if before.get(owned, 0) != after.get(owned, 0)}

    @property
    def unlucky(self) -> set[int | None]:
        """The players who may have had a house knocked and left. It may have cost them a tile that they still hold."""
        undecided = ((index, finding.cause) for index, finding in self.remarks if isinstance(finding.cause, Undecided))
        accidents = (index for index, cause in undecided if cause.why == "accident")
        return {player for index in accidents for player in self.changed(index)} | self.snapshots[-1].unlucky

    def remarking(self, remarks: Iterable[Remark]) -> "Progress":
        return self._replace(remarks=(*self.remarks, *remarks))
