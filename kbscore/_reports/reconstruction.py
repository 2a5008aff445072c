"""The turns that were worked out from snapshots, as text and as JSON."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

from kbscore._core.game.findings import Finding
from kbscore._core.reconstruct.illegal_turn import IllegalTurn
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._core.validation.assessment import Assessment
from kbscore._language.names import action_name, name_of, notation_of, typed_name
from kbscore._language.problems import Problem
from kbscore._language.text import abridged
from kbscore._language.translate import _

from .documents import Json, score_entry


def document(
    legal: bool | None,
    problems: Sequence[Problem],
    paths: Sequence[str | None],
    turns: Sequence[Json] = (),
    scored: Assessment | None = None,
) -> Json:
    return {
        "legal": legal,
        "turns": list(turns),
        "problems": [_timed(asdict(problem)) for problem in problems],
        "snapshots": list(paths),
        "score": score_entry(scored) if scored else None,
    }


def turn_entry(turn: NewTurn, players: Sequence[str], snapshot: int, time: float | None) -> Json:
    entry = {
        "player": players[turn.record.player],
        "terrain": turn.record.terrain,
        "actions": list(map(notation_of, turn.record.actions)),
        "snapshot": snapshot,
        "card_is_sure": turn.card_is_sure,
        "stands": bool(turn.record.stands),
    }
    return _timed(entry | {"time": time})


def _timed(entry: Json) -> Json:
    """Only what was seen in a video has a time."""
    return {key: value for key, value in entry.items() if key != "time" or value is not None}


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


def what_went_wrong(illegal: IllegalTurn, in_words: Callable[[Finding], str]) -> Iterator[str]:
    """Each rule that the nearest turn breaks, and then that turn. A phone shows only the first lines."""
    actions = [action_name(action) for action in illegal.nearest.actions] if illegal.nearest else []
    for fault in illegal.faults[:1] if illegal.is_one_piece else illegal.faults:
        if fault.action:
            yield _("{action} breaks a rule: {reason}", action=actions[fault.action - 1], reason=in_words(fault))
        else:
            yield in_words(fault)
    if illegal.nearest and actions:
        card = name_of(illegal.nearest.terrain)
        yield _("The nearest turn has the {terrain} card: {actions}.", terrain=card, actions=", ".join(actions))
