"""Following one player's turns without knowing how far the rivals have got.

Rivals bear on a turn only by filling hexes. So those of their pieces that may or may not be there are left off the
board, and the player is given every action that some of them could make legal. What is impossible in this fog is
impossible whatever the rivals did, and that is far cheaper to show than by trying all their turns.
"""

from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.effects.effect import Effect
from kbscore._core.game.state import builds_owed
from kbscore._core.play.referee import LegalMove, moves_of
from kbscore._core.play.search import Node


class Fog(NamedTuple):
    hexes: Hexes
    """The hexes that rivals may or may not have filled."""
    unseen: int
    """How many other hexes they may have filled, with pieces that moved on before the snapshot."""

    def over(self, node: Node) -> Node:
        """The turn, on a table without the rivals' pieces that are in the fog."""
        position, player = node.position.copy(), node.turn.player
        gone = self.hexes & ~position.settlements[player]
        position.settlements = [own & ~gone for own in position.settlements]
        position.pieces = {piece: hexes & ~gone if piece.owned else hexes for piece, hexes in position.pieces.items()}
        position.set_empty(position.empty | (gone & union(node.position.settlements)))
        return node._replace(position=position)

    def unseen_needed(self, hexes: Hexes) -> int | None:
        """How many unseen pieces it takes to fill all these hexes. It is None if the rivals cannot fill them."""
        needed = (hexes & ~self.hexes).bit_count()
        return needed if needed <= self.unseen else None

    def may_force_a_redraw(self, node: Node) -> bool:
        position, turn = node.position, node.turn
        free = position.board.terrain[turn.terrain] & position.free
        return builds_owed(position, turn) > 0 and self.unseen_needed(free) is not None

    def freed(self, node: Node, effect: Effect, move: LegalMove) -> LegalMove | None:
        """What the move could be instead, if rivals had filled all of its targets."""
        if not move.targets or self.unseen_needed(move.targets) is None:
            return None
        crowded = node.position.copy()
        crowded.set_empty(crowded.empty & ~move.targets)
        others = moves_of(crowded, node.turn, move.tile, effect, move.source)
        other = next((other for other in others if other.drawn == move.drawn), None)
        return other if other and other.targets & ~move.targets else None


NO_FOG = Fog(0, 0)
