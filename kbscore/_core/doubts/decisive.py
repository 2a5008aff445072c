"""Which doubts could change any player's rank.

Thirty doubts have a billion combinations, so they cannot all be scored. The search tries the readings of one hex after
another, and leaves a branch as soon as the bounds on the totals fix every rank, whatever the other hexes hold.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import unknown_gold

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
    if game.cards is None or replay.stopped or unknown_gold(game, replay):
        return None
    if game.written_turns and replay.position.red_cards:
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
        contenders = self._contenders(self._ranges(start))
        suspects = _unclear_for(start, contenders)
        if sum((hexes & suspects).bit_count() for hexes in start.hexes.values()) > _MOST_STEPS:
            return suspects  # Trying each reading once would already pass the limit.
        order = sorted(each(suspects), key=lambda single: self._slack_after(start, single, contenders))
        outcomes = []
        pending = [start]
        for _step in range(_MOST_STEPS):
            candidates = pending.pop()
            ranges = self._ranges(candidates)
            contenders = self._contenders(ranges)
            if unsure := _unclear_for(candidates, contenders):
                pending += _branches(candidates, next(single for single in order if single & unsure), contenders)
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

    def _contenders(self, ranges: Sequence[Range]) -> set[int]:
        """The players whose settlements bear on a rank that is not fixed yet."""
        ranked = [player for player, rank in enumerate(self._ranks(ranges)) if rank < self._last_rank]
        close = [pair for pair in combinations(ranked, 2) if _may_differ(*(ranges[one] for one in pair))]
        if close and self._rivals_matter:
            return set(self._players)
        return {one for pair in close for one in pair if ranges[one].least < ranges[one].most}

    def _slack_after(self, candidates: Candidates, single: Hexes, contenders: set[int]) -> float:
        """The mean width of the contenders' bounds once this hex is decided. The search starts with the narrowest."""
        widths = []
        for branch in _branches(candidates, single, contenders):
            ranges = self._ranges(branch)
            widths.append(sum(ranges[player].most - ranges[player].least for player in contenders))
        return sum(widths) / len(widths)


def _unclear_for(candidates: Candidates, players: set[int]) -> Hexes:
    return union(candidates.unclear_for(player) for player in players)


def _branches(candidates: Candidates, single: Hexes, contenders: set[int]) -> list[Candidates]:
    """A branch for each reading of the hex. The readings that are no contender's share one, as they score alike."""
    readings = candidates.readings_of(single)
    theirs = [reading for reading in readings if reading and reading[0] in contenders] or readings
    choices = [[reading] for reading in theirs]
    if rest := [reading for reading in readings if reading not in theirs]:
        choices.append(rest)
    chosen = (candidates.choose(single, choice) for choice in choices)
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
