"""Keeping a log while the game is played: adding what was just done, and taking it off again."""

from .game import Action, Record, TurnRecord


def without_last_action(game: Record) -> tuple[Record, Action | None]:
    """A turn goes with its last action. None is for a turn that had none."""
    last = game.turns[-1]
    if len(last.actions) > 1:
        return game.with_last_turn(last._replace(actions=last.actions[:-1])), last.actions[-1]
    return game._replace(turns=game.turns[:-1]), next(iter(last.actions), None)


def as_played(game: Record, turn: TurnRecord, *, continues: bool) -> Record:
    """The log with a new turn or, if that `continues` the last one, with its actions and its `stands`."""
    if not continues:
        return game.with_turn(turn)
    last = game.turns[-1]
    return game.with_last_turn(last.with_actions(*turn.actions)._replace(stands=turn.stands or last.stands))
