"""Keeping a log while the game is played: adding what was just done, and taking it off again."""

from kbscore._core.game.causes import LetStand
from kbscore._core.game.record import Action, Record, TurnRecord

from .replay import Replay


def without_last_action(game: Record) -> tuple[Record, Action | None]:
    """A turn goes with its last action, and `stands` with its last fault. None is for a turn that had none."""
    last = game.turns[-1]
    if len(last.actions) > 1:
        shorter = game.with_last_turn(last := last._replace(actions=last.actions[:-1]))
        faults = (finding for finding in Replay(shorter).findings if isinstance(finding.cause, LetStand))
        if not any(fault.turn == len(game.turns) for fault in faults):
            shorter = shorter.with_last_turn(last._replace(stands=False))
        return shorter, game.turns[-1].actions[-1]
    return game._replace(turns=game.turns[:-1]), next(iter(last.actions), None)


def as_played(game: Record, turn: TurnRecord, *, continues: bool) -> Record:
    """The log with a new turn or, if that `continues` the last one, with its actions and its `stands`."""
    if not continues:
        return game.with_turn(turn)
    last = game.turns[-1]
    reasons = "; ".join(dict.fromkeys(reason for reason in (last.stands, turn.stands) if isinstance(reason, str)))
    return game.with_last_turn(last.with_actions(*turn.actions)._replace(stands=reasons or turn.stands or last.stands))
