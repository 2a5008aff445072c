"""Giving each paint on a table the nearest name among `ALL_COLOURS`."""

from collections.abc import Collection

import numpy as np

from kbscore._core.game.record import ALL_COLOURS, COLOURS

from .geometry import Array
from .patches import paint_vector

_SHADES = {
    "orange": [(250, 160, 35), (240, 135, 30), (228, 105, 20), (235, 155, 75)],
    "blue": [(15, 50, 120), (20, 90, 200), (45, 120, 195), (90, 170, 230), (10, 20, 240), (65, 90, 145)],
    "black": [(15, 15, 17), (48, 48, 52), (70, 70, 74)],
    "white": [(212, 172, 122), (234, 202, 158), (240, 224, 192), (244, 242, 236)],
    "red": [(150, 22, 28), (195, 35, 38), (235, 35, 30)],
    "green": [(15, 90, 45), (25, 135, 65), (75, 180, 55), (25, 160, 125), (30, 230, 30)],
    "yellow": [(242, 200, 15), (250, 228, 35), (240, 228, 85)],
    "purple": [(85, 35, 120), (125, 45, 150), (150, 95, 195)],
    "pink": [(230, 60, 150), (240, 115, 170), (245, 165, 195)],
    "brown": [(85, 50, 30), (130, 80, 45), (165, 105, 60)],
    "grey": [(105, 107, 112), (135, 135, 135), (165, 165, 168)],
}
"""Some paints that people call by each name, in red, green and blue.

White includes bare wood. The last shades of orange, blue and black are those paints under a glossy lacquer.
"""
_SHADE_VECTORS = [paint_vector(np.array(_SHADES[colour])) for colour in ALL_COLOURS]

_AXIS_WEIGHTS = np.array([0.8, 1, 1])
"""Light changes how bright a paint looks more than it changes its hue, so brightness counts for less."""
_BORROWED = 0.12
"""This is added to the distance from a colour that is not in the box, so that a borderline paint gets a box's name."""
_NOT_GIVEN = 0.4
"""This is added to the distance from a colour that no player is known to have, if some are known."""
_CLOSE = 0.4
"""Light and gloss can bring a wrong name this much closer than the right one."""


def distances(paints: Array, others: Array) -> Array:
    """How different each of `paints` looks from each of `others`."""
    gaps: Array = np.linalg.norm((paints[:, None] - others) * _AXIS_WEIGHTS, axis=-1)
    return gaps


def nearest_names(paints: Array, given: Collection[str | None]) -> list[str]:
    """The nearest name of each paint on its own. `given` are the colours that players are known to have."""
    return [ALL_COLOURS[number] for number in _costs(paints, given).argmin(1)]


def rival_names(paint: Array, name: str) -> list[str]:
    """The other names that are nearly as close to a paint as the one that it got, the closest first."""
    (costs,) = _costs(paint[None], ())
    rivals = [
        number for number in np.argsort(costs).tolist() if costs[number] < costs[ALL_COLOURS.index(name)] + _CLOSE
    ]
    return [ALL_COLOURS[number] for number in rivals if ALL_COLOURS[number] != name]


def name_all(paints: Array, sizes: Array, given: Collection[str | None]) -> list[str]:
    """A different name for each paint, chosen so that the total distance is least. Tiny paints count for less."""
    costs = _costs(paints, given) ** 2 * np.minimum(sizes, 5)[:, None]
    best: dict[frozenset[int], tuple[float, list[int]]] = {frozenset(): (0, [])}
    for row in costs.tolist():
        # For each set of names that the paints so far could have, only the cheapest way to hand them out is kept.
        extended = [
            (total + cost, [*taken, number])
            for total, taken in best.values()
            for number, cost in enumerate(row)
            if number not in taken
        ]
        best = {frozenset(taken): (total, taken) for total, taken in sorted(extended, reverse=True)}
    _total, numbers = min(best.values())
    return [ALL_COLOURS[number] for number in numbers]


def _costs(paints: Array, given: Collection[str | None]) -> Array:
    costs = np.stack([distances(paints, shades).min(1) for shades in _SHADE_VECTORS], 1)
    for number, colour in enumerate(ALL_COLOURS):
        if colour in given:
            continue
        if colour not in COLOURS:
            costs[:, number] += _BORROWED
        if any(given):
            costs[:, number] += _NOT_GIVEN
    return costs
