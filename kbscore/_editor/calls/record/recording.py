"""The state of the Record screen, which the page sends with each call."""

from typing import NamedTuple, TypedDict

from kbscore._core.game.actions import Action, Form, Placement
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.play.referee import LegalMove, legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import with_exact_tile
from kbscore._core.sets import TILES
from kbscore._editor.calls.log_point import LogPoint, replay_to
from kbscore._editor.calls.selected_action import SelectedAction, Selection
from kbscore._editor.request import BadRequest


class Cursor(TypedDict, total=False):
    """The point of a log that the page shows. An empty one is at the end, with nothing selected."""

    step: int | None
    """The number of the turn, or None for the last."""
    action: int | None
    """The index of the action that is being corrected."""
    inserting: bool
    selected: Selection


AT_THE_END: Cursor = {}


class Recording(NamedTuple):
    """A log, the point of it that is shown, and what the next tap means."""

    game: Record
    point: LogPoint
    selected: SelectedAction = SelectedAction()
    inserting: bool = False
    """Whether a new action goes before the one that follows the point. Otherwise it replaces that one."""

    @classmethod
    def at(cls, game: Record, cursor: Cursor) -> "Recording":
        point = replay_to(game, cursor.get("step"), cursor.get("action"))
        recording = cls(game, point, inserting=point.action is not None and cursor.get("inserting", False))
        if "selected" in cursor:
            selected = SelectedAction.read(cursor["selected"], game.board)
            if selected.needs_no_hex:  # Such an action is played as soon as it is chosen.
                raise BadRequest
            return recording._replace(selected=selected)
        return recording._replace(selected=_default_selection(recording))

    @property
    def turn(self) -> TurnRecord:
        """The turn that is shown."""
        if not self.point.turn:
            raise BadRequest
        return self.game.turns[self.point.turn - 1]

    @property
    def actions_so_far(self) -> tuple[Action, ...]:
        return self.turn.actions[: self.point.action]

    @property
    def corrected(self) -> Action | None:
        """The action that a new one would replace."""
        if self.point.action is None or self.inserting:
            return None
        return self.turn.actions[self.point.action]


def moves_in(replay: Replay) -> list[LegalMove]:
    if replay.stopped or replay.turn is None:
        return []
    return [move for node in replay.open_turn.nodes for move in legal_moves(node.position, node.turn)]


def _default_selection(recording: Recording) -> SelectedAction:
    """The kind of action that is being corrected, or the tile that has steps left, or else a build."""
    position, turn = recording.point.replay.position, recording.point.replay.turn
    if turn is None:
        return SelectedAction()
    corrected = recording.corrected
    if corrected is None:
        return _next_step_of_tile(recording)
    if not isinstance(corrected, Placement):
        return SelectedAction()
    selected = SelectedAction.of(with_exact_tile(position, turn, corrected))
    if selected.needs_no_hex:
        return SelectedAction()
    return selected._replace(source=selected.source & position.settlements[turn.player])


def _next_step_of_tile(recording: Recording) -> SelectedAction:
    """A tile with several steps stays selected while it has a legal one left, and so does the piece that it moved."""
    turn = recording.point.replay.turn
    if turn is None or turn.open_use is None:
        return SelectedAction()
    tile, form = turn.open_use.tile, turn.open_use.form
    moves = moves_in(recording.point.replay)
    selected = SelectedAction(tile, TILES[tile].effects[form])
    last = recording.actions_so_far[-1]
    if form is Form.FROM_TO and isinstance(last, Placement):
        same_piece = selected._replace(source=last.target)
        if same_piece.legal_taps(moves):
            return same_piece
    return selected if selected.matching(moves) else SelectedAction()
