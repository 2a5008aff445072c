"""The six cards of Marshlands, and its palaces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kbscore._core.board.hexes import (
    COLUMNS,
    HALF,
    ROWS,
    Hexes,
    areas,
    around,
    each,
    first,
    neighbours,
    touching_three,
    union,
)
from kbscore._core.game.causes import Cause
from kbscore._core.game.findings import Finding
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.payments import Payment, Reason, StandsOn, each_pays, gold_of
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.sets.elements import Card

_MIDDLE_LINES = ROWS[HALF - 1] | ROWS[HALF] | COLUMNS[HALF - 1] | COLUMNS[HALF]
"""Rows 10 and 11, and columns J and K."""


class Majority(Reason):
    """How many settlements each player has next to a palace, or next to a place that pays like one."""

    counts: list[int]


class LinkedRange(Reason):
    """A mountain range is linked to other ranges, each given by its first hex. There may be none."""

    others: Hexes


class Route(Reason):
    start: Hexes
    end: Hexes


class Scouted(Reason):
    """The terrain that Scouts pays for, or None if the record does not name one."""

    terrain: str | None


class ScoutsMissing(Cause, rule="scouts-missing", severity="warning"):
    pass


def palaces(position: Position, player: int) -> Iterator[Payment]:
    return _majorities(position.board.terrain["palace"], position, player)


def noblewomen(position: Position, player: int) -> Iterator[Payment]:
    board = position.board
    return _majorities(board.sites & ~board.terrain["palace"], position, player)


def _majorities(sites: Hexes, position: Position, player: int) -> Iterator[Payment]:
    """5 gold for each of these hexes that the player touches with at least as many settlements as anyone else."""
    for site in each(sites & position.touched[player]):
        beside = [own & neighbours(site) for own in position.settlements]
        counts = [own.bit_count() for own in beside]
        gold = 5 if counts[player] == max(counts) else 0
        yield Payment(gold, site, Majority(counts), through=beside[player])


def captains(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    return each_pays(1, own & touching_three(own))


def geologists(position: Position, player: int) -> Iterator[Payment]:
    ranges = list(areas(position.board.terrain["mountain"], position.touched[player]))
    ranges_by_area = {
        area: [mountains for mountains in ranges if mountains & around(area)]
        for area in areas(position.settlements[player])
    }
    for mountains in ranges:
        links = [area for area, touched in ranges_by_area.items() if mountains in touched and len(touched) > 1]
        others = union(first(other) for area in links for other in ranges_by_area[area] if other != mountains)
        yield Payment(2 if links else 0, mountains, LinkedRange(others), through=union(links))


def messengers(position: Position, player: int) -> Iterator[Payment]:
    own = position.settlements[player]
    if route := max((_route_to_furthest(start, own) for start in each(own)), key=len, default=None):
        yield Payment(2 * len(route), union(route), Route(start=route[0], end=route[-1]))


def _route_to_furthest(start: Hexes, own: Hexes) -> list[Hexes]:
    """A shortest route from one settlement to the furthest one in its area."""
    rings = [start]
    unreached = own & ~start
    while ring := around(rings[-1]) & unreached:
        rings.append(ring)
        unreached &= ~ring
    backwards = [first(rings.pop())]
    while rings:
        backwards.append(first(rings.pop() & neighbours(backwards[-1])))
    return backwards[::-1]


def scouts(position: Position, player: int) -> Iterator[Payment]:
    terrain = position.scouts
    if terrain is None:
        yield Payment(0, 0, Scouted(None))
        return
    own, ground = position.settlements[player], position.board.terrain[terrain]
    if beside := own & around(ground) & ~ground:
        yield Payment(beside.bit_count(), beside, Scouted(terrain))
    if own & ground:
        yield Payment(0, own & ground, StandsOn(terrain))


def scouts_missing(game: Record) -> Iterator[Finding]:
    if "scouts" in (game.cards or ()) and game.scouts is None:
        yield Finding(ScoutsMissing(), place=("cards",))


def vassals(position: Position, player: int) -> Iterator[Payment]:
    return each_pays(1, position.settlements[player] & _MIDDLE_LINES)


def _messengers_range(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """An area that no doubt touches pays as usual. In any other, a route is at most as long as the area is large."""
    certain, possible, _most_new = holdings[player]
    unsure = list(areas(possible, possible & ~certain))
    settlements = list(position.settlements)
    settlements[player] = certain & ~union(unsure)
    least = gold_of(messengers(replace(position, settlements=settlements), player))
    return Range(least, max([least, *(2 * area.bit_count() for area in unsure)]))


CARDS = (
    Card("captains", captains),
    Card("geologists", geologists),
    Card("messengers", messengers, gold_range=_messengers_range),
    Card("noblewomen", noblewomen, compares_players=True),
    Card("scouts", scouts),
    Card("vassals", vassals),
)
