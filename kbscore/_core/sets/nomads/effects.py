"""The kinds of effect that only Nomads has: those of the sword and the outpost."""

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.effects.effect import Bounds, Effect
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import NoTarget
from kbscore._core.game.events import Removed
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn
from kbscore._core.game.unanswerable import Unanswerable


class Strike(Effect):
    """Return one piece of each rival to its owner."""

    removes_rival = True

    @property
    def form(self) -> Form:
        return Form.HEX

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        return Bounds()

    def legal_targets(self, position: Position, turn: Turn, source: Hexes = 0, drawn: str | None = None) -> Hexes:
        spared = (turn.player, *_struck(turn))
        rivals = (player for player in range(len(position.settlements)) if player not in spared)
        return union(position.movable(rival) for rival in rivals)

    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        found = position.occupant(action.target)
        return Finding(NoTarget(found, struck=found.owner in _struck(turn)))

    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        rival = position.owner(action.target)
        return rival is not None and rival != turn.player and position.piece_at(action.target).movable

    def apply(self, position: Position, turn: Turn, action: Placement) -> Removed:
        rival = position.owner(action.target)
        assert rival is not None
        piece = position.lift(rival, action.target)
        if piece is HOUSE:
            position.supply[rival] += 1
        if turn.open_use:
            turn.open_use = turn.open_use._replace(struck=(*turn.open_use.struck, rival))
            if not self.legal_targets(position, turn):
                turn.open_use = None
        return Removed(rival, piece, action.target)

    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        raise Unanswerable("gone", hex=action.target)


def _struck(turn: Turn) -> tuple[int, ...]:
    return turn.open_use.struck if turn.open_use else ()


class WaiveAdjacency(Effect):
    """The next new settlement that would have to be adjacent may go anywhere on its terrain."""

    any_time = True

    @property
    def form(self) -> Form:
        return Form.BARE

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        return Bounds()

    def legal_targets(self, position: Position, turn: Turn, source: Hexes = 0, drawn: str | None = None) -> Hexes:
        return 0

    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        raise AssertionError("an action without a hex cannot name a wrong one")

    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        return True

    def apply(self, position: Position, turn: Turn, action: Placement) -> None:
        turn.waivers += 1

    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        return game
