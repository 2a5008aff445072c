"""Every way in which a turn can end."""

from collections.abc import Hashable, Iterable, Iterator

from kbscore._core.game.state import card_is_dead

from .referee import legal_moves, shortfalls
from .search import Choices, Node, search


def whole_turns(starts: Iterable[Node]) -> Iterator[Node]:
    """One turn for each table that can result. A turn that needs a redraw ends there, since no card can be chosen."""
    seen: set[Hashable] = set()
    for node in search(starts, _choices, Node.state_with_gold):
        position, turn = node.position, node.turn
        table = (position.state(), position.earned_by(turn.player))
        if card_is_dead(position, turn):
            yield node
        elif table not in seen and not shortfalls(position, turn):
            seen.add(table)
            yield node


def _choices(node: Node) -> Choices[Node]:
    moves = legal_moves(node.position, node.turn)
    yield 0, (node.after_legal(action) for move in moves for action in move.actions())
