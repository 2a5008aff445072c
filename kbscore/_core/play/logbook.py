"""Keeping a log while the game is played: adding what was just done, and taking it off again."""

from kbscore._core.game.actions import Action
from kbscore._core.game.causes import LetStand
from kbscore._core.game.record import Record, TurnRecord

from .replay import Replay


def without_last_action(game: Record) -> tuple[Record, Action | None]:
    """The log without its last action, and that action. It is None if the last turn had no actions.

    `stands` is removed along with the last fault that it excused, and a turn along with its only action. A turn that
    was let stand for being short keeps its `stands`, even if no action is left.
    """
    last = game.turns[-1]
    without_the_turn = game.with_turns(game.turns[:-1])
    if not last.actions:
        return without_the_turn, None
    shorter = last._replace(actions=last.actions[:-1])
    excused_a_fault = _last_turn_has_a_fault(game)
    if not shorter.actions and (excused_a_fault or not last.stands):
        return without_the_turn, last.actions[-1]
    if excused_a_fault and not _last_turn_has_a_fault(game.with_last_turn(shorter)):
        shorter = shorter._replace(stands=False)
    return game.with_last_turn(shorter), last.actions[-1]


def _last_turn_has_a_fault(game: Record) -> bool:
    """Whether its `stands` excuses a broken rule. Having too few builds does not count, since it may still go on."""
    findings = Replay(game).findings
    return any(isinstance(finding.cause, LetStand) and finding.turn == len(game.turns) for finding in findings)


def as_played(game: Record, turn: TurnRecord, *, continues: bool) -> Record:
    """The log with a new turn. If that `continues` the last turn, that one gets its actions and its `stands`."""
    if not continues:
        return game.with_turn(turn)
    last = game.turns[-1]
    reasons = dict.fromkeys(reason for reason in (last.stands, turn.stands) if isinstance(reason, str))
    stands = "; ".join(reasons) or turn.stands or last.stands
    return game.with_last_turn(last.with_actions(*turn.actions)._replace(stands=stands))
