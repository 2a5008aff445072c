"""Changing a log. An action is added only if the referee allows it, or the table let it stand."""

from kbscore._core.board import hexes
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Action, Placement, Redraw
from kbscore._core.game.record import UNKNOWN_CARD, TurnRecord
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of, with_exact_tile
from kbscore._core.setup.contents import is_refereed
from kbscore._editor.calls.selected_action import SelectedAction
from kbscore._editor.calls.verdict import hexes_of
from kbscore._editor.draft import as_shown, log_changes, what_was_removed
from kbscore._editor.request import BadRequest, Fields
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import _
from kbscore._reports.documents import Json

from .recording import Recording


def edit_log(recording: Recording, edit: Fields) -> Json:
    """Answer with the changed turns, with a new meaning for the next tap, or with the reason for refusing the edit."""
    game = recording.game
    if not is_refereed(game.board):
        return {"refusal": _(NOT_REFEREED)}
    player = edit.player(game)
    card = UNKNOWN_CARD if edit.values.get("terrain") == UNKNOWN_CARD else edit.terrain(game)
    match edit.need("kind", str):
        case "tap" if not recording.point.turn:
            return {"refusal": _("Choose the card first.")}
        case "tap" if edit.hex("hex"):
            return _tap(recording, edit.hex("hex"), stands=bool(edit.get("stands", bool)))
        case "stands":
            return _replace_turn(recording, recording.turn._replace(stands=not recording.turn.stands))
        case "selected":
            return _select(recording, SelectedAction.read(edit.part("selected"), game.board))
        case "redraw" if card and card != UNKNOWN_CARD:
            replaces_a_card = isinstance(recording.corrected, Redraw)
            return _play(recording._replace(inserting=not replaces_a_card), Redraw(card))
        case "begin" if card and player is not None:
            return _begin_turn(recording, TurnRecord(player, card))
        case "card" if card:
            return _replace_turn(recording, recording.turn._replace(terrain=card))
        case "player" if player is not None:
            return _replace_turn(recording, recording.turn._replace(player=player))
        case "back":
            return _take_back(recording)
    raise BadRequest


def _select(recording: Recording, selected: SelectedAction) -> Json:
    if selected.needs_no_hex:
        return _play(recording, Placement(0, selected.tile))
    return {"selected": selected.fields}


def _tap(recording: Recording, tapped: hexes.Hexes, *, stands: bool) -> Json:
    selected, position = recording.selected, recording.point.replay.position
    if selected.is_move and tapped & position.settlements[recording.turn.player]:
        return {"selected": selected._replace(source=tapped).fields}
    just_filled = hexes_of(recording.actions_so_far) & ~position.empty
    if isinstance(selected.effect, Arrival) and tapped & just_filled:
        remark = _("{hex} is already recorded. To correct it, tap it in the list of actions.", hex=hexes.name(tapped))
        return {"selected": selected.fields, "remark": remark}
    # If a move's first tap is not on one of the player's settlements, the referee refuses it for that reason.
    return _play(recording, selected.action(tapped, recording.game.board), stands=stands)


def _play(recording: Recording, action: Action, *, stands: bool = False) -> Json:
    """Add the action at the point that is shown, in the place of any action that is being corrected."""
    turn = recording.turn
    trial = recording.point.replay.fork()
    trial.act(action)
    if trial.stopped and not stands:
        missed = hexes.names(action.target) if isinstance(action, Placement) else []
        return _refusal(recording, trial) | {"missed": missed, "mayStand": _may_stand(recording, action)}
    before = recording.actions_so_far
    after = turn.actions[len(before) :]
    if recording.corrected:
        after = after[1:]
    turn = turn._replace(actions=(*before, action, *after), stands=turn.stands or trial.stopped)
    answer = _replace_turn(recording, turn)
    if recording.inserting and after:
        answer["insertBefore"] = len(before) + 1
    return answer


def _may_stand(recording: Recording, action: Action) -> bool:
    """Whether a table could have played the action at all. For example, a piece cannot go where another stands."""
    replay = recording.point.replay
    if replay.stopped or replay.turn is None or not isinstance(action, Placement) or recording.selected.needs_source:
        return False
    meant = with_exact_tile(replay.position, replay.turn, action)
    if not meant.target or meant.off:
        return False
    return effect_of(meant).is_possible(replay.position, replay.turn, meant)


def _begin_turn(recording: Recording, turn: TurnRecord) -> Json:
    if recording.point.turn and recording.turn.player == turn.player and not recording.turn.actions:
        # The user tapped a card again before the page had shown the turn that the first tap began.
        return _replace_turn(recording, recording.turn._replace(terrain=turn.terrain))
    trial = recording.point.replay.fork()
    trial.begin(turn)
    if trial.stopped:
        return _refusal(recording, trial)
    turns = list(recording.game.turns)
    turns.insert(recording.point.turn, turn)
    return _new_turns(recording, turns, show=recording.point.turn + 1)


def _take_back(recording: Recording) -> Json:
    """Remove the action that is being corrected, or else the turn's last action, or else the empty turn."""
    point = recording.point
    actions = list(recording.turn.actions)
    if not actions:
        turns = list(recording.game.turns)
        del turns[point.turn - 1]
        return _new_turns(recording, turns, show=point.turn - 1)
    del actions[-1 if point.action is None else point.action]
    return _replace_turn(recording, recording.turn._replace(actions=tuple(actions)))


def _refusal(recording: Recording, trial: Replay) -> Json:
    reason = plainly(trial.findings[-1], as_shown(recording.game).players)
    return {"refusal": reason, "selected": recording.selected.fields}


def _replace_turn(recording: Recording, turn: TurnRecord) -> Json:
    turns = list(recording.game.turns)
    turns[recording.point.turn - 1] = turn
    return _new_turns(recording, turns, show=recording.point.turn)


def _new_turns(recording: Recording, turns: list[TurnRecord], *, show: int) -> Json:
    game = recording.game
    return {
        "changes": log_changes(game, tuple(turns)),
        "step": show if show < len(turns) else None,
        "remark": what_was_removed(game, game.with_turns(tuple(turns))),
    }
