"""Gold. Each card returns itemised awards; totals, explanations and pictures all come from those."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from .hexes import ROWS, SECTORS, Hexes, areas, around, each, row_and_column, union
from .state import Position

CASTLES = "castles"
FIRST_GAME_CARDS = ("fishermen", "knights", "merchants")


class Award(NamedTuple):
    """Some gold and why. An award of no gold explains an absence that a player might question."""

    reason: str
    gold: int
    hexes: Hexes
    facts: Mapping[str, Any] = MappingProxyType({})
    through: Hexes = 0
    """Where `hexes` are castles or locations, the settlements that earned them."""


Card = Callable[[Position, int], Iterator[Award]]


def fishermen(position: Position, player: int) -> Iterator[Award]:
    own, water = position.settlements[player], position.board.terrain["water"]
    yield from _one_each("by-water", own & around(water) & ~water)
    if own & water:
        yield Award("on-water", 0, own & water)


def miners(position: Position, player: int) -> Iterator[Award]:
    return _one_each("by-mountain", position.settlements[player] & around(position.board.terrain["mountain"]))


def workers(position: Position, player: int) -> Iterator[Award]:
    return _one_each("by-site", position.settlements[player] & around(_sites(position)))


def merchants(position: Position, player: int) -> Iterator[Award]:
    sites = _sites(position)
    reached = [(area, around(area) & sites) for area in areas(position.settlements[player])]
    for site in each(union(ends for _, ends in reached)):
        chains = [(area, ends) for area, ends in reached if site & ends and ends != site]
        if chains:
            others = union(ends for _, ends in chains) & ~site
            yield Award("linked", 4, site, {"others": others}, union(area for area, _ in chains))
        else:
            yield Award("unlinked", 0, site)


def discoverers(position: Position, player: int) -> Iterator[Award]:
    own = position.settlements[player]
    if rows := [number for number, row in enumerate(ROWS, 1) if own & row]:
        yield Award("rows", len(rows), own, {"rows": rows})


def knights(position: Position, player: int) -> Iterator[Award]:
    own = position.settlements[player]
    if best := max((own & row for row in ROWS), key=int.bit_count):
        yield Award("best-row", 2 * best.bit_count(), best, {"row": row_and_column(best)[0] + 1})


def hermits(position: Position, player: int) -> Iterator[Award]:
    return (Award("area", 1, area) for area in areas(position.settlements[player]))


def citizens(position: Position, player: int) -> Iterator[Award]:
    if largest := max(areas(position.settlements[player]), key=int.bit_count, default=0):
        yield Award("largest-area", largest.bit_count() // 2, largest)


def lords(position: Position, player: int) -> Iterator[Award]:
    for number, sector in enumerate(SECTORS):
        counts = [(own & sector).bit_count() for own in position.settlements]
        ahead = len({count for count in counts if count > counts[player]})
        if not counts[player] and position.options.lords_empty_sector == "unpaid":
            reason, gold = "absent", 0
        else:
            reason, gold = (("most", 12), ("second-most", 6), ("outnumbered", 0))[min(ahead, 2)]
        yield Award(reason, gold, position.settlements[player] & sector, {"sector": number, "counts": counts})


def farmers(position: Position, player: int) -> Iterator[Award]:
    own = position.settlements[player]
    counts = [(own & sector).bit_count() for sector in SECTORS]
    number = counts.index(min(counts))
    yield Award("fewest", 3 * counts[number], own & SECTORS[number], {"sector": number, "counts": counts})


def castles(position: Position, player: int) -> Iterator[Award]:
    own = position.settlements[player]
    for castle in each(position.board.terrain["castle"] & position.touched[player]):
        yield Award("castle", 3, castle, through=own & around(castle))


CARDS: Mapping[str, Card] = {
    card.__name__: card
    for card in (fishermen, miners, workers, merchants, discoverers, knights, hermits, citizens, lords, farmers)
}


class PlayerScore(NamedTuple):
    awards: Mapping[str, tuple[Award, ...]]
    """For each card in the order given, and then for `CASTLES`."""
    rank: int

    def gold(self, card: str) -> int:
        return gold_of(self.awards[card])

    @property
    def total(self) -> int:
        return sum(map(self.gold, self.awards))


def awards_for(position: Position, player: int, card: str) -> tuple[Award, ...]:
    """What one card, or `CASTLES`, pays one player."""
    return tuple((castles if card == CASTLES else CARDS[card])(position, player))


def gold_of(awards: Sequence[Award]) -> int:
    return sum(award.gold for award in awards)


def gold_for(position: Position, player: int, card: str) -> int:
    return gold_of(awards_for(position, player, card))


def earning_hexes(awards: Sequence[Award]) -> Hexes:
    return union(award.hexes | award.through for award in awards if award.gold)


def score(position: Position, cards: Sequence[str]) -> tuple[PlayerScore, ...]:
    """Every player's awards and rank, in turn order. Tied players share a rank."""
    unranked = [
        PlayerScore({card: awards_for(position, player, card) for card in (*cards, CASTLES)}, 0)
        for player in range(len(position.settlements))
    ]
    totals = [player.total for player in unranked]
    return tuple(
        player._replace(rank=1 + sum(other > total for other in totals))
        for player, total in zip(unranked, totals, strict=True)
    )


def _one_each(reason: str, hexes: Hexes) -> Iterator[Award]:
    if hexes:
        yield Award(reason, hexes.bit_count(), hexes)


def _sites(position: Position) -> Hexes:
    return position.board.terrain["location"] | position.board.terrain["castle"]
