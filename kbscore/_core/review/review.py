"""What the reviewed turns add up to: the gold that was missed, the lead, and the last turns."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from kbscore._core.play.replay import Replay
from kbscore._core.validation.assessment import Assessment, scored

from .timeline import Milestone, timeline
from .turns import ReviewedTurn

_LARGEST_MISSES = 3


class Lead(NamedTuple):
    players: list[int]
    since: int
    """The number of the turn after which they, and nobody else, were ahead until the end."""


class LastTurn(NamedTuple):
    turn: ReviewedTurn
    ranks: list[int | None] | None
    """The ranks with the best turn in its place. None if the other turns would then not make a legal, whole game."""


class Review(NamedTuple):
    assessed: Assessment
    turns: Sequence[ReviewedTurn]

    @property
    def missed(self) -> list[int]:
        """For each player. It is no amount that they could have had, since a better turn changes the later ones."""
        players = range(len(self.assessed.game.players))
        return [sum(turn.missed for turn in self.turns if turn.player == player) for player in players]

    @property
    def largest_misses(self) -> list[ReviewedTurn]:
        misses = sorted((turn for turn in self.turns if turn.missed), key=lambda turn: -turn.missed)
        return misses[:_LARGEST_MISSES]

    @property
    def lead(self) -> Lead | None:
        """It is None if it may have changed while the totals were unknown."""
        milestones = list(timeline(self.assessed))
        leaders = _leaders(milestones[-1]) if milestones else []
        held = list(takewhile(lambda milestone: _leaders(milestone) == leaders, reversed(milestones)))
        if not leaders or not milestones[max(0, held[-1].turn - 2)].is_known:
            return None
        return Lead(leaders, held[-1].turn)

    @property
    def last_turns(self) -> list[LastTurn]:
        """One for each player. There are none unless the game was played to its end."""
        game = self.assessed.game
        if self.assessed.replay.stopped or not self.assessed.replay.final:
            return []
        last = {turn.player: turn for turn in self.turns if turn.number > len(game.turns) - len(game.players)}
        return [LastTurn(turn, self._ranks_with_the_best(turn)) for turn in last.values()]

    def _ranks_with_the_best(self, turn: ReviewedTurn) -> list[int | None] | None:
        if not turn.missed:
            return self.assessed.ranks
        turns = list(self.assessed.game.turns)
        turns[turn.number - 1] = turn.best.end.record
        game = self.assessed.game._replace(turns=tuple(turns))
        replay = Replay(game)
        return scored(game, replay).ranks if replay.final and not replay.stopped else None


def _leaders(milestone: Milestone) -> list[int]:
    """There are none while the totals are unknown."""
    most = max(total or 0 for total in milestone.totals)
    return [player for player, total in enumerate(milestone.totals) if total == most]
