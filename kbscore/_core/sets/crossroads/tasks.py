"""The six tasks. Each pays once, and its payment shows one way in which it is met."""

from collections.abc import Iterator

from kbscore._core.board.hexes import DIAGONALS, EDGES, areas, around, first, line_of, neighbours, surrounded_by, union
from kbscore._core.game.payments import Payment, together_pay
from kbscore._core.game.state import Position
from kbscore._core.sets.elements import Task


def home_country(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    for ground in position.board.terrain.values():
        for patch in areas(own & ground):
            if not around(patch) & ground & ~own:
                yield Payment(5, patch)
                return


def fortress(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    if middle := first(own & surrounded_by(own)):
        yield Payment(6, middle, through=neighbours(middle))


def road(position: Position, player: int) -> Iterator[Payment]:
    return together_pay(7, line_of(7, position.settlements[player], DIAGONALS))


def place_of_refuge(position: Position, player: int) -> Iterator[Payment]:
    if site := first(position.board.sites & surrounded_by(position.settlements[player])):
        yield Payment(8, site, through=neighbours(site))


def advance(position: Position, player: int) -> Iterator[Payment]:
    best = max((position.settlements[player] & edge for edge in EDGES), key=int.bit_count)
    return together_pay(9, best if best.bit_count() >= 7 else 0)


def compass_points(position: Position, player: int) -> Iterator[Payment]:
    points = [first(position.settlements[player] & edge) for edge in EDGES]
    return together_pay(10, union(points) if all(points) else 0)


TASKS = (
    Task("home-country", home_country),
    Task("fortress", fortress),
    Task("road", road),
    Task("place-of-refuge", place_of_refuge),
    Task("advance", advance),
    Task("compass-points", compass_points),
)
