"""Whether a picture in which the lattice was found is good enough to read."""

import numpy as np

from kbscore._core.board.hexes import HALF, SIZE
from kbscore._core.photo.result import Reason, UnreadablePhoto

from . import pixels
from .geometry import CENTRES, Array, Lattice, project, ring

MOST_UNSEEN = 24
"""How many hexes may be covered or out of frame: a little more than one side of the board. Each is a doubt."""
_LOWEST = 65
"""Degrees from overhead, at the board's middle. Any lower, and houses hide one another at the far side.

The phone points at the near half of the board, so its own tilt is then about 60°.
"""
_SMALLEST = 14
"""The width of a hex, in pixels."""
_LEAST_SHARPNESS = 0.3
_LEAST_COLOUR = 0.05
_WIDEST_GAP = 0.55
"""In hexes."""


def in_view(shape: tuple[int, ...], lattice: Lattice) -> Array:
    """The hexes of which enough is in the picture for a house to show."""
    return np.asarray(pixels.inside(shape, project(lattice.homography, lattice.centres[:, None] + ring(0.15))).all(1))


def check(picture: Array, lattice: Lattice) -> None:
    """Raises `UnreadablePhoto`."""
    *foot, height = lattice.camera(picture.shape)
    if np.degrees(np.arctan2(np.hypot(*foot), height)) > _LOWEST:
        raise UnreadablePhoto(Reason.TOO_LOW)
    if (~in_view(picture.shape, lattice)).sum() > MOST_UNSEEN:
        raise UnreadablePhoto(Reason.CUT_OFF)
    if np.median(lattice.pitches) < _SMALLEST:
        raise UnreadablePhoto(Reason.TOO_SMALL)
    if _sharpness(picture, lattice) < _LEAST_SHARPNESS:
        raise UnreadablePhoto(Reason.BLURRED)
    if _colourfulness(picture, lattice) < _LEAST_COLOUR:
        raise UnreadablePhoto(Reason.COLOURLESS)
    if _widest_gap(lattice) > _WIDEST_GAP:
        raise UnreadablePhoto(Reason.APART)


def _sharpness(picture: Array, lattice: Lattice) -> float:
    """The ratio of fine detail to coarse detail, in the worst of six directions, since a shake blurs only one."""
    lines = ring(1, count=12)[:6, None, None] * np.linspace(-0.6, 0.6, 19)[:, None] + lattice.centres[:, None]
    green = pixels.sample(picture, project(lattice.homography, lines), np.array(1))

    def detail(step: int) -> Array:
        bends: Array = np.abs(2 * green[..., step:-step] - green[..., : -2 * step] - green[..., 2 * step :])
        return np.asarray(bends.reshape(len(bends), -1).mean(1) + 1e-3)

    return float((detail(2) / detail(5)).min())


def _colourfulness(picture: Array, lattice: Lattice) -> float:
    """How much the hexes differ in hue, whatever the tint of the whole picture."""
    logs = np.log(pixels.sample(picture, lattice.pixels) + 20)
    return float((logs - logs.mean(1, keepdims=True)).std(0).mean())


def _widest_gap(lattice: Lattice) -> float:
    """How far two sections are from fitting together, along the worst of the four seams."""
    strays = (lattice.centres - CENTRES).reshape(SIZE, SIZE, 2)
    seams = np.array([strays[HALF] - strays[HALF - 1], strays[:, HALF] - strays[:, HALF - 1]])
    return float(np.linalg.norm(seams.reshape(4, HALF, 2).mean(1), axis=-1).max())
