"""Doubts about a whole colour: its paint may have another name, or be another player's paint in different light."""

from itertools import combinations

import numpy as np

from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import ALL_COLOURS, BUILDS
from kbscore._core.photo.result import ColourDoubt

from . import paint_names, players
from .classes import OWNERS, colour_counts
from .geometry import Array

_SIMILAR = 1.3
"""Shade or glare can make one paint look like two that are this far apart."""
_MOST_LEAD = 1.4
"""Players take turns, so one hardly ever has more than this many times the pieces of the next."""


def find(paints: Array, chances: Array, seats: players.Seats | None) -> tuple[ColourDoubt, ...]:
    """`paints` has the network's estimate for each row of `chances`. What `seats` say is not doubted."""
    classes = chances.argmax(1)
    counts = colour_counts(classes)
    sizes = {colour: int(counts[ALL_COLOURS.index(colour)]) for colour in players.established(counts)}
    looks = {colour: np.median(paints[OWNERS[classes] == ALL_COLOURS.index(colour)], 0) for colour in sizes}
    return (*([] if seats else _split(looks, sizes)), *_misnamed(looks, seats or ()))


def _split(looks: dict[str, Array], sizes: dict[str, int]) -> list[ColourDoubt]:
    """The pairs of similar colours that together have only as many pieces as one player would."""
    doubts = []
    for rarer, commoner in combinations(sorted(sizes, key=lambda colour: sizes[colour]), 2):
        most_of_others = max((size for colour, size in sizes.items() if colour not in (rarer, commoner)), default=0)
        few = sizes[rarer] + sizes[commoner] <= min(_MOST_LEAD * most_of_others, HOUSE.stock + BUILDS)
        if few and paint_names.distances(looks[rarer][None], looks[commoner][None]).item() < _SIMILAR:
            doubts.append(ColourDoubt(rarer, commoner))
    return doubts


def _misnamed(looks: dict[str, Array], seats: players.Seats) -> list[ColourDoubt]:
    """The colours that could well have a name that is still free."""
    return [
        ColourDoubt(colour, rival)
        for colour, look in looks.items()
        if colour not in seats
        for rival in paint_names.rival_names(look, colour)
        if rival not in looks
    ]
