"""The least and the most gold that a player can have, while it is not known whose some hexes are."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kbscore._core.board.hexes import ROWS, SECTORS, Hexes, areas, around, each, neighbours
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.score.scoring import gold_for, total_of
from kbscore._core.sets.base.cards import LORDS_GOLD


class Holding(NamedTuple):
    """What is known about one player's settlements."""

    certain: Hexes
    possible: Hexes
    """This includes the certain ones."""


class Range(NamedTuple):
    least: int
    most: int


def depends_on_rivals(game: Record) -> bool:
    """Whether a player's gold depends on the other players' settlements too."""
    return bool(game.board.terrain["palace"]) or not {"lords", "noblewomen"}.isdisjoint(game.cards or ())


def total_range(game: Record, position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """Bounds on a player's total. They are exact once every holding is certain, and may be too wide until then.

    With most cards, and with every task and bonus, one more settlement never costs its owner gold and never earns a
    rival any. For those it is enough to score the worst table and the best. `_IRREGULAR` bounds the other cards.
    """
    certain = [holding.certain for holding in holdings]
    possible = [holding.possible for holding in holdings]
    if certain == possible:
        total = total_of(game, _with_settlements(position, certain), player)
        return Range(total, total)

    worst, best = list(possible), list(certain)
    worst[player], best[player] = certain[player], possible[player]
    cards = game.cards or ()
    regular = game._replace(cards=tuple(card for card in cards if card not in _IRREGULAR))
    least = total_of(regular, _with_settlements(position, worst), player)
    most = total_of(regular, _with_settlements(position, best), player)
    ranges = [_IRREGULAR[card](position, holdings, player) for card in cards if card in _IRREGULAR]
    return Range(least + sum(gold.least for gold in ranges), most + sum(gold.most for gold in ranges))


def _with_settlements(position: Position, settlements: list[Hexes]) -> Position:
    return replace(position, settlements=settlements, touched=[around(own) for own in settlements])


def _count(holding: Holding, area: Hexes) -> Range:
    return Range((holding.certain & area).bit_count(), (holding.possible & area).bit_count())


def _hermits(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """At worst every possible settlement joins areas. At best each one that touches no certain one is a new area."""
    certain, possible = holdings[player]
    apart = possible & ~certain & ~around(certain)
    return Range(len(list(areas(possible, certain))), len(list(areas(certain))) + apart.bit_count())


def _chainers(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    holding = holdings[player]
    counts = {single: _count(holding, neighbours(single)) for single in each(holding.possible)}
    least = sum(counts[single] == (2, 2) for single in each(holding.certain))
    return Range(least, sum(count.least <= 2 <= count.most for count in counts.values()))


def _rangers(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    counts = [_count(holdings[player], row) for row in ROWS]
    return Range(2 * counts.count(Range(1, 1)), 2 * sum(count.least <= 1 <= count.most for count in counts))


def _messengers(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    """An area that no doubt touches pays as usual. In any other, a route is at most as long as the area is large."""
    certain, possible = holdings[player]
    unsure = list(areas(possible, possible & ~certain))
    settlements = [certain & ~sum(unsure)] * len(holdings)
    least = gold_for(_with_settlements(position, settlements), player, "messengers")
    return Range(least, max([least, *(2 * area.bit_count() for area in unsure)]))


def _lords(position: Position, holdings: Sequence[Holding], player: int) -> Range:
    least = most = 0
    unpaid_if_empty = position.options.lords_empty_sector == "unpaid"
    for sector in SECTORS:
        rivals = [_count(holding, sector) for holding in holdings]
        own = rivals.pop(player)
        if own.least or not unpaid_if_empty:
            least += LORDS_GOLD[_worst_place(own.least, rivals)]
        if own.most or not unpaid_if_empty:
            most += LORDS_GOLD[_best_place(own.most, rivals)]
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


_IRREGULAR: dict[str, Callable[[Position, Sequence[Holding], int], Range]] = {
    "hermits": _hermits,
    "lords": _lords,
    "chainers": _chainers,
    "rangers": _rangers,
    "messengers": _messengers,
}
"""The cards for which one more settlement can cost its owner gold, or earn a rival some."""
