"""Evening out the light. Every hex's terrain is known, so the board is its own colour chart."""

import numpy as np

from . import pixels
from .geometry import CENTRES, Array, Lattice, project, ring
from .terrain import SITE

_USUAL_COLOURS = np.log(
    [(125, 165, 55), (135, 105, 80), (235, 195, 60), (175, 135, 125), (55, 105, 45), (95, 140, 180), (100, 98, 100)]
)
"""The terrains' colours in fair light. Only their mean is aimed at, so another printing keeps its own colours."""
_SPOTS = np.vstack([ring(0.2, count=4), ring(0.36, count=12)])
_REACHES = (1.7, 3.5)
"""The light's brightness, and its colour, are taken to be even over about this many hexes."""
_OUTLIER = 0.15


def gains(picture: Array, lattice: Lattice, kinds: Array) -> Array:
    """For each hex, what to multiply red, green and blue by.

    A hex's colour is its terrain's times the light there. The two are estimated in turn, and hexes that fit neither,
    such as those with a house, count for little.
    """
    spots = project(lattice.homography, lattice.centres[:, None] + _SPOTS)
    colours = np.log(np.median(pixels.sample(picture, spots), 1) + 8)
    usable = (kinds < SITE) & pixels.inside(picture.shape, lattice.pixels)
    present = np.unique(kinds[usable])
    if not len(present):
        return np.ones((len(kinds), 3))
    nearness = np.exp(-((CENTRES[:, None] - CENTRES) ** 2).sum(-1) / (2 * np.square(_REACHES)[:, None, None]))
    light = np.zeros_like(colours)
    palette = np.zeros((SITE + 1, 3))
    trust = usable.astype(float)
    for _ in range(4):
        for kind in present:
            palette[kind] = np.median((colours - light)[usable & (kinds == kind)], 0)
        excess = colours - palette[kinds]
        near, wide = nearness @ (trust[:, None] * excess) / (nearness @ trust + 0.5)[..., None]
        light = near - _tint(near) + _tint(wide)
        trust = usable / (1 + ((excess - light) ** 2).mean(1) / _OUTLIER**2)
    balanced: Array = np.exp(_target_mean(palette[present], _USUAL_COLOURS[present]) - palette[present].mean(0) - light)
    return balanced


def _tint(logs: Array) -> Array:
    tint: Array = logs - logs.mean(-1, keepdims=True)
    return tint


def _target_mean(seen: Array, usual: Array) -> Array:
    """The colour that the terrains should have on average. For a paler printing it is nearer to grey."""
    spread, usual_spread = (_tint(logs - logs.mean(0)).std() for logs in (seen, usual))
    target: Array = usual.mean() + _tint(usual.mean(0)) * min(spread / (usual_spread + 1e-6), 1.5)
    return target
