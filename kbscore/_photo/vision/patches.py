"""Reading the hexes: what stands on each."""

import numpy as np

from . import network, pixels
from .classes import CLASSES
from .geometry import Array, Lattice, project, shrinking
from .terrain import SITE

SIDE = 32
_SPAN = 1.45
"""A patch's side, in hexes."""
_LOOKED_AT_AGAIN = {"houses": 24, "pieces": 48}
_HOUSE_MIDDLE = 0.2
"""Its height above the board."""


def cut(picture: Array, lattice: Lattice, gains: Array, kinds: Array) -> tuple[Array, Array]:
    """Each hex as a camera aimed at it would show it, upright and in even light, and the facts that go with it.

    A house leans away from the camera, at the far edge by half a hex. Here it is always in the middle, and as large.
    """
    *foot, height = lattice.camera(picture.shape)
    away = lattice.centres - foot + 1e-6
    distance = np.hypot(*away.T)[:, None]
    away, lean = away / distance, np.arctan2(distance, height).clip(0, np.radians(65))
    right, down = away[:, ::-1] * (-1, 1), -away / np.cos(lean)
    middles = lattice.centres + away * _HOUSE_MIDDLE * np.tan(lean)
    steps = ((np.arange(SIDE) + 0.5) / SIDE - 0.5) * _SPAN
    points = (middles[:, None] + steps[:, None] * down[:, None])[:, :, None].astype(np.float32)
    points = points + (steps[:, None] * right[:, None])[:, None].astype(np.float32)
    factor = max(1, round(float(np.median(lattice.pitches)) * _SPAN / SIDE - 0.2))
    views = pixels.sample(pixels.shrink(picture, factor), project(shrinking(factor) @ lattice.homography, points))
    return (views * gains[:, None, None].astype(np.float32)).clip(0, 255), facts(kinds, lean[:, 0])


def facts(kinds: Array, lean: Array) -> Array:
    """The terrain, and the angle from overhead at which the hex is seen."""
    known: Array = np.c_[np.eye(SITE + 1)[kinds], 2 * np.sin(lean)]
    return known


def classify(views: Array, known: Array, *, expansions: bool = False) -> Array:
    """For each patch, the chance of each of `CLASSES`. Only the network for `expansions` knows more than houses.

    The least certain get three more looks, mirrored and shifted by a pixel. Where those disagree, the mean shows it.
    """
    name = "pieces" if expansions else "houses"
    chances = network.probabilities(name, views, known)[:, 0, 0]
    unsure = np.argsort(chances.max(1))[: _LOOKED_AT_AGAIN[name]]
    padded = np.pad(views[unsure], ((0, 0), (1, 1), (1, 1), (0, 0)), "reflect")
    looks = (padded[:, 1:-1, -2:0:-1], padded[:, 2:, 2:], padded[:, :-2, -3::-1])
    again = [network.probabilities(name, look, known[unsure])[:, 0, 0] for look in looks]
    chances[unsure] = np.mean([chances[unsure], *again], 0)
    return np.pad(chances, ((0, 0), (0, len(CLASSES) - chances.shape[1])))
