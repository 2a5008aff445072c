"""The ten cards of the base game, and its castles."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import ROWS, SECTORS, Hexes, areas, around, each, neighbours
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.payments import Payment, Reason, StandsOn, each_pays
from kbscore._core.game.state import Position
from kbscore._core.sets.elements import Card

_LORDS_GOLD = {1: 12, 2: 6, 3: 0}
"""The gold for each place in a sector."""


class Linked(Reason):
    """A location or castle is linked to these others. There may be none."""

    others: Hexes


class Rows(Reason):
    """The rows that earned the gold, counted from 1."""

    numbers: list[int]


class Placing(Reason):
    """A player's place in a sector: 1, 2, or 3 for any lower place. It is None if an empty sector is unpaid."""

    place: int | None
    sector: int
    counts: list[int]


class Fewest(Reason):
    """The sector where a player has the fewest settlements, and their count in each of the four."""

    sector: int
    counts: list[int]


def _beside(terrain: str, position: Position, player: int) -> Iterator[Payment]:
    own, ground = position.settlements[player], position.board.terrain[terrain]
    yield from each_pays(1, own & around(ground) & ~ground)
    if own & ground:
        yield Payment(0, own & ground, StandsOn(terrain))


def fishermen(position: Position, player: int) -> Iterator[Payment]:
    return _beside("water", position, player)


def miners(position: Position, player: int) -> Iterator[Payment]:
    return _beside("mountain", position, player)


def workers(position: Position, player: int) -> Iterator[Payment]:
    return each_pays(1, position.settlements[player] & around(position.board.sites))


def merchants(position: Position, player: int) -> Iterator[Payment]:
    sites = position.board.sites & position.touched[player]
    groups = [(area, around(area) & sites) for area in areas(position.settlements[player], around(sites))]
    chains = [(area, touched) for area, touched in groups if touched.bit_count() > 1]
    for site in each(sites):
        through = linked = 0
        for area, touched in chains:
            if site & touched:
                through, linked = through | area, linked | touched
        yield Payment(4 if linked else 0, site, Linked(linked & ~site), through)


def discoverers(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    if rows := [number for number, row in enumerate(ROWS, 1) if own & row]:
        yield Payment(len(rows), own, Rows(rows))


def knights(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    return each_pays(2, max([own & row for row in ROWS], key=int.bit_count))


def hermits(position: Position, player: int) -> Iterator[Payment]:
    return (Payment(1, area) for area in areas(position.settlements[player]))


def citizens(position: Position, player: int) -> Iterator[Payment]:
    if largest := max(areas(position.settlements[player]), key=int.bit_count, default=0):
        yield Payment(largest.bit_count() // 2, largest)


def lords(position: Position, player: int) -> Iterator[Payment]:
    for number, sector in enumerate(SECTORS):
        counts = [(own & sector).bit_count() for own in position.settlements]
        higher_counts = {count for count in counts if count > counts[player]}
        place = min(len(higher_counts) + 1, 3)
        if not counts[player] and position.options.lords_empty_sector == "unpaid":
            yield Payment(0, 0, Placing(None, number, counts))
        else:
            yield Payment(_LORDS_GOLD[place], position.settlements[player] & sector, Placing(place, number, counts))


def farmers(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    counts = [(own & sector).bit_count() for sector in SECTORS]
    number = counts.index(min(counts))
    yield Payment(3 * counts[number], own & SECTORS[number], Fewest(number, counts))


def castles(position: Position, player: int) -> Iterator[Payment]:
    for castle in each(position.board.bare_castles & position.touched[player]):
        yield Payment(3, castle, through=position.settlements[player] & neighbours(castle))


def castles_per_house(board: Board) -> int:
    touching = ((neighbours(single) & board.bare_castles).bit_count() for single in each(around(board.bare_castles)))
    return 3 * max(touching, default=0)


def _hermits_range(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """At worst every possible settlement joins areas. At best each one that touches no certain one is a new area."""
    certain, possible, _most_new = holdings[player]
    apart = possible & ~certain & ~around(certain)
    return Range(len(list(areas(possible, certain))), len(list(areas(certain))) + apart.bit_count())


def _lords_range(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    least = most = 0
    for sector in SECTORS:
        rivals = [holding.count_in(sector) for holding in holdings]
        own = rivals.pop(player)
        gold = _sector_range(own, tuple(rivals), position.options.lords_empty_sector == "unpaid")
        least, most = least + gold.least, most + gold.most
    return Range(least, most)


@lru_cache(maxsize=4096)
def _sector_range(own: Range, rivals: Sequence[Range], unpaid_if_empty: bool) -> Range:
    least = _LORDS_GOLD[_worst_place(own.least, rivals)] if own.least or not unpaid_if_empty else 0
    most = _LORDS_GOLD[_best_place(own.most, rivals)] if own.most or not unpaid_if_empty else 0
    return Range(least, most)


def _worst_place(count: int, rivals: Sequence[Range]) -> int:
    """A player is third if two rivals have more settlements, and do not have the same number."""
    ahead = [rival for rival in rivals if rival.most > count]
    higher_counts = {number for rival in ahead for number in range(max(rival.least, count + 1), rival.most + 1)}
    return 1 + min(2, len(ahead), len(higher_counts))


def _best_place(count: int, rivals: Sequence[Range]) -> int:
    ahead = [rival for rival in rivals if rival.least > count]
    if not ahead:
        return 1
    could_all_tie = max(rival.least for rival in ahead) <= min(rival.most for rival in ahead)
    return 2 if could_all_tie else 3


CARDS = (
    Card("fishermen", fishermen, most_per_house=1),
    Card("miners", miners, most_per_house=1),
    Card("workers", workers, most_per_house=1),
    Card("merchants", merchants),
    Card("discoverers", discoverers, most_per_house=1),
    Card("knights", knights, most_per_house=2),
    Card("hermits", hermits, gold_range=_hermits_range, most_per_house=1, most_per_lift=2),
    Card("citizens", citizens),
    Card("lords", lords, gold_range=_lords_range, compares_players=True, most_per_lift=0),
    Card("farmers", farmers, most_per_house=3),
)
