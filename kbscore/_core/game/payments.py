"""Gold, and the reason for it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union

from .facts import Facts


class Reason(Facts):
    """Why gold was paid or withheld. It is given where the usual sentence of the card or task is not enough."""


class StandsOn(Reason):
    """A settlement that stands on a terrain does not count as next to it."""

    terrain: str


class InTurn(Reason):
    turn: int


class Written(Reason):
    """The gold is written in the record, because the board cannot show it."""


class Payment(NamedTuple):
    """A payment of no gold explains why something that a player might expect to pay does not."""

    gold: int
    hexes: Hexes
    reason: Reason | None = None
    through: Hexes = 0
    """If `hexes` are castles or locations, the settlements that earned the gold."""


def each_pays(gold: int, hexes: Hexes) -> Iterator[Payment]:
    if hexes:
        yield Payment(gold * hexes.bit_count(), hexes)


def together_pay(gold: int, hexes: Hexes) -> Iterator[Payment]:
    if hexes:
        yield Payment(gold, hexes)


def gold_of(payments: Iterable[Payment]) -> int:
    return sum([payment.gold for payment in payments])


def earning_hexes(payments: Iterable[Payment]) -> Hexes:
    return union(payment.hexes | payment.through for payment in payments if payment.gold)
