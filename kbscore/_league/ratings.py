"""Each player's strength, by openskill's Plackett-Luce model with its default settings."""

from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from kbscore._language.vocabulary import caseless

from .season import Season


class Rating(NamedTuple):
    name: str
    games: int
    rating: float
    """Three deviations below the mean: what the player has shown beyond reasonable doubt."""
    mu: float
    sigma: float


class Ratings(NamedTuple):
    rows: list[Rating]
    """The highest first."""
    history: dict[str, list[tuple[int, float]]]
    """The number in the season of each of a player's games, with their rating after it."""


def rate(season: Season) -> Ratings:
    model = PlackettLuce()
    latest: dict[str, PlackettLuceRating] = {}
    history: dict[str, list[tuple[int, float]]] = {}
    for number, result in enumerate(season.results, 1):
        teams = [[latest.get(name) or model.rating()] for name in result]
        rated = model.rate(teams, ranks=[tally.rank for tally in result.values()])
        for name, (rating,) in zip(result, rated, strict=True):
            latest[name] = rating
            history.setdefault(name, []).append((number, rating.ordinal()))
    rows = (Rating(name, len(history[name]), own.ordinal(), own.mu, own.sigma) for name, own in latest.items())
    return Ratings(sorted(rows, key=lambda row: (-row.rating, caseless(row.name))), history)
