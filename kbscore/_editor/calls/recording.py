"""Recording a game, and correcting any turn of it. Only what the referee allows, or the table let stand, is added."""

from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.referee import legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of, tiles_at_hand, with_exact_tile
from kbscore._core.score.review import Review
from kbscore._core.sets import ALL_TERRAIN_CARDS, TILES
from kbscore._files.write.document import document_of
from kbscore._language.names import action_name
from kbscore._language.sentences.events import happenings
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import _
from kbscore._reports import ruling
from kbscore._reports.documents import Json

from .draft import as_shown
from .log_point import LogPoint, replay_to
from .request import BadRequest, Fields
from .selected_action import SelectedAction


class Recording(NamedTuple):
    """A log, the point of it that is shown, and what the next tap means."""

    game: Record
    at: LogPoint
    selected: SelectedAction

    @classmethod
    def read(cls, game: Record, request: Fields) -> "Recording":
        at = replay_to(game, request.get("step", int), request.get("action", int))
        turn = at.replay.turn
        if request.get("selected", dict) is not None or turn is None:
            return cls(game, at, SelectedAction.read(request.part("selected")))
        if at.action is None:
            use = turn.open_use if at.replay.unfinished else None
            return cls(
                game, at, SelectedAction(use.tile, TILES[use.tile].effects[use.form]) if use else SelectedAction()
            )
        old = game.turns[at.turn - 1].actions[at.action]
        selected = (
            SelectedAction.of(with_exact_tile(at.replay.position, turn, old))
            if isinstance(old, Placement)
            else SelectedAction()
        )
        selected = selected._replace(source=selected.source & at.replay.position.settlements[turn.player])
        return cls(game, at, SelectedAction() if selected.effect.form is Form.BARE else selected)

    @property
    def record(self) -> TurnRecord:
        if not self.at.turn:
            raise BadRequest
        return self.game.turns[self.at.turn - 1]


def play(recording: Recording, reviewed: Review, *, gold: bool) -> Json:
    """What the Record screen shows. `reviewed` is the game at that point."""
    game, at, _selected = recording
    replay, players = at.replay, reviewed.game.players
    following = game.turns[at.turn].player if at.turn < len(game.turns) else None
    excused = bool(at.turn and recording.record.stands)
    done = not replay.stopped and (excused or not replay.shortfalls) and at.action is None
    over = done and replay.final
    opening = done and not over and (following is None or replay.next_player not in (None, following))
    return {
        "turn": _turn(recording, players, gold) if at.turn else None,
        "ending": (announcement(reviewed) if game.cards else _("The game is over.")) if over else None,
        "next": {"player": replay.next_player} if opening else None,
    }


def _turn(recording: Recording, players: tuple[str, ...], gold: bool) -> Json:
    at, selected, record = recording.at, recording.selected, recording.record
    position, turn = at.replay.position, at.replay.turn
    assert turn is not None
    moves = [] if at.replay.stopped else list(legal_moves(position, turn))
    redraw, lit = card_is_dead(position, turn), selected.lit(moves)
    faulty = {finding.action for finding in at.end.findings if finding.turn == at.turn and finding.severity != "note"}
    owed = ruling.what_is_owed(turn.terrain, at.replay.builds_owed, redraw=redraw, unfinished=at.replay.unfinished)
    shown = record.actions if at.action is None else record.actions[at.action : at.action + 1]
    at_hand = [tile for tile in tiles_at_hand(position, turn) if TILES[tile].effects]
    return {
        "player": record.player,
        "terrain": record.terrain,
        "heading": ruling.whose_turn(players[record.player], turn.terrain),
        "owed": " ".join((_("Its faults stand."), owed)) if record.stands else owed,
        "events": happenings(at.replay.events, players),
        "actions": [
            {"label": action_name(action), "illegal": number in faulty}
            for number, action in enumerate(record.actions, 1)
        ],
        "correcting": at.action,
        "misplaced": at.replay.stopped,
        "redraw": redraw,
        "choices": selected.choices(at_hand, moves) if at_hand else [],
        "selected": selected.fields,
        "prompt": selected.prompt(lit) if selected.tile or at.action is not None else None,
        "stands": bool(record.stands),
        "lit": hexes.names(lit),
        "gains": selected.gains(recording.game, at.replay, moves) if gold else {},
        "marked": hexes.names(selected.source | hexes.union(a.target for a in shown if isinstance(a, Placement))),
    }


def record(recording: Recording, edit: Fields) -> Json:
    """The turns after an edit and the turn to show, or else why not, and what the next tap means."""
    game, at, _selected = recording
    terrain, player = edit.choice("terrain", ALL_TERRAIN_CARDS), edit.choice("player", range(len(game.players)))
    match edit.need("kind", str):
        case "tap" if not at.turn:
            return {"refusal": _("Choose the card first.")}
        case "tap" if target := edit.hex("hex"):
            return _tap(recording, target, stands=bool(edit.get("stands", bool)))
        case "stands":
            return _written(recording, recording.record._replace(stands=not recording.record.stands))
        case "selected":
            selected = SelectedAction.read(edit.part("selected"))
            return (
                _act(recording, Placement(0, selected.tile))
                if selected.effect.form is Form.BARE
                else {"selected": selected.fields}
            )
        case "redraw" if terrain:
            return _act(recording, Redraw(terrain))
        case "begin" if terrain and player is not None:
            return _begin(recording, TurnRecord(player, terrain))
        case "card" if terrain:
            return _written(recording, recording.record._replace(terrain=terrain))
        case "player" if player is not None:
            return _written(recording, recording.record._replace(player=player))
        case "back":
            return _take_back(recording)
    raise BadRequest


def _tap(recording: Recording, target: hexes.Hexes, *, stands: bool) -> Json:
    selected, replay = recording.selected, recording.at.replay
    own = replay.position.settlements[recording.record.player]
    if target & own and (selected.needs_source or selected.source not in (0, target)):
        return {"selected": selected._replace(source=target).fields}
    played = [action.target if isinstance(action, Placement) else 0 for action in recording.record.actions]
    if target & own and target in played and not selected.tile and recording.at.action is None:
        return {"correcting": played.index(target)}
    # A first tap that is on no settlement of the player's is refused for that, wherever the move would end.
    return _act(recording, selected.action(target, recording.game.board), stands=stands)


def _act(recording: Recording, action: Action, *, stands: bool = False) -> Json:
    trial = recording.at.replay.fork()
    trial.act(action)
    if trial.stopped and not stands:
        missed = hexes.names(action.target) if isinstance(action, Placement) else []
        return _refusal(recording, trial) | {"missed": missed, "mayStand": _may_stand(recording, action)}
    turn = recording.record._replace(stands=recording.record.stands or trial.stopped)
    actions = turn.actions
    index = len(actions) if recording.at.action is None else recording.at.action
    return _written(recording, turn._replace(actions=(*actions[:index], action, *actions[index + 1 :])))


def _may_stand(recording: Recording, action: Action) -> bool:
    """Whether a table could have played the action at all: a piece cannot go where another stands."""
    replay = recording.at.replay
    if replay.stopped or replay.turn is None or not isinstance(action, Placement) or recording.selected.needs_source:
        return False
    meant = with_exact_tile(replay.position, replay.turn, action)
    return bool(meant.target) and not meant.off and effect_of(meant).is_possible(replay.position, replay.turn, meant)


def _begin(recording: Recording, turn: TurnRecord) -> Json:
    trial, turns, place = recording.at.replay.fork(), recording.game.turns, recording.at.turn
    trial.begin(turn)
    return (
        _refusal(recording, trial)
        if trial.stopped
        else _turns(recording, (*turns[:place], turn, *turns[place:]), place + 1)
    )


def _take_back(recording: Recording) -> Json:
    """The action that is being corrected, or else the last of the turn shown, or else that turn."""
    turns, place, actions = recording.game.turns, recording.at.turn, recording.record.actions
    if not actions:
        return _turns(recording, (*turns[: place - 1], *turns[place:]), place - 1)
    index = len(actions) - 1 if recording.at.action is None else recording.at.action
    return _written(recording, recording.record._replace(actions=(*actions[:index], *actions[index + 1 :])))


def _refusal(recording: Recording, trial: Replay) -> Json:
    return {
        "refusal": plainly(trial.findings[-1], as_shown(recording.game).players),
        "selected": recording.selected.fields,
    }


def _written(recording: Recording, turn: TurnRecord) -> Json:
    turns, place = recording.game.turns, recording.at.turn
    return _turns(recording, (*turns[: place - 1], turn, *turns[place:]), place)


def _turns(recording: Recording, turns: tuple[TurnRecord, ...], shown: int) -> Json:
    """Totals that were claimed for the old log no longer apply."""
    return {
        "changes": {"turns": document_of(recording.game._replace(turns=turns)).get("turns", []), "result": {}},
        "step": shown if shown < len(turns) else None,
        "remark": _("The claimed result no longer applies, and was removed.") if recording.game.result else None,
    }
