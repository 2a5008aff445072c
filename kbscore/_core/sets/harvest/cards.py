"""The six cards of Harvest. Mayors and Rovers depend on how the game was played, so a record gives their gold."""

from collections.abc import Iterator, Sequence

from kbscore._core.board.hexes import RIM, ROWS, SECTORS, each, neighbours, union
from kbscore._core.game.holding import Holding, Range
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


def _chainers_range(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    holding = holdings[player]
    counts = {single: holding.count_in(neighbours(single)) for single in each(holding.possible)}
    least = sum(counts[single] == (2, 2) for single in each(holding.certain))
    return Range(least, sum(count.least <= 2 <= count.most for count in counts.values()))


def _rangers_range(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    counts = [holdings[player].count_in(row) for row in ROWS]
    return Range(2 * counts.count(Range(1, 1)), 2 * sum(count.least <= 1 <= count.most for count in counts))


CARDS = (
    Card("chainers", chainers, gold_range=_chainers_range),
    Card("homesteaders", homesteaders),
    Card("mayors", gold_per_house=4),
    Card("rangers", rangers, gold_range=_rangers_range),
    Card("rovers"),
    Card("travellers", travellers),
)
