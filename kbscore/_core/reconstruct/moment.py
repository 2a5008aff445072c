"""The moment of play at which a snapshot was taken."""

from collections import Counter
from typing import NamedTuple

from kbscore._core.play.referee import shortfalls
from kbscore._core.play.search import Node
from kbscore._core.play.tiles import uses_left


class Moment(NamedTuple):
    """What is known or wanted about that moment. A field that is None may have any value."""

    between_turns: bool
    player: int | None = None
    """Whose turn has just ended, or is going on."""
    builds: int | None = None
    """How many builds that turn has had."""
    card: str | None = None
    unused: tuple[str, ...] = ()
    """Tiles that the turn can still use. It may have others too."""

    def fits(self, node: Node) -> bool:
        """Whether a turn can be at this moment after its actions so far."""
        position, turn = node.position, node.turn
        if self.between_turns:
            return not shortfalls(position, turn)
        if self.builds not in (None, turn.builds) or self.card not in (None, turn.terrain):
            return False
        in_use = turn.open_use.tile if turn.open_use else None
        return all(
            uses_left(position, turn, tile) + (tile == in_use) >= uses for tile, uses in Counter(self.unused).items()
        )


BETWEEN_TURNS = Moment(between_turns=True)
IN_A_TURN = Moment(between_turns=False)
ANY_MOMENT = (BETWEEN_TURNS, IN_A_TURN)
