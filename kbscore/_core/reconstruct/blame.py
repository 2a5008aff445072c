"""Saying whose turn is illegal, and what went wrong in it, once the search has shown that no legal history exists.

The smallest mistake comes first: one piece of one player, then the turns of one player, and then those of several.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each
from kbscore._core.game.causes import GameOver, OutOfTurn
from kbscore._core.game.record import Reading
from kbscore._core.play.search import Node

from .bridge import DeadEnds, Plan
from .budget import UNLIMITED, Budget, LimitReached
from .history import FoundTurn, History
from .illegal_turn import IllegalTurn, WrongMoment, at_the_wrong_moment, unexplained, with_the_nearest_turn
from .moment import BETWEEN_TURNS, IN_A_TURN, Moment
from .nearest import cost_of
from .series_search import Series, Target
from .snapshot import Snapshot, pieces_in, reading_of
from .starts import passed_over

_SIDE_SEARCH = 6_000
"""The states that each search for an explanation may visit. The verdict does not depend on them."""
_WHOLE_TURNS = 12
"""Excusing this many pieces amounts to not looking at a player."""


class Explanation(NamedTuple):
    illegal: list[IllegalTurn]
    before: History
    """The legal turns before the first illegal one."""
    after: History | None
    """The history at the snapshot, with the illegal turns let stand. It is None if no turns can lead there."""
    is_at_most_a_round: bool


def explain(series: Series, target: Target, states: int) -> Explanation | None:
    """The explanation with the fewest illegal turns. It is None if no turn could be shown to be illegal."""
    found = []
    for plan, tables in _likely_plans(series, target):
        with suppress(LimitReached):
            explanation = _followed(plan, tables, series.dead_ends, Budget.of(states))
            if len(explanation.illegal) == 1:
                return explanation
            if explanation.illegal:
                found.append(explanation)
    return min(found, key=_unlikeliness, default=None)


def _unlikeliness(explanation: Explanation) -> tuple[int, int]:
    return len(explanation.illegal), sum(cost_of(turn.faults) for turn in explanation.illegal)


def _likely_plans(series: Series, target: Target) -> Iterator[tuple[Plan, dict[int, Snapshot]]]:
    """Who may have had which turns. With each plan come the tables after those turns, as far as they are known."""
    snapshot = target.snapshot
    players = series.history.seats(len(series.start.game.players))
    changed = [player for player in players if any(snapshot.differences(series.history.position, player))]
    excuses = [{player: pieces} for pieces in (1, _WHOLE_TURNS) for player in changed]
    excuses.append(dict.fromkeys(changed, 1))
    excuses += [dict.fromkeys(changed[-count:], _WHOLE_TURNS) for count in range(2, len(changed))]
    for excused in excuses:
        lenient = Target(replace(snapshot, excused=excused), target.moments)
        history = Budget.of(_SIDE_SEARCH, detours=3).first(partial(series.reaching, lenient))
        if history and history.earlier:
            start = history.earlier
            turns = history.all_turns[len(start.turns) :]
            moment = IN_A_TURN if history.actions else BETWEEN_TURNS
            yield _plan(start, snapshot, start.seats(len(turns)), moment), _tables_in_between(history, turns, snapshot)
    starts = [series.history]
    if len(series.snapshots) == 1:
        starts = list(islice(series.start.histories(snapshot, Budget.of(_SIDE_SEARCH)), len(players)))
    for start in starts:
        if passed_over(start, snapshot) == passed_over(starts[0], snapshot):
            yield _plan(start, snapshot, start.seats(1 if start.in_a_turn else 0), BETWEEN_TURNS), {}


def _plan(start: History, snapshot: Snapshot, seats: list[int], moment: Moment) -> Plan:
    """The plan with a turn for every player whose pieces changed, and with no new turn for the others."""
    players = start.seats(len(start.start.players))
    changed = [player for player in players if any(snapshot.differences(start.position, player))]
    kept = [seat for turn, seat in enumerate(seats) if seat in changed or (start.in_a_turn and not turn)]
    added = [player for player in changed if player not in kept]
    return Plan(start, snapshot, [*kept, *added], BETWEEN_TURNS if added else moment)


def _followed(plan: Plan, tables: dict[int, Snapshot], dead_ends: DeadEnds, budget: Budget) -> Explanation:
    """Play the plan's turns, each as a legal one if it can be, and otherwise as the nearest. Raises `LimitReached`."""
    start = before = plan.start
    snapshot, illegal = plan.snapshot, list[IllegalTurn]()
    while plan.seats:
        history, player = plan.start, plan.seats[0]
        if not (history.in_a_turn or any(snapshot.differences(history.position, player))):
            plan = Plan(history, snapshot, plan.seats[1:], plan.moment)  # A sword has explained the change.
            continue
        plan = Plan(history.passed_to(player), snapshot, plan.seats, plan.moment)
        turn, ruling = _first_turn(plan, tables, _wrong_moment(history, player), dead_ends, budget)
        plan = plan.after(turn or plan.start.nodes[0], stands=ruling is not None)
        if ruling:
            illegal.append(ruling)
        elif not illegal:
            before = plan.start

    end, turns = plan.start, plan.start.all_turns[len(start.turns) :]
    if not illegal and not snapshot.shows(end.position):
        # The players' own pieces fit, so it is the walls that do not, or a hex in doubt that must be occupied.
        new, gone = snapshot.differences(end.position, None)
        last_to_play = turns[-1].record.player if turns else start.player
        illegal.append(unexplained(start.snapshot + 1, last_to_play, new if new or gone else snapshot.doubted, gone))
    after = end.arrived_from(start) if snapshot.shows(end.position) else None
    return Explanation(illegal, before, after, len(turns) <= len(start.start.players))


def _first_turn(
    plan: Plan, tables: dict[int, Snapshot], wrong_moment: WrongMoment | None, dead_ends: DeadEnds, budget: Budget
) -> tuple[Node | None, IllegalTurn | None]:
    """The turn to record, if there is one, and the ruling on it, if it is illegal. Raises `LimitReached`."""
    history = plan.start
    if history.player in plan.seats[1:] and history.number in tables:
        plan = Plan(history, tables[history.number], [history.player], BETWEEN_TURNS)
    is_ruled_out = len(plan.seats) == 1 and dead_ends.get(plan.key) == UNLIMITED
    if not is_ruled_out and (legal := next(plan.next_turns(budget), None)):
        return legal, at_the_wrong_moment(plan, legal, wrong_moment) if wrong_moment else None
    ruling, nearest = with_the_nearest_turn(plan, wrong_moment)
    return nearest, ruling


def _wrong_moment(history: History, player: int) -> WrongMoment | None:
    if history.is_over:
        return GameOver(history.position.finisher or 0)
    return None if player == history.player else OutOfTurn(history.player)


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
