"""What the Record screen shows."""

from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.actions import Placement
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.tiles import tiles_at_hand
from kbscore._core.sets import TILES
from kbscore._core.validation.assessment import Assessment
from kbscore._editor.calls.scene import Scene, arrows
from kbscore._editor.calls.selected_action import ActionChoice
from kbscore._language.names import action_name
from kbscore._language.sentences.events import describe_events
from kbscore._language.sentences.sheet import announcement
from kbscore._language.translate import _
from kbscore._reports.ruling import what_is_owed, whose_turn

from .recording import Recording, moves_in


class ListedAction(TypedDict):
    label: str
    illegal: bool


class Correction(TypedDict):
    """The action that is being corrected, or before which actions are being inserted."""

    action: int
    inserting: bool
    required: bool
    """The action is illegal, so the log cannot go on without a correction."""


class TurnView(TypedDict):
    player: int
    terrain: str
    heading: str
    owed: str
    events: list[str]
    actions: list[ListedAction]
    correction: Correction | None
    misplaced: bool
    redraw: bool
    choices: list[ActionChoice]
    prompt: str | None
    stands: bool
    scene: Scene


class NextTurn(TypedDict):
    player: int | None
    """None if anyone may start."""


class RecordView(TypedDict):
    turn: TurnView | None
    ending: str | None
    next: NextTurn | None


def record_view(recording: Recording, assessed: Assessment, *, with_gains: bool) -> RecordView:
    """`assessed` is the game up to the point that is shown."""
    point = recording.point
    view: RecordView = {"turn": None, "ending": None, "next": None}
    if point.turn:
        view["turn"] = _turn(recording, assessed.game.players, with_gains)
    if _turn_is_complete(recording):
        if point.replay.final:
            view["ending"] = announcement(assessed) if recording.game.cards else _("The game is over.")
        elif _next_turn_is_missing(recording):
            view["next"] = {"player": point.replay.next_player}
    return view


def _turn_is_complete(recording: Recording) -> bool:
    point = recording.point
    if point.replay.stopped or point.action is not None:
        return False
    stands = bool(point.turn and recording.turn.stands)
    return stands or not point.replay.shortfalls


def _next_turn_is_missing(recording: Recording) -> bool:
    """Whether the log ends here, or skips the player whose turn comes next."""
    later_turns = recording.game.turns[recording.point.turn :]
    return not later_turns or recording.point.replay.next_player not in (None, later_turns[0].player)


def _turn(recording: Recording, players: tuple[str, ...], with_gains: bool) -> TurnView:
    point, selected, record = recording.point, recording.selected, recording.turn
    replay = point.replay
    position, turn = replay.position, replay.turn
    assert turn is not None
    moves = moves_in(replay)
    legal_taps = selected.legal_taps(moves)
    redraw = all(card_is_dead(position, node.turn) for node in replay.open_turn.nodes)
    owed = what_is_owed(turn.terrain, replay.builds_owed, redraw=redraw, unfinished=replay.unfinished)
    if record.stands:
        owed = " ".join((_("Its faults stand."), owed))
    tiles = [tile for tile in tiles_at_hand(position, turn) if TILES[tile].effects]
    return {
        "player": record.player,
        "terrain": record.terrain,
        "heading": _heading(players[record.player], record._replace(actions=recording.actions_so_far).known_card),
        "owed": owed,
        "events": describe_events(replay.events, players),
        "actions": _actions(recording),
        "correction": _correction(recording),
        "misplaced": replay.stopped,
        "redraw": redraw,
        "choices": selected.choices(tiles, position.board, moves) if tiles else [],
        "prompt": _prompt(recording, legal_taps),
        "stands": bool(record.stands),
        "scene": {
            "lit": hexes.names(legal_taps),
            "gains": selected.gains(recording.game, replay, moves) if with_gains else {},
            "marked": hexes.names(_marked(recording)),
            "arrows": arrows(recording.actions_so_far),
        },
    }


def _heading(player: str, card: str | None) -> str:
    if card is None:
        return _("Turn of {player}, with an unknown card.", player=player)
    return whose_turn(player, card)


def _prompt(recording: Recording, legal_taps: hexes.Hexes) -> str | None:
    selected, replay = recording.selected, recording.point.replay
    if not selected.tile and recording.point.action is None:
        return None
    prompt = selected.prompt(legal_taps)
    use = replay.turn.open_use if replay.turn else None
    if use and use.tile == selected.tile and replay.builds_owed and not replay.unfinished:
        return " ".join((prompt, _("To stop using the tile, choose another action.")))
    return prompt


def _correction(recording: Recording) -> Correction | None:
    point = recording.point
    if point.action is None:
        return None
    return {"action": point.action, "inserting": recording.inserting, "required": point.is_at_illegal_action}


def _actions(recording: Recording) -> list[ListedAction]:
    point = recording.point
    illegal = {found.action for found in point.end.findings if found.turn == point.turn and found.severity != "note"}
    return [
        {"label": action_name(action), "illegal": number in illegal}
        for number, action in enumerate(recording.turn.actions, 1)
    ]


def _marked(recording: Recording) -> hexes.Hexes:
    """The piece that is about to move, and the targets of the turn or of the action that is being corrected."""
    actions = (recording.corrected,) if recording.corrected else recording.actions_so_far
    return recording.selected.source | hexes.union(action.target for action in actions if isinstance(action, Placement))
