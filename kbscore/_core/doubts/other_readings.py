"""Whether the answer to a question about a table depends on how its doubts are read."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Reading, Record

from .readings import possible_readings, settled

_MOST_TABLES = 500


class Dependence(NamedTuple):
    readings: Mapping[Hexes, Reading]
    """The fewest other readings that change the answer. It is empty if none were found."""
    is_sure: bool = True
    """False if none were found, but there were too many to try them all."""


def dependence_on_doubts(game: Record, answer_differs: Callable[[Record], bool]) -> Dependence:
    """The game must be a position without turns."""
    for tried, readings in enumerate(_other_readings(game)):
        if tried == _MOST_TABLES:
            return Dependence({}, is_sure=False)
        table = game
        for single, reading in readings.items():
            table = settled(table, single, reading)
        if answer_differs(table):
            return Dependence(readings)
    return Dependence({})


def _other_readings(game: Record) -> Iterator[dict[Hexes, Reading]]:
    """Each way to read some hexes otherwise than they were counted, with the fewest hexes first."""
    others = {single: readings[1:] for single, readings in possible_readings(game).items() if len(readings) > 1}
    for count in range(1, len(others) + 1):
        for chosen in combinations(others, count):
            for readings in product(*(others[single] for single in chosen)):
                yield dict(zip(chosen, readings, strict=True))
