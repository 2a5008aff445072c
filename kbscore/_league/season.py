"""A season: its counted games in the order of play, and each player's results in them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, time
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from kbscore._core.score.scoring import Tally
from kbscore._core.sets import CARDS
from kbscore._core.validation.assessment import Assessment
from kbscore._files.natural_order import natural_key
from kbscore._language.dates import day_of, time_of
from kbscore._language.vocabulary import caseless

from .people import People, Roster
from .points import Scale, points_for


def order_of_play(path: str, written_date: str | None) -> tuple[date, time, object]:
    """The sort key for games: by day, then by time of day, then by name. A missing day or time comes first."""
    day = day_of(written_date)
    time_of_day = time_of(written_date) if day else None
    return day or date.min, time_of_day or time.min, natural_key(path)


class CountedGame(NamedTuple):
    """A legal, finished game."""

    path: str
    assessment: Assessment

    @property
    def day(self) -> date | None:
        return day_of(self.assessment.game.date)


class StandingsRow(NamedTuple):
    name: str
    games: int
    wins: int
    mean_rank: float
    total_gold: int
    mean_gold: float


class HeadToHeadRow(NamedTuple):
    """How often one player finished ahead of another, level with them, and behind them."""

    name: str
    opponent: str
    games: int
    wins: int
    ties: int
    losses: int


class CardRow(NamedTuple):
    name: str
    card: str
    games: int
    mean_gold: float


class Season:
    def __init__(self, games: Sequence[CountedGame], roster: Roster | None = None, scale: Scale = ()) -> None:
        self.scale = scale
        self.people = People([game.assessment.game.players for game in games], roster)
        self.games = sorted(games, key=lambda game: order_of_play(game.path, game.assessment.game.date))
        self.results = [self._result(game.assessment) for game in self.games]
        """For each game, every player's tally under the name that they have in the standings."""

    def standings(self) -> dict[StandingsRow, int]:
        """Each player's row and place, in order. Players whom the order cannot separate share a place.

        The order is by wins and mean gold or, if the season has a scale, by points and total gold.
        """
        tallies = defaultdict(list)
        for result in self.results:
            for name, tally in result.items():
                tallies[name].append(tally)
        rows = [_standings_row(name, own) for name, own in tallies.items()]
        merit: dict[StandingsRow, tuple[Fraction | int, float]]
        if self.scale:
            points = self.points()
            merit = {row: (points[row.name], row.total_gold) for row in rows}
        else:
            merit = {row: (row.wins, row.mean_gold) for row in rows}
        places = {row: 1 + sum(other > merit[row] for other in merit.values()) for row in rows}
        return {row: places[row] for row in sorted(rows, key=lambda row: (places[row], caseless(row.name)))}

    def points(self) -> dict[str, Fraction]:
        """Fractions keep shared points exact, so that three thirds are level with one."""
        points: dict[str, Fraction] = defaultdict(Fraction)
        for result in self.results:
            ranks = [tally.rank for tally in result.values()]
            for name, tally in result.items():
                points[name] += points_for(tally.rank, ranks, self.scale)
        return points

    def head_to_head(self) -> Iterator[HeadToHeadRow]:
        """Two rows for each pair that has met, one from each side, in the order of the standings."""
        margins = defaultdict(list)
        for result in self.results:
            for name, opponent in permutations(result, 2):
                margins[name, opponent].append(result[name].total - result[opponent].total)
        places = self._order()
        for name, opponent in sorted(margins, key=lambda pair: (places[pair[0]], places[pair[1]])):
            own = margins[name, opponent]
            wins = sum(margin > 0 for margin in own)
            losses = sum(margin < 0 for margin in own)
            yield HeadToHeadRow(name, opponent, games=len(own), wins=wins, ties=own.count(0), losses=losses)

    def by_card(self) -> Iterator[CardRow]:
        """Each player's mean gold from each card, over the games in which the card was in play."""
        payouts = defaultdict(list)
        for game, result in zip(self.games, self.results, strict=True):
            for name, tally in result.items():
                for card in game.assessment.game.cards or ():
                    payouts[name, card].append(tally.gold(card))
        places, cards = self._order(), list(CARDS)
        for name, card in sorted(payouts, key=lambda pair: (places[pair[0]], cards.index(pair[1]))):
            gold = payouts[name, card]
            yield CardRow(name, card, games=len(gold), mean_gold=sum(gold) / len(gold))

    def _result(self, assessment: Assessment) -> dict[str, Tally]:
        names = map(self.people.row_of, assessment.game.players)
        return dict(zip(names, assessment.scores, strict=True))

    def _order(self) -> dict[str, int]:
        return {row.name: place for place, row in enumerate(self.standings())}


def _standings_row(name: str, tallies: Sequence[Tally]) -> StandingsRow:
    games = len(tallies)
    ranks = [tally.rank for tally in tallies]
    gold = sum(tally.total for tally in tallies)
    return StandingsRow(
        name, games, wins=ranks.count(1), mean_rank=sum(ranks) / games, total_gold=gold, mean_gold=gold / games
    )
