"""The ways in which a snapshot may be wrong about hexes that it does not have in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.causes import MayBeMisread, Misread, Occupant
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Reading

from .budget import Budget
from .series_search import Series, Target

_MOST_MISREAD = 2
"""A photo with more wrong hexes than this is not believed to be merely misread."""


class Attempt(NamedTuple):
    """A way to get one snapshot further. It is the series that may be kept, and the snapshots to add to that."""

    series: Series
    targets: Sequence[Target]
    allowances: Sequence[tuple[int, Finding]] = ()
    """What must be said if it succeeds, each with the index of its snapshot."""
    confirmation: Sequence[Target] = ()
    """Later snapshots that it must lead to as well."""

    @property
    def is_legal(self) -> bool:
        """Whether the game counts as legal if it succeeds. Otherwise the verdict is undecided."""
        return all(finding.severity != "error" for _index, finding in self.allowances)

    def search(self, budget: Budget) -> Iterator[Series]:
        for series in self.series.through([*self.targets, *self.confirmation], budget):
            yield series.until(len(series.snapshots) - len(self.confirmation))


def as_the_neighbours_agree(series: Series, targets: Sequence[Target]) -> Iterator[Attempt]:
    """For the next snapshot and the one before it: the reading that the snapshots on both sides of it agree on.

    A photo is simply corrected. Whoever typed a file has to look at it again.
    """
    snapshots = [*series.snapshots, *(target.snapshot for target in targets)]
    for place in (len(series.snapshots), len(series.snapshots) - 1):
        if not 0 < place < len(snapshots) - 1:
            continue
        before, photo, after = snapshots[place - 1 : place + 2]
        readings = dict(sorted(photo.contradictions(before).items() & photo.contradictions(after).items()))
        if len(readings) > (_MOST_MISREAD if photo.is_photo else 0):
            attempt = _corrected(series, targets[0], place, readings, [Finding(MayBeMisread(union(readings)))])
            yield attempt._replace(confirmation=targets[1:])
        elif readings:
            warnings = [Finding(Misread(_occupant(single, reading))) for single, reading in readings.items()]
            yield _corrected(series, targets[0], place, readings, warnings)


def with_one_hex_wrong(series: Series, targets: Sequence[Target]) -> Iterator[Attempt]:
    """For the same two snapshots, if they are photos: each hex as the next snapshot shows it.

    The last photo has no next one. There, a piece that has vanished is taken to be as the snapshot before shows it.
    """
    snapshots = [*series.snapshots, *(target.snapshot for target in targets)]
    for place in (len(series.snapshots), len(series.snapshots) - 1):
        photo = snapshots[place]
        if not photo.is_photo or (place == 0 and series.start.history):
            continue
        if place + 1 < len(snapshots):
            readings = photo.contradictions(snapshots[place + 1])
        else:
            readings = {single: was for single, was in photo.contradictions(snapshots[place - 1]).items() if was}
        for single, reading in readings.items():
            attempt = _corrected(series, targets[0], place, {single: reading}, [Finding(MayBeMisread(single))])
            yield attempt._replace(confirmation=targets[1:])


def _corrected(
    series: Series, target: Target, place: int, readings: dict[Hexes, Reading], findings: Sequence[Finding]
) -> Attempt:
    """The attempt to reach the target, with these readings in the photo at this place of the series."""
    allowances = [(series.start.index + place, finding) for finding in findings]
    if place == len(series.snapshots):
        return Attempt(series, [target._replace(snapshot=target.snapshot.sure_of(readings))], allowances)
    photo = series.snapshots[place].sure_of(readings)
    if place == 0:
        return Attempt(Series.begin(replace(series.start, snapshot=photo)), [target], allowances)
    return Attempt(series.until(place), [Target(photo), target], allowances)


def _occupant(single: Hexes, reading: Reading) -> Occupant:
    owner, piece = reading or (None, None)
    return Occupant(single, piece, owner)
