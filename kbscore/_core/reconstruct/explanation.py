"""Following a plan to a snapshot that no legal history reaches, and ruling on each turn that cannot be legal."""

from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.game.causes import GameOver, OutOfTurn
from kbscore._core.play.search import Node

from .bridge import DeadEnds, Plan
from .budget import UNLIMITED, Budget
from .history import History
from .illegal_turn import IllegalTurn, WrongMoment, at_the_wrong_moment, unexplained, with_the_nearest_turn
from .moment import BETWEEN_TURNS
from .nearest import cost_of
from .snapshot import Snapshot


class Explanation(NamedTuple):
    snapshot: Snapshot
    illegal: list[IllegalTurn]
    before: History
    """The legal turns before the first illegal one."""
    after: History | None
    """The history at the snapshot, with the illegal turns let stand. It is None if no turns can lead there."""
    is_at_most_a_round: bool
    goes_on: bool = True
    """Whether legal turns lead from there to the later snapshots."""

    @property
    def mistakes(self) -> int:
        """How many turns it takes to be illegal, counting one for a game that cannot go on."""
        return len(self.illegal) + (not self.goes_on)

    @property
    def is_one_piece(self) -> bool:
        return self.mistakes == 1 and self.illegal[0].is_one_piece

    @property
    def is_one_misplaced_piece(self) -> bool:
        """As opposed to one piece too many or too few."""
        return self.is_one_piece and self.illegal[0].faults[0].rule != "build-count"

    @property
    def snapshots_in_turns(self) -> int:
        """How many snapshots it needs to have been taken during a turn."""
        return sum(history.in_a_turn for history in (self.after or self.before).at_each_snapshot()[1:])

    @property
    def unlikeliness(self) -> tuple[int, bool, int, int]:
        cost = sum(cost_of(turn.faults) for turn in self.illegal)
        return self.mistakes, not self.is_one_piece, self.snapshots_in_turns, cost


def followed(plan: Plan, tables: dict[int, Snapshot], dead_ends: DeadEnds, budget: Budget) -> Iterator[Explanation]:
    """Play the plan's turns, each as a legal one or else as the nearest, and yield the result if one is illegal."""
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
    if illegal:
        yield Explanation(snapshot, illegal, before, after, len(turns) <= len(start.start.players))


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
