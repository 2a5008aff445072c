"""The six cards of Harvest. Mayors and Rovers depend on how the game was played, so a record gives their gold."""

from collections.abc import Iterator

from kbscore._core.board.hexes import RIM, ROWS, SECTORS, each, neighbours, union
from kbscore._core.game.payments import Payment, Reason, each_pays
from kbscore._core.game.state import Position
from kbscore._core.sets.elements import Card


class Fullest(Reason):
    """The sector where a player has the most settlements, and their count in each of the four."""

    sector: int
    counts: list[int]


def chainers(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    return each_pays(1, union(single for single in each(own) if (neighbours(single) & own).bit_count() == 2))


def homesteaders(position: Position, player: int) -> Iterator[Payment]:
    if own := position.settlements[player]:
        counts = [(own & sector).bit_count() for sector in SECTORS]
        number = counts.index(max(counts))
        yield Payment(counts[number], own & SECTORS[number], Fullest(number, counts))


def rangers(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    return each_pays(2, union(own & row for row in ROWS if (own & row).bit_count() == 1))


def travellers(position: Position, player: int) -> Iterator[Payment]:
    return each_pays(1, position.settlements[player] & RIM)


CARDS = (
    Card("chainers", chainers),
    Card("homesteaders", homesteaders),
    Card("mayors", gold_per_house=4),
    Card("rangers", rangers),
    Card("rovers"),
    Card("travellers", travellers),
)
