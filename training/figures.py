"""The expansions' wooden pieces. Each is a flat outline with a thickness, varied at random."""

import numpy as np
from numpy.random import Generator

from kbscore._photo.vision.geometry import Array, ring

from .pieces import placed

POINTS = 16
"""The number of points in every outline."""


def _mirrored(half: list[tuple[float, float]]) -> Array:
    return np.vstack([half, np.array(half[::-1]) * (-1, 1)])


_SHAPES = {
    "warrior": (
        _mirrored([(0.4, 0), (0.4, 0.1), (0.22, 0.2), (0.5, 0.4), (0.45, 0.66), (0.2, 0.74), (0.25, 0.88), (0.06, 1)]),
        (0.38, 0.65, 0.2),
        (0.6, 1.05, 0.38),
    ),
    "wagon": (
        _mirrored([(0.1, 0.16), (0.2, 0), (0.34, 0), (0.45, 0.18), (0.46, 0.3), (0.43, 0.8), (0.5, 1), (0.2, 0.97)]),
        (0.54, 0.38, 0.2),
        (0.82, 0.6, 0.38),
    ),
    "ship": (
        _mirrored([(0.1, 0), (0.33, 0), (0.43, 0.15), (0.5, 0.33), (0.3, 0.33), (0.33, 0.42), (0.2, 0.7), (0.03, 1)]),
        (0.56, 0.48, 0.2),
        (0.88, 0.8, 0.38),
    ),
    "wall": (ring(0.5, count=POINTS), (0.44, 0.44, 0.14), (0.72, 0.72, 0.38)),
}
"""Each piece's outline, anticlockwise, and then the least and the greatest width, height and thickness, in hexes."""
_FRONT = np.arange(POINTS)
_SIDES = np.c_[np.roll(_FRONT, -1), _FRONT, _FRONT + POINTS, np.roll(_FRONT, -1) + POINTS]
_FACES = np.vstack([np.pad(_SIDES, ((0, 0), (0, POINTS - 4)), "edge"), _FRONT, _FRONT[::-1] + POINTS])


def carve(kind: str, places: Array, rng: Generator) -> Array:
    """For each place, the faces of one piece. Walls lie flat. Most other pieces stand, and a few have fallen over."""
    outline, least, most = _SHAPES[kind]
    width, height, thickness = rng.uniform(least, most)
    if kind == "wall":
        bumps = rng.normal(0, 0.06, (POINTS, 1))
        outline = outline * width
        if rng.random() < 0.25:
            outline *= 1 + bumps
    else:
        outline = (outline + rng.normal(0, 0.03, outline.shape)) * (width, height)
    lying = np.vstack([np.c_[outline, np.full(POINTS, z)] for z in (thickness, 0)])
    poses = np.array([lying, lying[:, [0, 2, 1]] * (1, -1, 1)])
    standing = rng.random(len(places)) < (0 if kind == "wall" else 0.88)
    return placed(poses[standing.astype(int)], places, rng.uniform(0, 2 * np.pi, len(places)))[:, _FACES]


def stone(rng: Generator) -> Array:
    """The walls' paint."""
    grey: Array = rng.uniform(95, 190) * np.exp(rng.normal(0, 0.025, 3))
    return grey
