"""The state of the Record screen, which the page sends with each call."""

from typing import NamedTuple

from kbscore._core.game.actions import Placement
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.play.tiles import with_exact_tile
from kbscore._core.sets import TILES
from kbscore._editor.calls.log_point import LogPoint, replay_to
from kbscore._editor.calls.request import BadRequest, Fields
from kbscore._editor.calls.selected_action import SelectedAction


class Recording(NamedTuple):
    """A log, the point of it that is shown, and what the next tap means."""

    game: Record
    point: LogPoint
    selected: SelectedAction

    @classmethod
    def read(cls, game: Record, request: Fields) -> "Recording":
        point = replay_to(game, request.get("step", int), request.get("action", int))
        if request.get("selected", dict) is None:
            return cls(game, point, _default_selection(game, point))
        return cls(game, point, SelectedAction.read(request.part("selected"), game.board))

    @property
    def turn(self) -> TurnRecord:
        """The turn that is shown."""
        if not self.point.turn:
            raise BadRequest
        return self.game.turns[self.point.turn - 1]


def _default_selection(game: Record, point: LogPoint) -> SelectedAction:
    """The tile whose use must go on, or the kind of action that is being corrected, or else a build."""
    position, turn = point.replay.position, point.replay.turn
    if turn is None:
        return SelectedAction()
    if point.action is None:
        use = turn.open_use
        if use and point.replay.unfinished:
            return SelectedAction(use.tile, TILES[use.tile].effects[use.form])
        return SelectedAction()
    corrected = game.turns[point.turn - 1].actions[point.action]
    if not isinstance(corrected, Placement):
        return SelectedAction()
    selected = SelectedAction.of(with_exact_tile(position, turn, corrected))
    if selected.needs_no_hex:
        return SelectedAction()
    return selected._replace(source=selected.source & position.settlements[turn.player])
