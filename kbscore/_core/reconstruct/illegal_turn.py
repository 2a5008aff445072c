"""The ruling on one turn that cannot be legal: whose it is, and what most likely went wrong in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import GameOver, NoLegalTurn, OtherSettingFits, OutOfTurn
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import TurnRecord
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.search import Node

from .bridge import Plan
from .budget import Budget, Limits
from .moment import BETWEEN_TURNS, Moment
from .nearest import count_of, nearest_turn

_STATES_FOR_THE_OTHER_SETTING = 6_000

WrongMoment = GameOver | OutOfTurn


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
    def is_one_piece(self) -> bool:
        """Whether one piece accounts for all the faults."""
        cause = self.verdict.cause
        return count_of(self.faults) == 1 or (isinstance(cause, NoLegalTurn) and bool(cause.misplaced))

    @property
    def legal_hexes(self) -> Hexes:
        """Where the first faulty action could have gone."""
        return union(fault.legal or 0 for fault in self.faults[:1])


def unexplained(snapshot: int, player: int, new: Hexes, gone: Hexes) -> IllegalTurn:
    return IllegalTurn(snapshot, Finding(NoLegalTurn(new, gone), player), new | gone)


def at_the_wrong_moment(plan: Plan, turn: Node, cause: WrongMoment) -> IllegalTurn:
    """For a turn whose actions are all legal. If it came too early, the player who was passed over is to blame."""
    ruling = _on_the_changes(plan)._replace(nearest=turn.record, faults=_placed([Finding(cause)], plan))
    if isinstance(cause, OutOfTurn):
        return ruling._replace(verdict=Finding(NoLegalTurn(0, 0), cause.expected))
    return ruling


def with_the_nearest_turn(plan: Plan, wrong_moment: WrongMoment | None) -> tuple[IllegalTurn, Node | None]:
    """The ruling on a plan's first turn, whose actions cannot all be legal, and the turn to record if there is one."""
    history, ruling = plan.start, _on_the_changes(plan)
    too_late = [Finding(wrong_moment)] if isinstance(wrong_moment, GameOver) else []  # That rule is cited first.
    moment = plan.moment if len(plan.seats) == 1 else BETWEEN_TURNS
    nearest = nearest_turn(history.nodes, plan.snapshot, moment)
    if nearest is None:
        return ruling._replace(faults=_placed(too_late, plan)), None
    if not nearest.faults:  # The player's own pieces can be explained, so it is their walls that cannot.
        return unexplained(ruling.snapshot, history.player, *plan.snapshot.differences(history.position, None)), None

    faults = _placed([*too_late, *nearest.faults], plan)
    action = nearest.turn.actions[faults[0].action - 1] if faults[0].action else None
    if isinstance(action, Placement):
        if nearest.instead and len(faults) > 1:
            ruling = _on_the_changes(plan, misplaced=action.target, instead=nearest.instead)
        ruling = ruling._replace(disputed=action.source | action.target)
    notes = list(_other_setting(plan, moment))
    return ruling._replace(nearest=nearest.turn.record, faults=faults, notes=notes), nearest.turn


def _on_the_changes(plan: Plan, misplaced: Hexes = 0, instead: Hexes = 0) -> IllegalTurn:
    history = plan.start
    new, gone = plan.snapshot.without_doubts.differences(history.position, history.player)
    first, *other_cards = history.opening.nodes
    cause = NoLegalTurn(new, gone, None if other_cards else first.card, misplaced, instead)
    return IllegalTurn(history.snapshot + 1, Finding(cause, history.player), new | gone)


def _placed(faults: Sequence[Finding], plan: Plan) -> list[Finding]:
    return [fault._replace(player=plan.start.player, turn=plan.start.number) for fault in faults]


def _other_setting(plan: Plan, moment: Moment) -> Iterator[Finding]:
    """A note if the plan's first turn is legal with the other setting of `duplicate_tiles`."""
    history, position = plan.start, plan.start.position
    held = position.board.tiles_at(position.held[history.player])
    if len(set(held)) == len(held):
        return
    other = history.opening.nodes[0].position.with_other_setting("duplicate_tiles")
    opening = OpenTurn(tuple(node._replace(position=other) for node in history.opening.nodes))
    other_plan = Plan(replace(history, opening=opening), plan.snapshot, [history.player], moment)
    if Budget(Limits(_STATES_FOR_THE_OTHER_SETTING)).finds(other_plan.next_turns):
        yield Finding(OtherSettingFits(position.options), history.player)
