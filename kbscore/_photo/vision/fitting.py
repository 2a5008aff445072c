"""Fitting a lattice to the picture, by moving its hexes until each lies on the terrain that it should have."""

import numpy as np

from .geometry import CENTRES, EXTENT, QUARTER_OF, SECTION, SECTION_SIZE, Array, Lattice, fit_homography, project, ring
from .terrain import TABLE, TerrainMap

_SIDES = ring(1)
_STEPS = 5


def fit_section(terrain_map: TerrainMap, homography: Array, kinds: Array) -> Array:
    """Improve the homography of one section, which may be as much as a hex off."""
    x, y = (2 * SECTION / SECTION_SIZE).T
    motions = np.stack([np.ones_like(x), x, y, x * x / 3, x * y / 3, y * y / 3], -1)
    others = _neighbours(SECTION, kinds, kinds)
    for reach in (0.7, 0.4):
        centres = _fit_borders(terrain_map, Lattice(homography, SECTION), kinds, others, motions, reach)
        homography = fit_homography(SECTION, project(homography, centres))
    return homography


def fit_board(terrain_map: TerrainMap, lattice: Lattice, kinds: Array) -> Lattice:
    """Fit the whole board. Each section may shift and turn, and the board may bend."""
    x, y = (2 * CENTRES / EXTENT).T
    quarters = np.eye(4)[QUARTER_OF].T
    bends = [x**across * y**down / 2 for across in range(4) for down in range(4 - across)]
    motions = np.vstack([*bends, quarters, quarters * x / 2, quarters * y / 2]).T
    others = _neighbours(CENTRES, kinds, np.full(len(kinds), TABLE))
    return lattice_through(
        project(lattice.homography, _fit_borders(terrain_map, lattice, kinds, others, motions, 0.35))
    )


def lattice_through(pixels: Array) -> Lattice:
    """The lattice whose hexes are at these pixels."""
    homography = fit_homography(CENTRES, pixels)
    return Lattice(homography, project(np.linalg.inv(homography), pixels))


def _neighbours(centres: Array, kinds: Array, beyond: Array) -> Array:
    """The terrain across each side of each hex. For a side with no neighbour, it is the hex's entry in `beyond`."""
    places = centres @ (1, 1j)
    distances = np.abs((places[:, None] + _SIDES @ (1, 1j))[..., None] - places)
    return np.where(distances.min(-1) < 0.5, kinds[distances.argmin(-1)], beyond[:, None])


def _fit_borders(
    terrain_map: TerrainMap, lattice: Lattice, kinds: Array, others: Array, motions: Array, reach: float
) -> Array:
    """Return the hexes' middles, moved so that the borders between terrains fit the picture.

    On such a border, both terrains should be equally likely. Each border is sampled from `reach` inside to `reach`
    outside, and is weighted by how clearly it shows. Each column of `motions` is one way in which the hexes may move
    together, and least squares finds how much of each to apply.
    """
    hexes, sides = np.nonzero(others != kinds[:, None])
    normals, pairs = _SIDES[sides], np.stack([kinds[hexes], others[hexes, sides]], -1)
    across = (motions[hexes, :, None] * normals[:, None]).reshape(len(hexes), -1)
    probes = normals[:, None] * (0.5 + reach * np.linspace(-1, 1, 5))[:, None]
    amounts = np.zeros(across.shape[1])
    for _ in range(_STEPS):
        centres = lattice.centres + motions @ amounts.reshape(-1, 2)
        points = project(lattice.homography, centres[hexes, None] + probes)
        inner, outer = terrain_map.at(points[:, :, None], pairs[:, None]).transpose(2, 0, 1)
        leads = (inner - outer) / (inner + outer + 0.1)
        clarity = ((leads[:, 0] - leads[:, -1]) / 2).clip(0) * np.minimum(inner.max(1), outer.max(1))
        offsets = reach * leads.mean(1) + across @ amounts
        weighted = across.T * clarity
        amounts = np.linalg.solve(weighted @ across + 0.3 * np.eye(len(amounts)), weighted @ offsets)
    moved: Array = lattice.centres + motions @ amounts.reshape(-1, 2)
    return moved
