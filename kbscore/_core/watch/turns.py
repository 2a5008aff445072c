"""Sorting the changes on a board into turns. This needs no clock, and no rule but that a turn adds houses.

People place houses in any order, try one and take it back, knock a rival's house and put it back, and start before the
last hand has left. So a turn is only what is left of its player's changes once the rivals have played.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise, product
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, around
from kbscore._core.game.record import BUILDS, SUPPLY

from .film import Change, Houses

_LONG_AGO = float("-inf")


@dataclass(eq=False)
class SeenTurn:
    colour: str
    builds: list[Change]
    """The arrivals that gave the player more houses than ever before. They say when the turn was."""
    changes: list[Change] = field(default_factory=list)
    is_interrupted: bool = False
    """The player's houses changed in the middle of the rivals' turns, just before this turn or just after it."""
    previous: float = _LONG_AGO
    """When the player's turn before this one began."""

    @property
    def began(self) -> float:
        return (self.builds or self.changes)[0].seen

    @property
    def last_build(self) -> float:
        return (self.builds or self.changes)[-1].seen

    @property
    def lost_a_house(self) -> bool:
        """Whether a house left its hex, and too few arrived for that to have been a move."""
        gained = sum(change.gain for change in self.changes)
        has_left = any(change.gain < 0 for change in self.changes) or gained < len(self.builds)
        return has_left and gained < BUILDS

    @property
    def may_be_an_accident(self) -> bool:
        """Whether a house may have been knocked to the next hex, or out of turn, and not put back."""
        left = [change for change in self.changes if change.gain < 0]
        arrived = [change for change in self.changes if change.gain > 0]
        has_slid = any(around(old.hex) & new.hex and old.seen == new.seen for old, new in product(left, arrived))
        return self.is_interrupted or has_slid


def turns_in(first_table: Houses, changes: Sequence[Change]) -> list[SeenTurn]:
    """The turns, in the order in which they began. The last may be unfinished.

    Of those that were first seen together, the one whose player had waited longest comes first.
    """
    lasting = _without_slips(first_table, changes)
    builds, last_houses = _builds(first_table, lasting)
    turns = []
    for colour in dict.fromkeys(change.colour for change in lasting):
        rivals = _Rivals([build for build in builds if build.colour != colour], last_houses)
        own = _grouped([build for build in builds if build.colour == colour], rivals)
        turns += _with_changes(own, [change for change in lasting if change.colour == colour], rivals)
    turns = _joined(sorted(turns, key=lambda turn: (turn.began, turn.previous, turn.last_build)))
    _mark_interruptions(turns, builds)
    return turns


def _mark_interruptions(turns: Sequence[SeenTurn], builds: Sequence[Change]) -> None:
    was_interrupted: dict[str, bool] = {}
    for turn in turns:
        start, end = turn.changes[0].seen, max(change.earliest for change in turn.changes)
        rivals_builds = (build for build in builds if build.colour != turn.colour)
        is_interrupted = any(start <= build.earliest and build.seen <= end for build in rivals_builds)
        turn.is_interrupted = is_interrupted or was_interrupted.get(turn.colour, False)
        was_interrupted[turn.colour] = is_interrupted


class _Rivals(NamedTuple):
    builds: Sequence[Change]
    last_houses: Collection[Change]
    """The builds that emptied a supply. Such a turn is whole, however short."""

    def between(self, start: float, end: float) -> list[Change]:
        return [build for build in self.builds if start < build.seen <= end]

    def had_a_turn(self, start: float, end: float) -> bool:
        """Whether one of them had a whole turn from `start` to `end`."""
        builds = [build for build in self.builds if start <= build.seen <= end]
        counts = Counter(build.colour for build in builds)
        return max(counts.values(), default=0) >= BUILDS or any(build in self.last_houses for build in builds)

    def all_built(self, start: float, end: float) -> bool:
        colours = {build.colour for build in self.builds}
        return colours == {build.colour for build in self.builds if start <= build.seen <= end}


def _without_slips(first_table: Houses, changes: Sequence[Change]) -> list[Change]:
    """Leave out each house that was tried and taken back, or knocked and put back. The briefest go first."""
    by_place: dict[tuple[Hexes, str], list[int]] = {}
    for number, change in enumerate(changes):
        by_place.setdefault((change.hex, change.colour), []).append(number)
    _all_builds, last_houses = _builds(first_table, changes)
    slips: set[int] = set()
    for numbers in by_place.values():
        while pairs := [pair for pair in pairwise(numbers) if _is_a_slip(changes, *pair, last_houses)]:
            briefest = min(pairs, key=lambda pair: changes[pair[1]].seen - changes[pair[0]].seen)
            numbers[:] = (number for number in numbers if number not in briefest)
            slips.update(briefest)
    return [change for number, change in enumerate(changes) if number not in slips]


def _is_a_slip(changes: Sequence[Change], done: int, undone: int, last_houses: Collection[Change]) -> bool:
    """It is if it was undone before a rival had had a turn, or if a house was back before its owner played again."""
    first, last = changes[done], changes[undone]
    start = bisect_left(changes, first.seen, key=lambda change: change.seen)
    meanwhile = changes[start : bisect_right(changes, last.seen, key=lambda change: change.seen)]
    rivals = [change for change in meanwhile if change.colour != first.colour]
    most_gained = max(accumulate((change.gain for change in rivals), initial=0))
    if most_gained < BUILDS and not any(change in last_houses for change in rivals):
        return True
    own = (change for change in meanwhile if change.colour == first.colour and change.seen <= last.earliest)
    return first.gain < 0 and not any(change.gain > 0 for change in own)


def _builds(first_table: Houses, changes: Sequence[Change]) -> tuple[list[Change], list[Change]]:
    """The arrivals that raise a player's number of houses above what it has been, and those that empty a supply."""
    houses, most = Counter(first_table.values()), Counter(first_table.values())
    builds, last_houses = [], []
    for colour, in_a_row in groupby(changes, key=lambda change: change.colour):
        run = list(in_a_row)
        houses[colour] += sum(change.gain for change in run)
        if houses[colour] > most[colour]:
            builds += [change for change in run if change.gain > 0][: houses[colour] - most[colour]]
            most[colour] = houses[colour]
            last_houses += builds[-1:] if most[colour] == SUPPLY else []
    return builds, last_houses


def _grouped(builds: Sequence[Change], rivals: _Rivals) -> list[SeenTurn]:
    """One player's builds, by turn. Those that are too few for a turn join the nearest others, if they can."""
    runs = [[build] for build in builds[:1]]
    for before, build in pairwise(builds):
        if before.seen < build.seen and any(before.seen <= rival.seen <= build.seen for rival in rivals.builds):
            runs.append([])
        runs[-1].append(build)

    def may_be_one_turn(place: int) -> bool:
        first, second = runs[place : place + 2]
        start, end = first[-1].seen, max(build.earliest for build in second)
        if len(first) < BUILDS:  # A short turn may be finished until its player is up again.
            return not (rivals.had_a_turn(start, end) and rivals.all_built(start, end))
        return len(second) < BUILDS and not rivals.had_a_turn(start, end)

    while places := list(filter(may_be_one_turn, range(len(runs) - 1))):
        place = min(places, key=lambda place: len(rivals.between(runs[place][-1].seen, runs[place + 1][0].seen)))
        runs[place] += runs.pop(place + 1)
    return [SeenTurn(run[0].colour, run) for run in runs]


def _with_changes(turns: list[SeenTurn], changes: list[Change], rivals: _Rivals) -> list[SeenTurn]:
    """Give each of one player's changes to one of their turns.

    A change between two turns ends the first, unless it came after the rivals had all built. It may also come before
    the first turn that has builds, or after the last.
    """
    colour = changes[0].colour
    before_the_first, after_the_last = SeenTurn(colour, []), SeenTurn(colour, [])
    for turn in turns:
        turn.changes = [change for change in changes if turn.began <= change.seen <= turn.last_build]
    for earlier, later in pairwise([before_the_first, *turns, after_the_last]):
        start = earlier.last_build if earlier.builds else _LONG_AGO
        end = later.began if later.builds else float("inf")
        later.previous = earlier.began if earlier.builds else _LONG_AGO
        rivals_builds = [build for build in rivals.between(start, end) if build.seen < end]
        for change in changes:
            if start < change.seen < end:
                ends_the_earlier = change.seen <= rivals_builds[-1].earliest if rivals_builds else earlier.builds
                (earlier if ends_the_earlier else later).changes.append(change)
    return [turn for turn in (before_the_first, *turns, after_the_last) if turn.changes]


def _joined(turns: Sequence[SeenTurn]) -> list[SeenTurn]:
    """Nobody has two turns in a row, so those are one. Changes that cancel out within a turn are left out."""
    joined = []
    for colour, in_a_row in groupby(turns, key=lambda turn: turn.colour):
        parts = list(in_a_row)
        left: dict[Hexes, Change] = {}
        for change in sorted((change for part in parts for change in part.changes), key=lambda change: change.seen):
            if left.pop(change.hex, None) is None:
                left[change.hex] = change
        if left:
            joined.append(SeenTurn(colour, [build for part in parts for build in part.builds], list(left.values())))
    return joined
