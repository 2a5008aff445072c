"""Finding a legal history that passes through every snapshot of a series.

A table does not show whether a turn was over, nor which tiles the players hold. So when the history so far cannot go
on to a snapshot, the search asks what would have had to be true at the snapshot before, and looks for a history in
which it is.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from kbscore._core.game.record import BUILDS
from kbscore._core.game.state import Position

from .best_case import has_a_best_case, is_possible, needed_moments, supposing, with_best_tiles, with_every_tile
from .bridge import DeadEnds, plans
from .budget import Budget, Look
from .history import History
from .moment import ANY_MOMENT, BETWEEN_TURNS, Moment
from .snapshot import Snapshot
from .starts import Start

_STATES_FOR_A_ROUGH_TRY = 600
"""The limit for each earlier history in a rough search."""
_STATES_FOR_A_READING = 20
_STATES_FOR_A_GUESS = 5
"""What it costs to set up a reading of a photo's doubts, or a moment in a turn. Either takes longer than one action."""


class Target(NamedTuple):
    """A table, and the moments at which a history may be there, the likeliest first."""

    snapshot: Snapshot
    moments: Sequence[Moment] = ANY_MOMENT


@dataclass(frozen=True, eq=False)
class Series:
    """The snapshots from a start, and a history through them. Adding a snapshot gives a new series."""

    start: Start
    snapshots: tuple[Snapshot, ...]
    histories: tuple[History, ...]
    """The history as it was at each snapshot."""
    best_cases: tuple[Position, ...]
    dead_ends: DeadEnds = field(default_factory=dict)
    answers: dict[Hashable, bool | None] = field(default_factory=dict)
    """Whether earlier searches found anything. Every series from the same start shares these, and the dead ends."""

    @classmethod
    def begin(cls, start: Start) -> "Series":
        return cls(start, (start.snapshot,), (start.likeliest,), (start.best_case,))

    @property
    def history(self) -> History:
        return self.histories[-1]

    def until(self, count: int) -> "Series":
        """The series of only its first snapshots."""
        snapshots, histories, best_cases = self.snapshots[:count], self.histories[:count], self.best_cases[:count]
        return replace(self, snapshots=snapshots, histories=histories, best_cases=best_cases)

    def through(self, targets: Sequence[Target], budget: Budget) -> Iterator["Series"]:
        """The series with these snapshots added, if some history leads through them. Raises `LimitReached`."""
        series = self
        for target in targets:
            history = next(series.reaching(target, budget), None)
            if history is None:
                return
            series = series.with_history(target.snapshot, history)
        yield series

    def after_whole_turns(self, target: Target, budget: Budget) -> Iterator["Series"]:
        """Like `through`, but only by the likeliest plan from the history so far that ends between two turns."""
        snapshot = target.snapshot.without_doubts
        start = self.history if len(self.snapshots) > 1 else next(self.start.histories(snapshot, budget), self.history)
        for plan in plans(start, snapshot, BETWEEN_TURNS, budget)[:1]:
            if plan.has_repeats and not plan.ends_a_round:
                return
            for history in plan.histories(self.dead_ends, budget):
                yield self.with_history(target.snapshot, history)

    def with_history(self, snapshot: Snapshot, history: History) -> "Series":
        snapshots = (*self.snapshots, snapshot)
        histories = tuple(history.at_each_snapshot()[-len(snapshots) :])
        best_case = with_best_tiles(self.start.game, self.best_cases[-1], snapshot)
        return replace(self, snapshots=snapshots, histories=histories, best_cases=(*self.best_cases, best_case))

    def reaching(self, target: Target, budget: Budget) -> Iterator[History]:
        """The histories that lead through the series and on to the target. Raises `LimitReached`."""
        tried: dict[Hashable, History] = {}
        budget.is_incomplete |= budget.is_rough
        for history in self._candidates(target, budget):
            is_covered = budget.is_rough and any(old.is_about_as_good_as(history) for old in tried.values())
            if is_covered or history.state() in tried:
                continue
            tried[history.state()] = history
            most = _STATES_FOR_A_ROUGH_TRY if budget.is_rough else None
            yield from budget.attempt(partial(self._bridges, history, target), most=most)

    def _candidates(self, target: Target, budget: Budget) -> Iterator[History]:
        """The histories at the last snapshot from which to try, starting with the one so far."""
        if len(self.snapshots) == 1:
            yield from self.start.histories(target.snapshot, budget)
            yield from self._joining_late(target, budget)
            return
        yield self.history
        if has_a_best_case(self.start.likeliest.position) and not budget.is_rough:
            first, *others, last = self.history.seats(len(self.start.game.players))
            for _position, need in self._needs(target, [first, last, *others], budget):
                yield from budget.attempt(partial(self._meeting, need), share=0.5)
        else:
            near_rounds = (Moment(True, len(self.start.game.players) - 1), Moment(False, 0))
            moments = near_rounds if budget.limits.look is Look.NEAR_ROUNDS else ANY_MOMENT
            yield from self.until(len(self.snapshots) - 1).reaching(Target(self.snapshots[-1], moments), budget)

    def _joining_late(self, target: Target, budget: Budget) -> Iterator[History]:
        """The histories in which the first snapshot was taken during a turn, if it may have been."""
        start = self.start
        if start.may_be_playing and not has_a_best_case(self.start.likeliest.position):
            budget.is_incomplete = True
        # Once someone has used all their houses, the players before them have had their last turn.
        players = [player for player in start.may_be_playing if player >= (start.best_case.finisher or 0)]
        for position, needed in self._needs(target, players, budget):
            [moment] = needed.moments
            if not moment.between_turns and (start.card is None or moment.card in (None, start.card)):
                moment = moment._replace(card=moment.card or start.card)
                history = supposing(start.game, position, with_every_tile(position, moment))
                before_gap = start.history or start.before_gap
                yield replace(history, snapshot=start.index, before_gap=before_gap, joined_late=True)

    def _bridges(self, start: History, target: Target, budget: Budget) -> Iterator[History]:
        for moment in target.moments:
            for snapshot in target.snapshot.likeliest_first():
                for plan in plans(start, snapshot, moment, budget):
                    yield from budget.attempt(partial(plan.histories, self.dead_ends))

    def _needs(self, target: Target, players: Sequence[int], budget: Budget) -> Iterator[tuple[Position, Target]]:
        """What might have been true at the last snapshot, and would then lead to the target in the best case.

        Every history that leads there meets one of these needs.
        """
        game, snapshot = self.start.game, self.snapshots[-1]
        for reading in snapshot.every_reading() if players else ():
            budget.spend(_STATES_FOR_A_READING)
            position = self.best_cases[-1]
            if snapshot.doubts:
                if not is_possible(game, reading):
                    continue
                before = self.best_cases[-2] if len(self.snapshots) > 1 else position
                position = with_best_tiles(game, before, reading)
            helps, may_be = partial(self._may_help, position, target, budget), partial(self._may_be, reading, budget)
            for player in players:
                for moment in needed_moments(position, player, helps, may_be):
                    yield position, Target(reading, [moment])

    def _may_help(self, position: Position, target: Target, budget: Budget, moment: Moment) -> bool:
        """Whether the target may be reached from this moment, with the best tiles."""
        budget.spend(_STATES_FOR_A_GUESS)
        supposed = supposing(self.start.game, position, moment)
        # If a moment with any card cannot be settled quickly, it is tried again with each card.
        is_broad = moment.card is None and moment.builds not in (None, BUILDS)
        question = (supposed.state(), target.snapshot, *target.moments)
        if self.answers.get(question) is None:
            search = partial(self._bridges, supposed, target)
            self.answers[question] = budget.part(0.05 if is_broad else 0.4).finds(search)
        if self.answers[question] is None and not (budget.is_thorough or is_broad):
            budget.is_incomplete = True
            return False
        return self.answers[question] is not False

    def _may_be(self, reading: Snapshot, budget: Budget, moment: Moment) -> bool:
        """Whether some history may be at this moment of the last snapshot. Only a proof needs to ask."""
        if len(self.snapshots) == 1 or not budget.is_thorough:
            return True
        need = Target(reading, [moment])
        if self.answers.get(self._question(need)):
            return True
        return budget.part(0.4).finds(partial(self._meeting, need)) is not False

    def _meeting(self, need: Target, budget: Budget) -> Iterator[History]:
        """The histories at the last snapshot that meet a need."""
        question = self._question(need)
        if self.answers.get(question) is False:
            return
        for history in self.until(len(self.snapshots) - 1).reaching(need, budget):
            self.answers[question] = True
            yield history
        if not budget.is_incomplete:
            self.answers.setdefault(question, False)

    def _question(self, need: Target) -> Hashable:
        return self.start, self.snapshots, need.snapshot, *need.moments
