"""Finding the lattice: from one section to its three neighbours, or from four corners that the user marked."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from kbscore._core.photo.result import Reason, UnreadablePhoto

from .fitting import fit_board, fit_section
from .geometry import (
    CENTRES,
    CORNERS,
    QUARTER_OF,
    QUARTERS,
    SECTION,
    SECTION_SIZE,
    Array,
    Lattice,
    fit_homography,
    project,
    scaling,
)
from .pixels import sample
from .search import Placement, likely_placements, slide
from .sections import MAPS, RECOGNISED, agreement, lead, name
from .terrain import TerrainMap, exposure, kinds_of, map_board, map_picture

_SHIFTS = np.mgrid[-3:4, -3:4].reshape(2, -1).T / 2
"""The offsets from its expected place at which a section is looked for."""
_NO_ACCIDENT = 0.56
"""The agreement that a section needs if it was looked for everywhere. Somewhere, a wrong map will lead by luck."""
_CLEAR = 0.75
"""An agreement that leaves no doubt about a section."""
_ENOUGH = 3
"""This many recognised sections show where the whole board lies."""
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
_ASTRAY = 2
"""A section that is this many hexes from all four places of the lattice is not part of it."""
_SLIDES = 15
"""How often the camera's view and the sections' places are fitted in turn."""

Cell = tuple[int, int]
"""A section's place, in sections across and down."""


class _Match(NamedTuple):
    agreement: float
    recognised: bool
    pixels: Array


def find(picture: Array) -> tuple[Lattice, TerrainMap]:
    """Raises `UnreadablePhoto`. Parts of the lattice may be outside the picture, or on no known section."""
    sections, terrain_map = _best_sections(picture)
    if _recognised(sections) < len(QUARTERS) and _one_lies_apart(terrain_map, sections):
        raise UnreadablePhoto(Reason.APART)
    return _joined(terrain_map, sections), terrain_map


def is_mirrored(picture: Array) -> bool:
    """Whether a quick search finds a whole board in the picture's mirror image."""
    terrain_map = next(map_picture(picture[:, ::-1]))
    placements = islice(likely_placements(terrain_map), 3)
    return any(_recognised(_grow(terrain_map, placement)) == len(QUARTERS) for placement in placements)


def from_corners(picture: Array, corners: Array) -> tuple[Lattice, TerrainMap]:
    """Find the lattice between the marked corners, which may come in any order. Raises `UnreadablePhoto`."""
    offsets = corners - corners.mean(0)
    clockwise = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    sides = np.roll(clockwise, -1, 0) - clockwise
    convex = (np.linalg.det(np.stack([sides, np.roll(sides, -1, 0)], 1)) > 1).all()
    if not convex or np.abs(corners).max() > 2 * max(picture.shape):
        raise UnreadablePhoto(Reason.NO_BOARD_AT_CORNERS)
    views = [fit_homography(CENTRES[CORNERS], np.roll(clockwise, start, 0)) for start in (0, 1)]
    board = sample(picture, Lattice(views[0]).pixels[None])
    terrain_map = map_board(picture, Lattice(views[0]), exposure(board, balanced=True))
    cells = [(across, down) for down in (0, 1) for across in (0, 1)]
    candidates = [{cell: _match(terrain_map, view @ _step(np.array(cell) - 0.5)) for cell in cells} for view in views]
    best = max(candidates, key=_total)
    if not _recognised(best):
        raise UnreadablePhoto(Reason.NO_BOARD_AT_CORNERS)
    return _joined(terrain_map, best), terrain_map


def _best_sections(picture: Array) -> tuple[dict[Cell, _Match], TerrainMap]:
    """Grow a board from each likely place of a first section, and return the best. Raises `UnreadablePhoto`."""
    grown = []
    for terrain_map in map_picture(picture):
        for placement in likely_placements(terrain_map):
            if sections := _grow(terrain_map, placement):
                if _recognised(sections) >= _ENOUGH:
                    return sections, terrain_map
                grown.append((sections, terrain_map))
        if any(sum(part.agreement >= _CLEAR for part in sections.values()) >= 2 for sections, _ in grown):
            break  # Two sections are clear, so a map in other light or at another size would not help.
    if not grown:
        raise UnreadablePhoto(Reason.NO_BOARD)
    return max(grown, key=lambda pair: _total(pair[0]))


def _grow(terrain_map: TerrainMap, placement: Placement) -> dict[Cell, _Match]:
    """Add three neighbours to a first section. The result is empty if the first does not agree with its map."""
    view = fit_section(terrain_map, placement.homography, MAPS[placement.way])
    found = {(0, 0): _match(terrain_map, view)}
    if found[0, 0].agreement < _NO_ACCIDENT:
        return {}
    while len(found) < len(QUARTERS):
        points = np.vstack([SECTION + SECTION_SIZE * cell for cell in found])
        view = fit_homography(points, np.vstack([section.pixels for section in found.values()]))
        beside = {(x + dx, y + dy) for x, y in found for dx, dy in _SIDES} - set(found)
        fitting = sorted(cell for cell in beside if np.ptp([cell, *found], axis=0).max() <= 1)
        cell = max(fitting, key=lambda cell: _shifted(terrain_map, view @ _step(np.array(cell))).agreement)
        found[cell] = _match(terrain_map, view @ _step(np.array(cell)))
    return found


def _one_lies_apart(terrain_map: TerrainMap, sections: dict[Cell, _Match]) -> bool:
    """Whether a section lies beside the first, but too far off to have been joined to it."""
    view = fit_homography(SECTION, sections[0, 0].pixels)
    places = project(np.linalg.inv(view), np.array([section.pixels for section in sections.values()])).mean(1)
    for side in _SIDES:
        other = _match(terrain_map, slide(terrain_map, view @ _step(1.6 * np.array(side))).homography)
        middle = project(np.linalg.inv(view), other.pixels).mean(0)
        if other.agreement >= _NO_ACCIDENT and np.linalg.norm(places - middle, axis=1).min() > _ASTRAY:
            return True
    return False


def _step(cell: Array) -> Array:
    return scaling(1, SECTION_SIZE * cell)


def _shifted(terrain_map: TerrainMap, view: Array) -> Placement:
    table = agreement(terrain_map, project(view, SECTION + _SHIFTS[:, None]))
    shift, way = np.unravel_index(table.argmax(), table.shape)
    return Placement(float(table.max()), int(way), view @ scaling(1, _SHIFTS[shift]))


def _match(terrain_map: TerrainMap, view: Array) -> _Match:
    """Match the section near this view. If none is recognised, the hexes stay where they were expected."""
    _, way, shifted = _shifted(terrain_map, view)
    pixels = project(fit_section(terrain_map, shifted, MAPS[way]), SECTION)
    fit = float(agreement(terrain_map, pixels)[way])
    recognised = lead(terrain_map, pixels, way) >= RECOGNISED
    return _Match(fit, recognised, pixels if recognised else project(view, SECTION))


def _recognised(sections: dict[Cell, _Match]) -> int:
    return sum(section.recognised for section in sections.values())


def _total(sections: dict[Cell, _Match]) -> float:
    return sum(section.agreement for section in sections.values())


def _joined(terrain_map: TerrainMap, sections: dict[Cell, _Match]) -> Lattice:
    """Make one board of four sections. One that houses hide fits poorly alone, so they are fitted again together."""
    pixels = np.zeros_like(CENTRES)
    pixels[QUARTERS] = [sections[cell].pixels for cell in sorted(sections, key=lambda cell: cell[::-1])]
    lattice = _flat_lattice(pixels)
    board, _leads = name(terrain_map, lattice)
    return _flat_lattice(fit_board(terrain_map, lattice, kinds_of(board.letters)).pixels)


def _flat_lattice(pixels: Array) -> Lattice:
    """The lattice nearest to these pixels in which each section may have slid, but keeps its shape."""
    centres = CENTRES
    for _ in range(_SLIDES):
        homography = fit_homography(centres, pixels)
        strays = project(np.linalg.inv(homography), pixels) - CENTRES
        centres = CENTRES + strays[QUARTERS].mean(1)[QUARTER_OF]
    return Lattice(homography, centres)
