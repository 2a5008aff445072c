"""Moving one of the player's pieces."""

from dataclasses import dataclass

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, neighbours, union
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import Cause, NotOwnSettlement, Unmet, WrongPiece
from kbscore._core.game.events import Moved
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn
from kbscore._core.game.unanswerable import Unanswerable

from .arrival import Arrival, Condition, Outlook
from .effect import Bounds


def _neighbours_of_source(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return neighbours(source)


ONE_STEP = Condition("step-not-adjacent", _neighbours_of_source)


@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Move(Arrival):
    piece: Piece | None = None
    """The only kind of piece that it moves. With None, it moves any piece that can move."""
    start: Condition | None = None
    """A limit on where the move may start."""
    lifts: bool = False
    """The piece is lifted before the target is chosen. It does not count as a neighbour, and it may be put back."""

    @property
    def form(self) -> Form:
        return Form.FROM_TO

    @property
    def adds_its_target(self) -> bool:
        return True

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        return Bounds(self.reach(board, card), 1, 1, self.needs_obstacles)

    def carries(self, piece: Piece) -> bool:
        return piece.movable and self.piece in (None, piece)

    def sources(self, position: Position, turn: Turn) -> Hexes:
        own = self._pieces(position, turn.player)
        if self.start:
            return own & self.start.hexes(position.board, own, 0, position.free)
        return own

    def outlook(self, position: Position, player: int, source: Hexes) -> Outlook:
        empty, free, own, touched = Arrival.outlook(self, position, player, source)
        if self.lifts:
            empty |= source
            free |= source
            own &= ~source
            touched = around(own)
        if position.pieces:  # A warrior that is being moved blocks nothing.
            free = empty & ~around(position.blockers & ~source)
        return empty, free, own, touched

    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        source = action.source
        if source & self.sources(position, turn):
            return Arrival.why_illegal(self, position, turn, action)
        if self.start and source & self._pieces(position, turn.player):
            return Finding(Unmet(self.start.rule, action.tile or "", source, source, at_start=True))
        return Finding(wrong_piece(position, turn, action.tile or "", source, self.piece))

    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        if not action.source & self._pieces(position, turn.player):
            return False
        empty = position.empty | action.source if self.lifts else position.empty
        return bool(action.target & empty & self.ground(position.board))

    def apply(self, position: Position, turn: Turn, action: Placement) -> Moved:
        piece = position.lift(turn.player, action.source)
        position.put(turn.player, piece, action.target)
        return Moved(turn.player, piece, action.source, action.target)

    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        # Any piece that can move is taken back. If the tile cannot move that kind, the referee says so afterwards.
        for owner, piece, hexes in game.covered():
            if owner == player and piece.movable and hexes & action.target:
                game = game.without_piece((owner, piece), action.target)
                if action.source & union(hexes for _owner, _piece, hexes in game.covered()):
                    raise Unanswerable("source-taken", hex=action.source)
                return game.with_piece((owner, piece), action.source)
        raise Unanswerable("not-placed", player=player, piece=self.piece or HOUSE, hex=action.target)

    def _pieces(self, position: Position, player: int) -> Hexes:
        return position.hexes_of(self.piece, player) if self.piece else position.movable(player)


def wrong_piece(position: Position, turn: Turn, tile: str, single: Hexes, wanted: Piece | None) -> Cause:
    """The rule that is broken by picking up what stands on this hex, when the tile cannot pick it up."""
    found = position.occupant(single)
    if found.owner != turn.player:
        return NotOwnSettlement(found)
    return WrongPiece(tile, wanted, found)
