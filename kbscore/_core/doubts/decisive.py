"""Which doubts could change any player's rank.

Thirty doubts have a billion combinations, so they cannot all be scored. The search tries the readings of one hex after
another, and leaves a branch as soon as the bounds on the totals fix every rank, whatever the other hexes hold.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay

from .bounds import depends_on_rivals, total_range
from .candidates import Candidates, candidates_for
from .readings import open_doubts

_MOST_STEPS = 1000


def decisive_doubts(game: Record, replay: Replay | None = None, *, winners_only: bool = False) -> Hexes | None:
    """The open doubts that could change a rank, alone or together with others. None if the game has no ranks.

    Once these are settled, the other doubts cannot change any rank. If the search reaches its limit, the result also
    has the doubts that it could not rule out. With `winners_only`, all the ranks below the first count as one.
    """
    replay = replay or Replay(game)
    if game.cards is None or replay.stopped:
        return None
    if game.turns and replay.position.red_cards:
        # What these cards paid in each turn depends on the neighbouring hexes, and the bounds do not cover that.
        return union(open_doubts(game))
    return _Search(game, replay.position, winners_only).decisive(candidates_for(game, replay.position))


class _Outcome(NamedTuple):
    """Every combination of these candidates gives these ranks."""

    candidates: Candidates
    ranks: tuple[int, ...]


class _Search:
    def __init__(self, game: Record, position: Position, winners_only: bool) -> None:
        self._game, self._position = game, position
        self._last_rank = 2 if winners_only else len(game.players)
        self._players = range(len(game.players))
        self._rivals_matter = depends_on_rivals(game)
        self._known_ranges: dict[tuple[int, tuple[Holding, ...]], Range] = {}

    def decisive(self, start: Candidates) -> Hexes:
        suspects = self._suspects(start, self._ranges(start))
        if sum((hexes & suspects).bit_count() for hexes in start.hexes.values()) > _MOST_STEPS:
            return suspects  # Trying each reading once would already pass the limit.
        order = sorted(each(suspects), key=lambda single: self._slack_after(start, single))
        outcomes = []
        pending = [start]
        for _step in range(_MOST_STEPS):
            candidates = pending.pop()
            ranges = self._ranges(candidates)
            if unsure := self._suspects(candidates, ranges):
                pending += _branches(candidates, next(single for single in order if single & unsure))
            else:
                outcomes.append(_Outcome(candidates, self._ranks(ranges)))
            if not pending:
                return _smallest_changes(outcomes)
        return suspects

    def _ranges(self, candidates: Candidates) -> list[Range]:
        holdings = tuple(candidates.holding(player) for player in self._players)
        ranges = []
        for player in self._players:
            key = player, holdings if self._rivals_matter else (holdings[player],)
            if key not in self._known_ranges:
                self._known_ranges[key] = total_range(self._game, self._position, holdings, player)
            ranges.append(self._known_ranges[key])
        return ranges

    def _ranks(self, ranges: Sequence[Range]) -> tuple[int, ...]:
        """The best rank that each player can still have."""
        ranks = (1 + sum(other.least > own.most for other in ranges) for own in ranges)
        return tuple(min(rank, self._last_rank) for rank in ranks)

    def _suspects(self, candidates: Candidates, ranges: Sequence[Range]) -> Hexes:
        """The undecided hexes that bear on the total of a player whose rank is not fixed yet."""
        contenders = [player for player, rank in enumerate(self._ranks(ranges)) if rank < self._last_rank]
        close = [pair for pair in combinations(contenders, 2) if _may_differ(*(ranges[one] for one in pair))]
        players: Iterable[int] = {one for pair in close for one in pair if ranges[one].least < ranges[one].most}
        if close and self._rivals_matter:
            players = self._players
        return union(candidates.unclear_for(player) for player in players)

    def _slack_after(self, candidates: Candidates, single: Hexes) -> float:
        """How wide the bounds are, on average, once this hex is decided. Deciding it early pays if they are narrow."""
        widths = [
            sum(gold.most - gold.least for gold in self._ranges(branch)) for branch in _branches(candidates, single)
        ]
        return sum(widths) / len(widths)


def _branches(candidates: Candidates, single: Hexes) -> list[Candidates]:
    chosen = (candidates.choose(single, reading) for reading in candidates.readings_of(single))
    return [branch for branch in chosen if branch]


def _may_differ(one: Range, other: Range) -> bool:
    """Whether it is still open which of two totals is higher, or whether they are equal."""
    overlap = one.least <= other.most and other.least <= one.most
    return overlap and not one.least == one.most == other.least == other.most


def _smallest_changes(outcomes: Sequence[_Outcome]) -> Hexes:
    """The hexes of each change that leads from some ranks to others, leaving out a change that contains another.

    Such a change is usually one hex. It is two if, say, two players with 40 houses each could only swap a house.
    """
    changes = {
        one.candidates.differences(other.candidates)
        for one, other in combinations(outcomes, 2)
        if one.ranks != other.ranks
    }
    smallest: list[Hexes] = []
    for change in sorted(changes, key=int.bit_count):
        if all(smaller & ~change for smaller in smallest):
            smallest.append(change)
    return union(smallest)
