"""Where a piece may arrive. Placing a piece and moving one share these rules."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, neighbours
from kbscore._core.board.pieces import Piece
from kbscore._core.game import causes
from kbscore._core.game.actions import Placement
from kbscore._core.game.causes import Cause
from kbscore._core.game.findings import Finding
from kbscore._core.game.state import Position, Turn

from .effect import Effect

CARD = "card"
"""Stands for the terrain of the turn's card."""
DRAWN = "drawn"
"""Stands for the terrain of a card that is drawn for one action."""


class Condition(NamedTuple):
    """A tile's own limit on where it may go, and the rule that any other hex breaks."""

    rule: str
    hexes: Callable[[Board, Hexes, Hexes, Hexes], Hexes]
    """Takes the board, the player's settlements, the hex moved from, and the free hexes that can bear the piece."""
    needs_obstacles: bool = False
    """A hex can come to meet the condition because another hex is no longer free."""


Step = tuple[str, Hexes]
"""A rule, and the hexes that do not break it."""
Outlook = tuple[Hexes, Hexes, Hexes, Hexes]
"""The table as an arriving piece finds it: the empty hexes, the free hexes, the player's settlements, and the hexes
that those touch."""


@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Arrival(Effect):
    """An effect that ends with a piece on its target."""

    terrain: str | None = None
    """The terrain that the target must have. It may be `CARD` or `DRAWN`. With None, any will do."""
    also_on: str | None = None
    """A terrain that the effect can reach although it is not buildable."""
    conditions: tuple[Condition, ...] = ()
    adjacent: bool = False
    """The target must be next to one of the player's settlements, if that is possible."""

    @property
    def uses_card(self) -> bool:
        return self.terrain == CARD

    @abstractmethod
    def carries(self, piece: Piece) -> bool:
        """Whether this effect can bring such a piece to a hex."""

    def ground(self, board: Board) -> Hexes:
        """The hexes that can bear a piece that this effect brings."""
        return board.buildable | board.terrain[self.also_on] if self.also_on else board.buildable

    def required_terrain(self, turn: Turn, drawn: str | None) -> str | None:
        if self.terrain == CARD:
            return turn.terrain
        return drawn if self.terrain == DRAWN else self.terrain

    def reach(self, board: Board, card: str | None) -> Hexes:
        """Every hex that it could fill, wherever the other pieces stand. If `card` is None, with any card."""
        terrain = card if self.uses_card else self.terrain
        return self.ground(board) if terrain is None or terrain == DRAWN else board.terrain[terrain]

    @property
    def needs_obstacles(self) -> bool:
        return any(condition.needs_obstacles for condition in self.conditions)

    def outlook(self, position: Position, player: int, source: Hexes) -> Outlook:
        return position.empty, position.free, position.settlements[player], position.touched[player]

    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        steps: list[Step] = []
        legal = self.legal_targets(position, turn, action.source, action.drawn, steps)
        broken = next((rule for rule, hexes in steps if not action.target & hexes), "must-be-adjacent")
        return Finding(self._cause(broken, position, turn, action), legal=legal)

    def legal_targets(
        self,
        position: Position,
        turn: Turn,
        source: Hexes = 0,
        drawn: str | None = None,
        steps: list[Step] | None = None,
    ) -> Hexes:
        """The rules before adjacency are added to `steps`, if given, in the order of citing."""
        board = position.board
        empty, free, own, touched = self.outlook(position, turn.player, source)
        ground = self.ground(board)
        room = free & ground
        terrain = self.required_terrain(turn, drawn)
        left = room & board.terrain[terrain] if terrain else room
        if steps is not None:
            steps += [("hex-occupied", empty), ("hex-unbuildable", ground), ("hex-blocked", room)]
            steps.append(("wrong-terrain", left))
        for condition in self.conditions:
            left &= condition.hexes(board, own, source, room)
            if steps is not None:
                steps.append((condition.rule, left))
        if not self.adjacent or (turn.waivers and self.uses_waiver):
            return left
        return (left & touched) or left

    def _cause(self, rule: str, position: Position, turn: Turn, action: Placement) -> Cause:
        target = action.target
        found = position.board.terrain_at(target)
        required = self.required_terrain(turn, action.drawn)
        match rule:
            case "hex-occupied":
                return causes.Occupied(position.occupant(target))
            case "hex-unbuildable":
                return causes.Unbuildable(target, found, position.board)
            case "hex-blocked":
                return causes.Blocked(target, position.blockers & neighbours(target) & ~action.source)
            case "wrong-terrain":
                return causes.WrongTerrain(action.tile, required or "", target, found)
            case "must-be-adjacent":
                return causes.NotAdjacent(required, moves=bool(action.source), on_the_rim=bool(self.conditions))
            case _:
                return causes.Unmet(rule, action.tile or "", action.source, target)
