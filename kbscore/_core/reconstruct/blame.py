"""Saying whose turn is illegal, and what went wrong in it, once the search has shown that no legal history exists.

The smallest mistake comes first: one piece of one player, then the turns of one player, and then those of several.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest

from kbscore._core.board.hexes import Hexes, each
from kbscore._core.game.record import Reading

from .bridge import Plan
from .budget import Budget, Limits, Search
from .explanation import Explanation, followed
from .history import FoundTurn, History
from .moment import BETWEEN_TURNS, IN_A_TURN, Moment
from .series_search import Series, Target
from .snapshot import Snapshot, pieces_in, reading_of
from .starts import Start, changed_players, passed_over

_SIDE_SEARCH = 6_000
"""The states that each search for an explanation may visit. The verdict does not depend on them."""
_STATES_FOR_A_SECOND_LOOK = 60_000
_EARLIER_SUSPECTS = 4
"""How many of the latest snapshots that were taken during a turn may turn out to show the fault."""
_ANY_NUMBER = 12
"""Excusing this many pieces amounts to not looking at a player."""


def explain(series: Series, targets: Sequence[Target], states: int) -> Explanation | None:
    """Why the series cannot reach the first of the targets. The others show which explanation lets the game go on.

    It is None if it cannot be shown who is to blame.
    """
    # The fault may lie in an earlier snapshot, which passed only as one that was taken during a turn.
    in_a_turn = [place for place, history in enumerate(series.histories) if place and history.in_a_turn]
    for place in in_a_turn[-_EARLIER_SUSPECTS:]:
        since = [Target(series.snapshots[place], [BETWEEN_TURNS]), *map(Target, series.snapshots[place + 1 :])]
        blame = _Blame(series.until(place), [*since, *targets], min(states, _SIDE_SEARCH))
        if (earlier := blame.if_excused({series.histories[place].player: 1})) and earlier.is_one_piece:
            return earlier
    return _Blame(series, targets, states).likeliest()


class _Blame:
    def __init__(self, series: Series, targets: Sequence[Target], states: int) -> None:
        self._series, self._states = series, states
        self._target, *self._later = targets
        self._snapshot = self._target.snapshot
        self._followed: dict[Hashable, Explanation | None] = {}

    def likeliest(self) -> Explanation | None:
        found: list[Explanation] = []
        for explanations in self._explanations():
            for explanation in filter(None, explanations):
                if explanation.is_one_piece and not explanation.snapshots_in_turns:
                    return explanation
                found.append(explanation)
            if any(explanation.is_one_piece for explanation in found):
                break
        best = min(found, key=lambda explanation: explanation.unlikeliness, default=None)
        return best and self._sparing_the_first(best)

    def if_excused(self, excused: Mapping[int, int]) -> Explanation | None:
        """The explanation that comes of a legal history in which these players may have so many pieces wrong."""
        history = Budget(Limits.likely(_SIDE_SEARCH)).first(self._lenient_search(excused))
        return self._along(history) if history else None

    def _explanations(self) -> Iterator[Iterable[Explanation | None]]:
        """In groups, from the smallest mistakes to the largest."""
        history, snapshot = self._series.history, self._snapshot
        changed = changed_players(history, snapshot)
        for pieces in (1, _ANY_NUMBER):
            yield map(self.if_excused, [{player: pieces} for player in changed])
        yield [self.if_excused(dict.fromkeys(changed, 1))]

        # Failing those, each player whose pieces changed has had one turn.
        starts = [history]
        if len(self._series.snapshots) == 1:
            every_start = self._series.start.histories(snapshot, Budget(Limits(_SIDE_SEARCH)))
            starts = list(islice(every_start, len(history.start.players)))
        for start in starts:
            if passed_over(start, snapshot) == passed_over(starts[0], snapshot):
                seats = start.seats(1 if start.in_a_turn else 0)
                yield [self._follow(_plan(start, snapshot, seats, BETWEEN_TURNS), {})]

    def _sparing_the_first(self, explanation: Explanation) -> Explanation | None:
        """Of several players, the first is accused only if the faults of the others cannot be the only ones."""
        first, *others = dict.fromkeys(turn.verdict.player or 0 for turn in explanation.illegal)
        if not others:
            return explanation
        budget = Budget(Limits(min(self._states, _STATES_FOR_A_SECOND_LOOK)))
        if history := budget.first(self._lenient_search(dict.fromkeys(others, _ANY_NUMBER))):
            other = self._along(history)
            return other if other and other.illegal[0].verdict.player != first else explanation
        return None if budget.is_incomplete else explanation

    def _lenient_search(self, excused: Mapping[int, int]) -> Search[History]:
        return partial(self._series.reaching, Target(replace(self._snapshot, excused=excused), self._target.moments))

    def _along(self, history: History) -> Explanation | None:
        """The explanation with the same turns as a history that nearly fits."""
        start = history.earlier
        assert start is not None
        turns = history.all_turns[len(start.turns) :]
        plan = _plan(start, self._snapshot, start.seats(len(turns)), IN_A_TURN if history.actions else BETWEEN_TURNS)
        return self._follow(plan, _tables_in_between(history, turns, self._snapshot))

    def _follow(self, plan: Plan, tables: dict[int, Snapshot]) -> Explanation | None:
        key = (plan.key, *(tuple(table.pieces.items()) for table in tables.values() if plan.has_repeats))
        if key not in self._followed:
            explanation = Budget(Limits(self._states)).first(partial(followed, plan, tables, self._series.dead_ends))
            self._followed[key] = explanation and explanation._replace(goes_on=self._goes_on(explanation))
        return self._followed[key]

    def _goes_on(self, explanation: Explanation) -> bool:
        if not (self._later and explanation.after):
            return not self._later
        series = Series.begin(Start.after(explanation.after, self._snapshot, may_be_playing=()))
        return bool(Budget(Limits.likely(_SIDE_SEARCH)).finds(partial(series.through, self._later)))


def _plan(start: History, snapshot: Snapshot, seats: list[int], moment: Moment) -> Plan:
    """The plan with a turn for every player whose pieces changed, and with no new turn for the others."""
    changed = changed_players(start, snapshot)
    kept = [seat for turn, seat in enumerate(seats) if seat in changed or (start.in_a_turn and not turn)]
    added = [player for player in changed if player not in kept]
    return Plan(start, snapshot, [*kept, *added], BETWEEN_TURNS if added else moment)


def _tables_in_between(history: History, turns: Sequence[FoundTurn], snapshot: Snapshot) -> dict[int, Snapshot]:
    """The table after each turn of a history that nearly fits, by turn. No snapshot shows these.

    A piece that the history leaves astray for good is put where the snapshot has it.
    """
    corrections: dict[Hexes, Hexes] = {}
    for player in range(len(history.start.players)):
        missing, strays = snapshot.differences(history.position, player)
        corrections |= zip_longest(each(strays), islice(each(missing), strays.bit_count()), fillvalue=0)
    tables = {}
    for turn in turns:
        pieces, player = pieces_in(turn.end.position), turn.record.player
        placed = turn.end.position.settlements[player] & ~turns[0].opening.nodes[0].position.settlements[player]
        readings: dict[Hexes, Reading] = {}
        for stray, right in corrections.items():
            if stray & placed:
                readings |= {stray: None, right: reading_of(pieces, stray)}
        tables[turn.end.turn.number] = Snapshot(pieces).read_as(readings)
    return tables
