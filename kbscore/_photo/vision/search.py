"""Finding a first section, at any place, size and angle.

The search looks for the sections' own patterns of terrain and never for the board's outline, so a green cloth, a
gold track or a hand at the edge makes no difference.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from kbscore._core.board.hexes import HALF

from .geometry import ROW, SECTION, Array, project, scaling
from .sections import MAPS
from .terrain import TABLE, TerrainMap

_GRID = (32, 64)
"""The size of the searched area, in rows and half hexes. It is centred on whatever looks like terrain."""
_CELL = np.array([0.5, ROW])
_CELLS = np.rint((SECTION - SECTION[0]) / _CELL).astype(int)
_POINTS = ((np.mgrid[: _GRID[0], : _GRID[1]].T - np.array(_GRID) / 2)[..., ::-1] * _CELL).transpose(1, 0, 2)
"""The grid's points on the table."""
_ROOM = _GRID - _CELLS.max(0)[::-1]
"""The rows and half hexes at which a section can start."""
_SQUARE_ANGLES = (0, 12, 84, 96, 168)
_OTHER_ANGLES = (24, 36, 48, 60, 72, 108, 120, 132, 144, 156)
"""In degrees. Half a circle is enough, since `MAPS` has each section turned too."""
_SIZES = np.geomspace(1 / 17, 1 / 62, 9)
"""The widths of a hex that are tried, as shares of the terrain map's shorter side."""
_FROM_ABOVE, _FROM_A_SEAT = 0.92, 0.58
"""How a tilted camera shortens the table."""
_TRIED = 4


class Placement(NamedTuple):
    """Where one section may lie in the picture."""

    agreement: float
    way: int
    """The index in `MAPS` of the section that fits."""
    homography: Array
    """From `SECTION` to the picture."""


@cache
def _spectra() -> Array:
    """The maps' Fourier transforms, indexed by vertical frequency, horizontal frequency, map and terrain."""
    stamps = np.zeros((len(MAPS), TABLE, *_GRID), np.float32)
    stamps[np.arange(len(MAPS))[:, None], MAPS, _CELLS[:, 1], _CELLS[:, 0]] = 1 / HALF**2
    return np.ascontiguousarray(np.fft.rfft2(stamps).conj().transpose(2, 3, 0, 1))


def likely_placements(terrain_map: TerrainMap) -> Iterator[Placement]:
    """The likeliest places of a section, the best first."""
    land = 1 - terrain_map.chances[..., TABLE] + 1e-6
    centroid = (np.mgrid[: land.shape[0], : land.shape[1]] * land).sum((1, 2))[::-1] / land.sum()
    middle = project(np.linalg.inv(terrain_map.homography), centroid)
    side = min(land.shape) / terrain_map.homography[0, 0]

    def best_first(angles: Sequence[int], squash: float) -> list[Placement]:
        found = []
        for angle in np.radians(angles):
            turn = np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
            views = (scaling(size * side, middle) @ np.diag([1, squash, 1]) @ turn for size in _SIZES)
            found += [slide(terrain_map, view) for view in views]
        return sorted(found, key=_poorness)

    # Most photos are taken square to the board, and then the other angles need not be searched.
    untried = {}
    for squash in (_FROM_ABOVE, _FROM_A_SEAT):
        first, *untried[squash] = best_first(_SQUARE_ANGLES, squash)
        yield first
    for squash, others in untried.items():
        yield from sorted(others + best_first(_OTHER_ANGLES, squash), key=_poorness)[:_TRIED]


def _poorness(placement: Placement) -> float:
    return -placement.agreement


def slide(terrain_map: TerrainMap, homography: Array) -> Placement:
    """Slide every section's map over the table as this homography sees it, and return the best fit."""
    spectrum = np.fft.rfft2(terrain_map.at(project(homography, _POINTS))[..., :TABLE], axes=(0, 1))
    rows = np.fft.ifft((_spectra() @ spectrum[..., None])[..., 0], axis=0)[: _ROOM[0]]
    scores = np.fft.irfft(rows, _GRID[1], axis=1)[:, : _ROOM[1]]
    row, column, way = np.unravel_index(scores.argmax(), scores.shape)
    return Placement(float(scores.max()), int(way), homography @ scaling(1, _POINTS[row, column] - SECTION[0]))
