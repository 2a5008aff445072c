"""The three red cards of Nomads. They pay during play, each time a settlement is placed."""

from collections.abc import Iterator

from kbscore._core.board.hexes import around, each, line_of, neighbours, union
from kbscore._core.game.events import Placed
from kbscore._core.game.payments import Payment, each_pays, together_pay
from kbscore._core.game.record import BUILDS
from kbscore._core.game.state import Position, Turn
from kbscore._core.sets.elements import Card


def families(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    if placed.tile is None and turn.builds == BUILDS:
        yield from together_pay(2, line_of(BUILDS, turn.built))


def shepherds(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    board = position.board
    closed_in = 0
    for new in each(placed.hexes):
        same_terrain = board.terrain[board.terrain_at(new)]
        if not neighbours(new) & same_terrain & position.empty:
            closed_in |= new
    return each_pays(2, closed_in)


def ambassadors(position: Position, turn: Turn, placed: Placed) -> Iterator[Payment]:
    rivals = union(position.settlements) & ~position.settlements[placed.player]
    return each_pays(1, placed.hexes & around(rivals))


CARDS = (
    Card("families", on_placing=families, most_per_house=2),
    Card("shepherds", on_placing=shepherds, most_per_house=2),
    Card("ambassadors", on_placing=ambassadors, most_per_house=1),
)
