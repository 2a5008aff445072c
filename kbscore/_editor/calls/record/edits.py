"""Changing a log. An action is added only if the referee allows it, or the table let it stand."""

from typing import Literal, NotRequired, TypedDict

from kbscore._core.board import hexes
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Action, Placement, Redraw
from kbscore._core.game.record import UNKNOWN_CARD, TurnRecord
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of, with_exact_tile
from kbscore._core.setup.contents import is_refereed, terrain_cards
from kbscore._editor.calls.gestures import ChooseAction, ChooseCard, ChoosePlayer, TapHex
from kbscore._editor.calls.scene import hexes_of
from kbscore._editor.calls.selected_action import SelectedAction
from kbscore._editor.draft import Draft, Edit, as_shown, read_draft, what_was_removed, write_draft
from kbscore._editor.request import hex_named, one_of
from kbscore._files.errors import input_error
from kbscore._language.names import name_of
from kbscore._language.sentences.file_findings import NOT_REFEREED
from kbscore._language.sentences.plain import plainly
from kbscore._language.translate import Phrase, _

from .recording import Cursor, Recording, moves_in


class BeginTurn(TypedDict):
    kind: Literal["begin"]
    player: int
    terrain: str


class DrawAgain(TypedDict):
    kind: Literal["redraw"]
    terrain: str


class ChangeTurn(TypedDict):
    kind: Literal["stands", "back"]


class Refusal(TypedDict):
    reason: str
    hexes: list[str]
    may_stand: bool


class Recorded(Edit):
    cursor: Cursor
    refusal: NotRequired[Refusal]


def record(
    draft: Draft,
    cursor: Cursor,
    gesture: TapHex | ChoosePlayer | ChooseCard | ChooseAction | BeginTurn | DrawAgain | ChangeTurn,
) -> Recorded:
    """Answer with the changed turns, with a new meaning for the next tap, or with the referee's refusal."""
    game = read_draft(draft)
    if not is_refereed(game.board):
        raise input_error(None, Phrase(NOT_REFEREED))
    recording = Recording.at(game, cursor)
    players, cards = range(len(game.players)), terrain_cards(game.board)
    if gesture["kind"] == "begin":
        turn = TurnRecord(one_of(gesture["player"], players), one_of(gesture["terrain"], (*cards, UNKNOWN_CARD)))
        return _begin_turn(recording, turn)
    if not recording.point.turn:
        raise input_error(None, Phrase("Choose the card first."))
    match gesture["kind"]:
        case "tap":
            return _tap(recording, hex_named(gesture["hex"]), stands=gesture.get("stands", False))
        case "action":
            return _select(recording, SelectedAction.read(gesture["selected"], game.board))
        case "redraw":
            replaces_a_card = isinstance(recording.corrected, Redraw)
            return _play(recording._replace(inserting=not replaces_a_card), Redraw(one_of(gesture["terrain"], cards)))
        case "card":
            return _replace_card(recording, one_of(gesture["terrain"], (*cards, UNKNOWN_CARD)))
        case "player":
            return _replace_turn(recording, recording.turn._replace(player=one_of(gesture["player"], players)))
        case "stands":
            return _replace_turn(recording, recording.turn._replace(stands=not recording.turn.stands))
        case "back":
            return _take_back(recording)


def _select(recording: Recording, selected: SelectedAction) -> Recorded:
    if selected.needs_no_hex:
        return _play(recording, Placement(0, selected.tile))
    return _unchanged(recording._replace(selected=selected))


def _tap(recording: Recording, tapped: hexes.Hexes, *, stands: bool) -> Recorded:
    selected, replay = recording.selected, recording.point.replay
    is_put_back = tapped & selected.source & selected.legal_taps(moves_in(replay))
    if is_put_back:
        return _play(recording, selected.action(tapped, recording.game.board))
    if selected.is_move and tapped & replay.position.settlements[recording.turn.player]:
        return _select(recording, selected._replace(source=tapped))
    just_filled = hexes_of(recording.actions_so_far) & ~replay.position.empty
    if isinstance(selected.effect, Arrival) and tapped & just_filled:
        remark = _("{hex} is already recorded. To correct it, tap it in the list of actions.", hex=hexes.name(tapped))
        return {**_unchanged(recording), "remark": remark}
    # If a move's first tap is not on one of the player's settlements, the referee refuses it for that reason.
    return _play(recording, selected.action(tapped, recording.game.board), stands=stands)


def _replace_card(recording: Recording, card: str) -> Recorded:
    turn = recording.turn
    answer = _replace_turn(recording, turn._replace(terrain=card))
    if turn.actions and turn.terrain not in (card, UNKNOWN_CARD):
        answer["warning"] = _(
            "Turn {turn}, of {player}, is recorded with the {card} card. Replace that card?",
            turn=recording.point.turn,
            player=as_shown(recording.game).players[turn.player],
            card=name_of(turn.terrain),
        )
    return answer


def _play(recording: Recording, action: Action, *, stands: bool = False) -> Recorded:
    """Add the action at the point that is shown, in the place of any action that is being corrected."""
    turn = recording.turn
    trial = recording.point.replay.fork()
    trial.act(action)
    if trial.stopped and not stands:
        missed = action.target if isinstance(action, Placement) else 0
        return _refused(recording, trial, missed, may_stand=_may_stand(recording, action))
    before = recording.actions_so_far
    after = turn.actions[len(before) :]
    if recording.corrected:
        after = after[1:]
    turn = turn._replace(actions=(*before, action, *after), stands=turn.stands or trial.stopped)
    answer = _replace_turn(recording, turn)
    if recording.inserting and after:
        answer["cursor"] |= {"action": len(before) + 1, "inserting": True}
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


def _begin_turn(recording: Recording, turn: TurnRecord) -> Recorded:
    if recording.point.turn and recording.turn.player == turn.player and not recording.turn.actions:
        # The user tapped a card again before the page had shown the turn that the first tap began.
        return _replace_turn(recording, recording.turn._replace(terrain=turn.terrain))
    trial = recording.point.replay.fork()
    trial.begin(turn)
    if trial.stopped:
        return _refused(recording, trial)
    turns = list(recording.game.turns)
    turns.insert(recording.point.turn, turn)
    return _new_turns(recording, turns, show=recording.point.turn + 1)


def _take_back(recording: Recording) -> Recorded:
    """Remove the action that is being corrected, or else the turn's last action, or else the empty turn."""
    point = recording.point
    actions = list(recording.turn.actions)
    if not actions:
        turns = list(recording.game.turns)
        del turns[point.turn - 1]
        return _new_turns(recording, turns, show=point.turn - 1)
    del actions[-1 if point.action is None else point.action]
    return _replace_turn(recording, recording.turn._replace(actions=tuple(actions)))


def _unchanged(recording: Recording) -> Recorded:
    game, point = recording.game, recording.point
    cursor: Cursor = {"step": _step(point.turn, len(game.turns)), "selected": recording.selected.selection}
    if point.action is not None:
        cursor |= {"action": point.action, "inserting": recording.inserting}
    return {"cursor": cursor}


def _refused(recording: Recording, trial: Replay, missed: hexes.Hexes = 0, *, may_stand: bool = False) -> Recorded:
    reason = plainly(trial.findings[-1], as_shown(recording.game).players)
    refusal: Refusal = {"reason": reason, "hexes": hexes.names(missed), "may_stand": may_stand}
    return {**_unchanged(recording), "refusal": refusal}


def _replace_turn(recording: Recording, turn: TurnRecord) -> Recorded:
    turns = list(recording.game.turns)
    turns[recording.point.turn - 1] = turn
    return _new_turns(recording, turns, show=recording.point.turn)


def _new_turns(recording: Recording, turns: list[TurnRecord], *, show: int) -> Recorded:
    changed = recording.game.with_turns(tuple(turns))._replace(result={})
    return {
        "draft": write_draft(changed),
        "cursor": {"step": _step(show, len(turns))},
        "remark": what_was_removed(recording.game, changed),
    }


def _step(turn: int, count: int) -> int | None:
    return turn if turn < count else None
