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
from .log_point import Moment, moment
from .request import Fields, Malformed
from .selected_action import Aim


class Desk(NamedTuple):
    """A log, the point of it that is shown, and what the next tap means."""

    game: Record
    at: Moment
    aim: Aim

    @classmethod
    def read(cls, game: Record, request: Fields) -> "Desk":
        at = moment(game, request.get("step", int), request.get("action", int))
        turn = at.replay.turn
        if request.get("aim", dict) is not None or turn is None:
            return cls(game, at, Aim.read(request.part("aim")))
        if at.action is None:
            use = turn.open_use if at.replay.unfinished else None
            return cls(game, at, Aim(use.tile, TILES[use.tile].effects[use.form]) if use else Aim())
        old = game.turns[at.turn - 1].actions[at.action]
        aim = Aim.of(with_exact_tile(at.replay.position, turn, old)) if isinstance(old, Placement) else Aim()
        aim = aim._replace(source=aim.source & at.replay.position.settlements[turn.player])
        return cls(game, at, Aim() if aim.effect.form is Form.BARE else aim)

    @property
    def record(self) -> TurnRecord:
        if not self.at.turn:
            raise Malformed
        return self.game.turns[self.at.turn - 1]


def play(desk: Desk, reviewed: Review, *, gold: bool) -> Json:
    """What the Record screen shows. `reviewed` is the game at that point."""
    game, at, _aim = desk
    replay, players = at.replay, reviewed.game.players
    following = game.turns[at.turn].player if at.turn < len(game.turns) else None
    excused = bool(at.turn and desk.record.stands)
    done = not replay.stopped and (excused or not replay.shortfalls) and at.action is None
    over = done and replay.final
    opening = done and not over and (following is None or replay.next_player not in (None, following))
    return {
        "turn": _turn(desk, players, gold) if at.turn else None,
        "ending": (announcement(reviewed) if game.cards else _("The game is over.")) if over else None,
        "next": {"player": replay.next_player} if opening else None,
    }


def _turn(desk: Desk, players: tuple[str, ...], gold: bool) -> Json:
    at, aim, record = desk.at, desk.aim, desk.record
    position, turn = at.replay.position, at.replay.turn
    assert turn is not None
    moves = [] if at.replay.stopped else list(legal_moves(position, turn))
    redraw, lit = card_is_dead(position, turn), aim.lit(moves)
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
        "choices": aim.choices(at_hand, moves) if at_hand else [],
        "aim": aim.fields,
        "prompt": aim.prompt(lit) if aim.tile or at.action is not None else None,
        "stands": bool(record.stands),
        "lit": hexes.names(lit),
        "gains": aim.gains(desk.game, at.replay, moves) if gold else {},
        "marked": hexes.names(aim.source | hexes.union(a.target for a in shown if isinstance(a, Placement))),
    }


def record(desk: Desk, edit: Fields) -> Json:
    """The turns after an edit and the turn to show, or else why not, and what the next tap means."""
    game, at, _aim = desk
    terrain, player = edit.choice("terrain", ALL_TERRAIN_CARDS), edit.choice("player", range(len(game.players)))
    match edit.need("kind", str):
        case "tap" if not at.turn:
            return {"refusal": _("Choose the card first.")}
        case "tap" if target := edit.hex("hex"):
            return _tap(desk, target, stands=bool(edit.get("stands", bool)))
        case "stands":
            return _written(desk, desk.record._replace(stands=not desk.record.stands))
        case "aim":
            aim = Aim.read(edit.part("aim"))
            return _act(desk, Placement(0, aim.tile)) if aim.effect.form is Form.BARE else {"aim": aim.fields}
        case "redraw" if terrain:
            return _act(desk, Redraw(terrain))
        case "begin" if terrain and player is not None:
            return _begin(desk, TurnRecord(player, terrain))
        case "card" if terrain:
            return _written(desk, desk.record._replace(terrain=terrain))
        case "player" if player is not None:
            return _written(desk, desk.record._replace(player=player))
        case "back":
            return _take_back(desk)
    raise Malformed


def _tap(desk: Desk, target: hexes.Hexes, *, stands: bool) -> Json:
    aim, replay = desk.aim, desk.at.replay
    own = replay.position.settlements[desk.record.player]
    if target & own and (aim.needs_source or aim.source not in (0, target)):
        return {"aim": aim._replace(source=target).fields}
    played = [action.target if isinstance(action, Placement) else 0 for action in desk.record.actions]
    if target & own and target in played and not aim.tile and desk.at.action is None:
        return {"correcting": played.index(target)}
    # A first tap that is on no settlement of the player's is refused for that, wherever the move would end.
    return _act(desk, aim.action(target, desk.game.board), stands=stands)


def _act(desk: Desk, action: Action, *, stands: bool = False) -> Json:
    trial = desk.at.replay.fork()
    trial.act(action)
    if trial.stopped and not stands:
        missed = hexes.names(action.target) if isinstance(action, Placement) else []
        return _refusal(desk, trial) | {"missed": missed, "mayStand": _may_stand(desk, action)}
    turn = desk.record._replace(stands=desk.record.stands or trial.stopped)
    actions = turn.actions
    index = len(actions) if desk.at.action is None else desk.at.action
    return _written(desk, turn._replace(actions=(*actions[:index], action, *actions[index + 1 :])))


def _may_stand(desk: Desk, action: Action) -> bool:
    """Whether a table could have played the action at all: a piece cannot go where another stands."""
    replay = desk.at.replay
    if replay.stopped or replay.turn is None or not isinstance(action, Placement) or desk.aim.needs_source:
        return False
    meant = with_exact_tile(replay.position, replay.turn, action)
    return bool(meant.target) and not meant.off and effect_of(meant).is_possible(replay.position, replay.turn, meant)


def _begin(desk: Desk, turn: TurnRecord) -> Json:
    trial, turns, place = desk.at.replay.fork(), desk.game.turns, desk.at.turn
    trial.begin(turn)
    return _refusal(desk, trial) if trial.stopped else _turns(desk, (*turns[:place], turn, *turns[place:]), place + 1)


def _take_back(desk: Desk) -> Json:
    """The action that is being corrected, or else the last of the turn shown, or else that turn."""
    turns, place, actions = desk.game.turns, desk.at.turn, desk.record.actions
    if not actions:
        return _turns(desk, (*turns[: place - 1], *turns[place:]), place - 1)
    index = len(actions) - 1 if desk.at.action is None else desk.at.action
    return _written(desk, desk.record._replace(actions=(*actions[:index], *actions[index + 1 :])))


def _refusal(desk: Desk, trial: Replay) -> Json:
    return {"refusal": plainly(trial.findings[-1], as_shown(desk.game).players), "aim": desk.aim.fields}


def _written(desk: Desk, turn: TurnRecord) -> Json:
    turns, place = desk.game.turns, desk.at.turn
    return _turns(desk, (*turns[: place - 1], turn, *turns[place:]), place)


def _turns(desk: Desk, turns: tuple[TurnRecord, ...], shown: int) -> Json:
    """Totals that were claimed for the old log no longer apply."""
    return {
        "changes": {"turns": document_of(desk.game._replace(turns=turns)).get("turns", []), "result": {}},
        "step": shown if shown < len(turns) else None,
        "remark": _("The claimed result no longer applies, and was removed.") if desk.game.result else None,
    }
