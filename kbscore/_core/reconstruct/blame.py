"""Saying whose turn is illegal, and what went wrong in it, once the search has shown that no legal history exists.

The smallest mistake comes first: one piece of one player, then the turns of one player, and then those of several.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import GameOver, NoLegalTurn, OtherSettingFits, OutOfTurn
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Reading, TurnRecord
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.search import Node

from .bridge import Plan
from .budget import Budget, LimitReached
from .history import FoundTurn, History
from .moment import BETWEEN_TURNS, IN_A_TURN, Moment
from .nearest import cost_of, nearest_turn
from .series_search import Series, Target
from .snapshot import Snapshot, pieces_in, reading_of
from .starts import passed_over

_SIDE_SEARCH = 6_000
"""The states that each search for an explanation may visit. The verdict does not depend on them."""
_WHOLE_TURNS = 12
"""Excusing this many pieces amounts to not looking at a player."""


class IllegalTurn(NamedTuple):
    snapshot: int
    """The index of the snapshot that cannot be reached."""
    verdict: Finding
    """Who is to blame, and which of their pieces changed."""
    disputed: Hexes
    """The hexes of the first faulty action or, if there is none, all the hexes that changed."""
    nearest: TurnRecord | None = None
    """The turn that comes nearest to a legal one. It is None if no turn can lead to the snapshot at all."""
    faults: Sequence[Finding] = ()
    """The rules that the nearest turn breaks."""
    notes: Sequence[Finding] = ()

    @property
    def legal_hexes(self) -> Hexes:
        """Where the first faulty action could have gone."""
        return union(fault.legal or 0 for fault in self.faults[:1])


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
            explanation = _followed(plan, tables, Budget.of(states))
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
    for excused in (*excuses, dict.fromkeys(changed, 1)):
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


def _followed(plan: Plan, tables: dict[int, Snapshot], budget: Budget) -> Explanation:
    """Play the plan's turns, each as a legal one if it can be, and otherwise as the nearest. Raises `LimitReached`."""
    start = before = plan.start
    snapshot, illegal = plan.snapshot, list[IllegalTurn]()
    while plan.seats:
        history, player = plan.start, plan.seats[0]
        if not (history.in_a_turn or any(snapshot.differences(history.position, player))):
            plan = Plan(history, snapshot, plan.seats[1:], plan.moment)  # A sword has explained the change.
            continue
        wrong_moment = _wrong_moment(history, player)
        plan = Plan(history.passed_to(player), snapshot, plan.seats, plan.moment)
        table, turn = _legal_turn(plan, tables.get(history.number), budget)
        if turn is None or wrong_moment:
            verdict, turn = _illegal_turn(plan, table, turn, wrong_moment)
            illegal.append(verdict._replace(snapshot=start.snapshot + 1))
            plan = plan.after(turn or plan.start.nodes[0], stands=True)
        else:
            plan = plan.after(turn)
        if not illegal:
            before = plan.start
    end = plan.start
    if not illegal and not snapshot.shows(end.position):  # The players' own pieces fit, so it is the walls that do not.
        new, gone = snapshot.differences(end.position, None)
        changes = NoLegalTurn(new, gone) if new or gone else NoLegalTurn(snapshot.doubted, 0)
        last_to_play = end.all_turns[-1].record.player if len(end.all_turns) > len(start.turns) else start.player
        illegal.append(IllegalTurn(start.snapshot + 1, Finding(changes, last_to_play), changes.new | changes.gone))
    after = end.arrived_from(start) if snapshot.shows(end.position) else None
    return Explanation(illegal, before, after, len(end.all_turns) - len(start.turns) <= len(start.start.players))


def _wrong_moment(history: History, player: int) -> GameOver | OutOfTurn | None:
    if history.is_over:
        return GameOver(history.position.finisher or 0)
    return None if player == history.player else OutOfTurn(history.player)


def _legal_turn(plan: Plan, table: Snapshot | None, budget: Budget) -> tuple[Snapshot, Node | None]:
    """The table that the plan's first turn must lead to, and a legal turn that does, if there is one."""
    player = plan.seats[0]
    if table and player in plan.seats[1:]:
        plan = Plan(plan.start, table, [player], BETWEEN_TURNS)
    return plan.snapshot, next(plan.next_turns(budget), None)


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


def _illegal_turn(
    plan: Plan, table: Snapshot, legal: Node | None, wrong_moment: GameOver | OutOfTurn | None
) -> tuple[IllegalTurn, Node | None]:
    """The ruling on the plan's first turn, and the turn to record. It has `legal` actions if only its time is wrong."""
    history, player = plan.start, plan.seats[0]
    new, gone = table.without_doubts.differences(history.position, player)
    cards = [node.card for node in history.opening.nodes]
    changes = NoLegalTurn(new, gone, cards[0] if len(cards) == 1 else None)
    ruling = IllegalTurn(0, Finding(changes, player), new | gone)

    def in_turn(faults: Sequence[Finding]) -> list[Finding]:
        return [fault._replace(player=player, turn=history.number) for fault in faults]

    too_late = [Finding(wrong_moment)] if isinstance(wrong_moment, GameOver) else []
    if legal and isinstance(wrong_moment, OutOfTurn):  # The player who was passed over is to blame.
        verdict = Finding(NoLegalTurn(0, 0), wrong_moment.expected)
        return ruling._replace(verdict=verdict, nearest=legal.record, faults=in_turn([Finding(wrong_moment)])), legal
    if legal:
        return ruling._replace(nearest=legal.record, faults=in_turn(too_late)), legal

    moment = plan.moment if len(plan.seats) == 1 else BETWEEN_TURNS
    nearest = nearest_turn(history.nodes, table, moment)
    if nearest is None:
        return ruling._replace(faults=in_turn(too_late)), None
    if not nearest.faults:  # The player's own pieces can be explained, so it is their walls that cannot.
        new, gone = table.differences(history.position, None)
        return IllegalTurn(0, Finding(NoLegalTurn(new, gone), player), new | gone), None
    faults = in_turn([*too_late, *nearest.faults])
    ruling = ruling._replace(
        nearest=nearest.turn.record, faults=faults, notes=list(_other_setting(plan, table, moment))
    )
    action = nearest.turn.actions[faults[0].action - 1] if faults[0].action else None
    if isinstance(action, Placement):
        ruling = ruling._replace(disputed=action.source | action.target)
        if nearest.instead and len(faults) > 1:
            changes = NoLegalTurn(new, gone, changes.card, action.target, nearest.instead)
            ruling = ruling._replace(verdict=Finding(changes, player))
    return ruling, nearest.turn


def _other_setting(plan: Plan, table: Snapshot, moment: Moment) -> Iterator[Finding]:
    """A note if the plan's first turn is legal with the other setting of `duplicate_tiles`."""
    history, player = plan.start, plan.seats[0]
    held = history.position.board.tiles_at(history.position.held[player])
    if len(set(held)) < len(held):
        nodes = (
            node._replace(position=node.position.with_other_setting("duplicate_tiles"))
            for node in history.opening.nodes
        )
        other_table = replace(history, opening=OpenTurn(tuple(nodes)))
        if Budget.of(_SIDE_SEARCH).finds(Plan(other_table, table, [player], moment).next_turns):
            yield Finding(OtherSettingFits(history.position.options), player)
