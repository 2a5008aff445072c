"""The kind of effect that only Crossroads has."""

from dataclasses import dataclass

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.board.pieces import Piece
from kbscore._core.effects.effect import Bounds, Effect
from kbscore._core.effects.move import wrong_piece
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.events import Removed
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn
from kbscore._core.game.unanswerable import Unanswerable


@dataclass(frozen=True, kw_only=True, eq=False)
class TakeOff(Effect):
    """Take one of the player's own pieces back into their hand."""

    piece: Piece

    @property
    def form(self) -> Form:
        return Form.OFF

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        return Bounds(lifts=1)

    def legal_targets(self, position: Position, turn: Turn, source: Hexes = 0, drawn: str | None = None) -> Hexes:
        return position.hexes_of(self.piece, turn.player)

    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        return Finding(wrong_piece(position, turn, action.tile or "", action.target, self.piece))

    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        return bool(action.target & self.legal_targets(position, turn))

    def apply(self, position: Position, turn: Turn, action: Placement) -> Removed:
        return Removed(turn.player, position.lift(turn.player, action.target), action.target)

    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        raise Unanswerable("gone", hex=action.target)
