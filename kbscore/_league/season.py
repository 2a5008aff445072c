"""A season: its counted games in the order of play, and each player's results in them."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from kbscore._core.score.review import Review
from kbscore._core.score.scoring import Tally
from kbscore._core.sets import CARDS
from kbscore._language.dates import day_of
from kbscore._language.vocabulary import caseless

from .people import People, Roster


class CountedGame(NamedTuple):
    """A legal, finished game."""

    path: str
    review: Review

    @property
    def day(self) -> date | None:
        return day_of(self.review.game.date)


class StandingsRow(NamedTuple):
    name: str
    games: int
    wins: int
    mean_rank: float
    total_gold: int
    mean_gold: float


class Meeting(NamedTuple):
    """How often one player finished ahead of another, level, and behind."""

    name: str
    opponent: str
    games: int
    wins: int
    ties: int
    losses: int


class CardMean(NamedTuple):
    name: str
    card: str
    games: int
    mean_gold: float


class Season:
    def __init__(self, matches: Sequence[CountedGame], roster: Roster | None = None) -> None:
        self.people = People([match.review.game.players for match in matches], roster)
        self.matches = sorted(matches, key=lambda match: (match.day or date.min, PurePath(match.path).parts))
        """By date, with the undated first, and then by path."""
        self.results: list[dict[str, Tally]] = [
            dict(zip(map(self.people.row_of, review.game.players), review.scores, strict=True))
            for _path, review in self.matches
        ]

    def standings(self) -> list[StandingsRow]:
        """By wins, and then by mean gold."""
        tallies: dict[str, list[Tally]] = {}
        for result in self.results:
            for name, tally in result.items():
                tallies.setdefault(name, []).append(tally)
        rows = []
        for name, own in tallies.items():
            games, ranks, gold = len(own), [tally.rank for tally in own], sum(tally.total for tally in own)
            rows.append(StandingsRow(name, games, ranks.count(1), sum(ranks) / games, gold, gold / games))
        return sorted(rows, key=lambda row: (-row.wins, -row.mean_gold, caseless(row.name)))

    def head_to_head(self) -> Iterator[Meeting]:
        """Each pair that has met, both ways round, in the order of the standings."""
        margins: dict[tuple[str, str], list[int]] = {}
        for result in self.results:
            for one, other in ((one, other) for one in result for other in result if one != other):
                margins.setdefault((one, other), []).append(result[one].total - result[other].total)
        places = self._places()
        for pair in sorted(margins, key=lambda pair: (places[pair[0]], places[pair[1]])):
            met = margins[pair]
            yield Meeting(*pair, len(met), sum(m > 0 for m in met), met.count(0), sum(m < 0 for m in met))

    def by_card(self) -> Iterator[CardMean]:
        """Over the games in which the card was in play."""
        paid: dict[tuple[str, str], list[int]] = {}
        for match, result in zip(self.matches, self.results, strict=True):
            for name, tally in result.items():
                for card in match.review.game.cards or ():
                    paid.setdefault((name, card), []).append(tally.gold(card))
        places, cards = self._places(), list(CARDS)
        for name, card in sorted(paid, key=lambda pair: (places[pair[0]], cards.index(pair[1]))):
            gold = paid[name, card]
            yield CardMean(name, card, len(gold), sum(gold) / len(gold))

    def _places(self) -> dict[str, int]:
        return {row.name: place for place, row in enumerate(self.standings())}
