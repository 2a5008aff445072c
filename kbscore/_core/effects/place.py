"""Putting a new piece on the board."""

from dataclasses import dataclass

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import surrounded_by
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import Cause, NoPieceLeft, SupplyEmpty
from kbscore._core.game.events import Placed
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn
from kbscore._core.game.unanswerable import Unanswerable

from .arrival import CARD, DRAWN, Arrival
from .effect import Bounds


@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Place(Arrival):
    piece: Piece = HOUSE

    @property
    def form(self) -> Form:
        return Form.CARD_AND_HEX if self.terrain == DRAWN else Form.HEX

    @property
    def uses_waiver(self) -> bool:
        return self.adjacent

    @property
    def adds_its_target(self) -> bool:
        return self.piece.owned and not self.piece.wide

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        return Bounds(self.reach(board, card), 7 if self.piece.wide else 1, 0, self.needs_obstacles)

    def carries(self, piece: Piece) -> bool:
        return piece == self.piece

    def shortage(self, position: Position, turn: Turn) -> Cause | None:
        if self.piece is HOUSE:
            return None if position.supply[turn.player] else SupplyEmpty()
        placed = position.hexes_of(self.piece, turn.player).bit_count()
        return None if placed < self.piece.stock else NoPieceLeft(self.piece)

    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        room = position.empty & self.ground(position.board)
        if self.piece.wide:
            room &= surrounded_by(room)
        return bool(action.target & room) and not self.shortage(position, turn)

    def apply(self, position: Position, turn: Turn, action: Placement) -> Placed:
        player = turn.player
        covered = position.put(player, self.piece, action.target)
        if self.piece is HOUSE:
            position.supply[player] -= 1
            if not position.supply[player]:
                position.finisher = max(player, position.finisher or 0)
        return Placed(player, self.piece, covered, action.tile)

    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        owned = (player if self.piece.owned else None, self.piece)
        if not game.hexes_of(owned) & action.target:
            raise Unanswerable("not-placed", player=player, piece=self.piece, hex=action.target)
        return game.without_piece(owned, action.target)


def build_on(terrain: str) -> Place:
    """Build a house on this terrain, next to one of the player's settlements if possible."""
    return Place(terrain=terrain, adjacent=True)


BUILD = build_on(CARD)
"""The effect of each of a turn's three builds."""
