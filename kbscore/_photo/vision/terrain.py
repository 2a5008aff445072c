"""Mapping the terrain: the chance of each kind at each place of a picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kbscore._core.sets import LETTERS

from . import network, pixels
from .geometry import EXTENT, Array, Lattice, project, scaling, shrinking

KINDS = ("grass", "canyon", "desert", "flowers", "forest", "water", "mountain")
"""What the network tells apart, followed by `SITE` and `TABLE`."""
SITE, TABLE = len(KINDS), len(KINDS) + 1
"""`SITE` is a castle or a location. `TABLE` is anything that is not the board."""

STRIDE = 4
BORDER = 11
"""The network gives one answer for a square of `STRIDE` pixels, from those and this many more on each side."""
_THUMBNAIL_SIDE = 380
_BRIGHT = np.array([225, 205, 170])
_STRAIGHT_PITCH = 12
_STRAIGHT_MARGIN = 1.5


def kinds_of(letters: str) -> Array:
    numbers = {LETTERS[kind]: number for number, kind in enumerate(KINDS)}
    return np.array([numbers.get(letter, SITE) for letter in letters])


class TerrainMap(NamedTuple):
    chances: Array
    homography: Array
    """From the picture's pixels to those of `chances`."""
    shape: tuple[int, ...]
    """The shape of the picture."""

    def at(self, points: Array, kinds: Array | None = None) -> Array:
        """The chances at these pixels, of all kinds or of one kind for each. Outside the picture they are 0."""
        found = pixels.sample(self.chances, project(self.homography, points), kinds)
        seen = pixels.inside(self.shape, points)
        return np.where(seen[..., None] if kinds is None else seen, found, 0)


def map_picture(picture: Array) -> Iterator[TerrainMap]:
    """Yield rough maps to search, one after another.

    The first is of the whole picture. For a board that is small or in coloured light, the next is of the middle with
    its tint removed, and the last is of the whole picture with its tint removed.
    """
    for share, balanced in ((1, False), (0.6, True), (1, True)):
        top, left = (int(side * (1 - share) / 2) for side in picture.shape[:2])
        part = picture[top : len(picture) - top, left : picture.shape[1] - left]
        factor = max(1, round(max(part.shape) / _THUMBNAIL_SIDE))
        small = pixels.shrink(part, factor)
        gains = exposure(small, balanced=balanced)
        yield _terrain_map((small * gains).clip(0, 255), shrinking(factor) @ scaling(1, (-left, -top)), picture.shape)


def exposure(picture: Array, *, balanced: bool = False) -> Array:
    """The gains that bring the brightest parts to their usual level. `balanced` also removes the light's tint."""
    bright = np.quantile(picture[::3], 0.96, (0, 1)) + 1
    gains: Array = _BRIGHT / bright if balanced else np.full(3, _BRIGHT.mean() / bright.mean()).clip(1)
    return gains


def map_board(picture: Array, lattice: Lattice, gains: Array) -> TerrainMap:
    """Make a finer map of the board alone, straightened and with each channel multiplied by its gain."""
    width, height = np.ceil((EXTENT + 2 * _STRAIGHT_MARGIN) * _STRAIGHT_PITCH).astype(int).tolist()
    to_picture = lattice.homography @ np.linalg.inv(scaling(_STRAIGHT_PITCH, (width / 2, height / 2)))
    factor = max(1, round(float(np.median(lattice.pitches)) / _STRAIGHT_PITCH))
    straight = pixels.warp(picture, to_picture, width, height, factor)
    return _terrain_map((straight * gains).clip(0, 255), np.linalg.inv(to_picture), picture.shape)


def _terrain_map(view: Array, homography: Array, shape: tuple[int, ...]) -> TerrainMap:
    padded = np.pad(view, ((BORDER, BORDER), (BORDER, BORDER), (0, 0)), "edge")
    chances = network.softmax(network.outputs("terrain", padded[None])[0])
    return TerrainMap(chances, shrinking(STRIDE) @ homography, shape)
