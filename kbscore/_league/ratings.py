"""Each player's strength, by openskill's Plackett-Luce model with its default settings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, permutations, product
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from kbscore._language.vocabulary import caseless

from .season import Season

_MODEL = PlackettLuce()


class Rating(NamedTuple):
    name: str
    games: int
    rating: float
    """A cautious estimate of the player's skill: `mu` minus three times `sigma`."""
    mu: float
    sigma: float


class Ratings(NamedTuple):
    rows: list[Rating]
    """The highest rating comes first."""
    history: dict[str, list[tuple[int, float]]]
    """For each game that a player played: its number in the season, and the player's rating after it."""


def rate(season: Season) -> Ratings:
    latest: dict[str, PlackettLuceRating] = defaultdict(_MODEL.rating)
    history: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for number, result in enumerate(season.results, 1):
        ranks = {name: tally.rank for name, tally in result.items()}
        for name, rating in _after_game(latest, ranks).items():
            latest[name] = rating
            history[name].append((number, rating.ordinal()))
    rows = (Rating(name, len(history[name]), own.ordinal(), own.mu, own.sigma) for name, own in latest.items())
    return Ratings(sorted(rows, key=lambda row: (-row.rating, caseless(row.name))), history)


def _after_game(before: Mapping[str, PlackettLuceRating], ranks: Mapping[str, int]) -> dict[str, PlackettLuceRating]:
    """A game with ties is rated as the average of every way to break them.

    openskill is never given a tie. Its versions disagree on ties, and in 6.2 third place can gain more than two
    joint winners.
    """
    outcomes = defaultdict(list)
    for order in _finishing_orders(ranks):
        teams = _MODEL.rate([[before[name]] for name in order])
        for name, (rating,) in zip(order, teams, strict=True):
            outcomes[name].append(rating)
    return {
        name: _MODEL.rating(fmean(rating.mu for rating in ratings), fmean(rating.sigma for rating in ratings))
        for name, ratings in outcomes.items()
    }


def _finishing_orders(ranks: Mapping[str, int]) -> Iterator[list[str]]:
    """Every order of the players, from first to last, that agrees with their ranks."""
    tied = [[name for name in ranks if ranks[name] == rank] for rank in sorted(set(ranks.values()))]
    for arrangement in product(*map(permutations, tied)):
        yield list(chain(*arrangement))
