"""Cutting a small picture out around each hex, and asking the network what stands there."""

from typing import NamedTuple

import numpy as np

from . import network, pixels
from .classes import SHAPES
from .geometry import CENTRES, Array, Lattice, project
from .terrain import SITE

SIDE = 32
"""A patch's side, in pixels."""
_SPAN = 1.45
"""A patch's side, in hexes."""
_HOUSE_MIDDLE = 0.2
"""How far the middle of a house is above the board, in hexes."""
_STEEPEST = np.radians(65)
_LOOKED_AT_AGAIN = 16
"""How many patches get more looks for their shape, and how many for their paint."""
_EVERY_HEX = np.arange(len(CENTRES))

LEAN_FACT = SITE + 1
"""The column of the facts that has the angle of view. The columns before it are the terrains."""

PAINT_AXES = np.array([(0.25, 0.35, 0.1), (0.9, -0.9, 0), (0.35, 0.35, -0.7)]).T
"""The network gives a paint as its brightness, its red against green, and its yellow against blue."""
PAINT_OUTPUTS = slice(len(SHAPES), len(SHAPES) + 3)
PRECISION_OUTPUTS = slice(PAINT_OUTPUTS.stop, PAINT_OUTPUTS.stop + 6)
"""The upper triangle of a matrix that scales a paint's error to about 1. The diagonal is first, as logarithms."""


class Observations(NamedTuple):
    """What the network sees, with a row for each patch."""

    shapes: Array
    """The chance of each of `SHAPES`."""
    paints: Array
    """The paint of the piece, if there is one, along `PAINT_AXES`."""
    covariances: Array
    """How far that may be from what the network sees on other pieces of the same paint in this picture."""


def paint_vector(rgb: Array) -> Array:
    """Convert from red, green and blue to `PAINT_AXES`."""
    vector: Array = network.prepared(rgb) @ PAINT_AXES
    return vector


def grids(shape: tuple[int, ...], lattice: Lattice, side: int, span: float, rows: Array) -> Array:
    """For each of these hexes, a square grid of points in the picture, with `side` points across `span` hexes.

    A grid shows the hex as a camera aimed at it would. In the photo a house leans away from the camera, by half a hex
    at the far edge. In its grid it is always in the middle, upright and of the same size.
    """
    away, lean = (values[rows] for values in _lines_of_sight(shape, lattice))
    right = away[:, ::-1] * (-1, 1)
    down = -away / np.cos(lean)
    middles = lattice.centres[rows] + away * _HOUSE_MIDDLE * np.tan(lean)

    steps = ((np.arange(side) + 0.5) / side - 0.5)[:, None] * span
    row_starts = (middles[:, None] + steps * down[:, None]).astype(np.float32)
    along_row = (steps * right[:, None]).astype(np.float32)
    return project(lattice.homography, row_starts[:, :, None] + along_row[:, None])


def _lines_of_sight(shape: tuple[int, ...], lattice: Lattice) -> tuple[Array, Array]:
    """For each hex, the direction away from the camera, and the angle from overhead at which it is seen."""
    *foot, height = lattice.camera(shape)
    away = lattice.centres - foot + 1e-6
    distance = np.hypot(*away.T)[:, None]
    return away / distance, np.arctan2(distance, height).clip(0, _STEEPEST)


def cut(
    picture: Array, lattice: Lattice, gains: Array, kinds: Array, *, expansions: bool, rows: Array = _EVERY_HEX
) -> tuple[Array, Array]:
    """Return a patch in even light for each hex in `rows`, and the facts that the network is told about it.

    The facts are the terrain, the angle of view, whether the board brings pieces other than houses, and how much the
    patch was brightened. That last one matters under glare, which lightens the flat board more than the pieces.
    """
    factor = max(1, round(float(np.median(lattice.pitches)) * _SPAN / SIDE - 0.2))
    views = pixels.sample_shrunk(picture, grids(picture.shape, lattice, SIDE, _SPAN, rows), factor)
    views = (views * gains[rows, None, None].astype(np.float32)).clip(0, 255)

    _away, lean = _lines_of_sight(picture.shape, lattice)
    brightening = np.log(gains).mean(1)
    brightening -= np.median(brightening)
    terrains = np.eye(SITE + 1)[kinds]
    return views, np.c_[terrains, 2 * np.sin(lean), np.full(len(kinds), expansions), 4 * brightening][rows]


def observe(views: Array, known: Array) -> Observations:
    """Run the network on each patch.

    The least certain patches get three more looks, mirrored or shifted by a pixel. If the looks disagree, their mean
    is uncertain, and so the hex becomes a doubt.
    """
    outputs = network.outputs("pieces", views, known)[:, 0, 0]
    shapes = network.softmax(outputs[:, : len(SHAPES)])

    unsure = _least_certain(shapes, _covariances(outputs[:, PRECISION_OUTPUTS]))
    padded = np.pad(views[unsure], ((0, 0), (1, 1), (1, 1), (0, 0)), "reflect")
    looks = [outputs[unsure]]
    for view in (padded[:, 1:-1, -2:0:-1], padded[:, 2:, 2:], padded[:, :-2, -3::-1]):
        looks.append(network.outputs("pieces", view, known[unsure])[:, 0, 0])
    shapes[unsure] = network.softmax(np.array(looks)[..., : len(SHAPES)]).mean(0)
    outputs[unsure] = np.mean(looks, 0)
    return Observations(shapes, outputs[:, PAINT_OUTPUTS], _covariances(outputs[:, PRECISION_OUTPUTS]))


def _least_certain(shapes: Array, covariances: Array) -> Array:
    """The rows of the patches whose shape is least clear, and of the pieces whose paint is least clear."""
    is_piece = shapes.argmax(1) >= SHAPES.index("house")
    by_shape = np.argsort(shapes.max(1))
    by_paint = np.argsort(-np.linalg.det(covariances) * is_piece)
    return np.union1d(by_shape[:_LOOKED_AT_AGAIN], by_paint[:_LOOKED_AT_AGAIN])


def _covariances(precisions: Array) -> Array:
    scaling = np.tile(np.eye(3), (len(precisions), 1, 1))
    scaling[:, [0, 0, 1], [1, 2, 2]] = precisions[:, 3:]
    scaling *= np.exp(precisions[:, :3, None])
    covariances: Array = np.linalg.inv(scaling.transpose(0, 2, 1) @ scaling)
    return covariances
