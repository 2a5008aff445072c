"""The turns that were worked out from snapshots, as text and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from kbscore._core.game.record import TurnRecord
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._language.names import action_name, name_of, notation_of, typed_name
from kbscore._language.problems import Problem
from kbscore._language.text import abridged
from kbscore._language.translate import _

from .documents import Json


def document(found: Reconstruction | None, problems: Sequence[Problem], first_number: int = 1) -> Json:
    """`found` is None if the input is unusable. `first_number` is the number of the snapshot with index 0."""
    turns = [_turn_entry(turn, found.start.players, first_number) for turn in found.turns] if found else []
    return {"legal": found.legal if found else None, "turns": turns, "problems": list(map(asdict, problems))}


def _turn_entry(turn: NewTurn, players: Sequence[str], first_number: int) -> Json:
    return {
        "player": players[turn.record.player],
        "terrain": turn.record.terrain,
        "actions": list(map(notation_of, turn.record.actions)),
        "snapshot": turn.snapshot + first_number,
        "card_is_sure": turn.card_is_sure,
        "stands": bool(turn.record.stands),
    }


def turn_line(turn: NewTurn, players: Sequence[str]) -> str:
    """The turn as it is written on one line of a log, with a remark if its card is a guess or it is illegal."""
    record = turn.record
    line = " ".join((abridged(players[record.player]), typed_name(record.terrain), *map(action_name, record.actions)))
    if record.stands:
        return _("{turn} (illegal)", turn=line)
    return line if turn.card_is_sure else _("{turn} (another card may also fit)", turn=line)


def legal_verdict(found: Reconstruction) -> str:
    if not found.turns:
        return _("The snapshots all show the same table, so there is no turn to rule on.")
    return _("Legal: some legal turns lead to each snapshot. They need not be the turns that were played.")


def nearest_turn(turn: TurnRecord, fault: Problem) -> Iterator[str]:
    """The nearest attempt at a legal turn, and the rule that it breaks."""
    actions = [action_name(action) for action in turn.actions]
    terrain = name_of(turn.terrain)
    yield _("The nearest turn has the {terrain} card: {actions}.", terrain=terrain, actions=", ".join(actions))
    reason = f"{fault.message} [{fault.rule}]"
    if fault.action:
        yield _("{action} breaks a rule: {reason}", action=actions[fault.action - 1], reason=reason)
    else:
        yield _("It breaks a rule: {reason}", reason=reason)
