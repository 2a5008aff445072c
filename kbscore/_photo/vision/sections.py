"""Naming sections. A section is recognised by its map of terrains, and not by any picture of it."""

from itertools import permutations

import numpy as np

from kbscore._core.board.board import Board
from kbscore._core.sets import SECTIONS, of_sets
from kbscore._core.setup.assemble import from_sections, section_letters

from .geometry import QUARTERS, Array, Lattice
from .terrain import TerrainMap, kinds_of

READABLE_EXPANSIONS = ("nomads", "crossroads")
"""The expansions whose terrains and pieces the networks have learnt."""
READABLE = of_sets(SECTIONS, *READABLE_EXPANSIONS)
WAYS = [(section, turned) for section in READABLE for turned in (False, True)]
MAPS = np.array([kinds_of(section_letters(SECTIONS[section], turned)) for section, turned in WAYS])
"""The terrain of each way that a section can lie."""

RECOGNISED = 0.26
"""The least lead that counts as a match. On an unknown section, the best map leads by up to about 0.23."""
RECOGNISED_IF_NAMED = 0.18
"""This smaller lead is enough if the four best matches are the sections that the user named."""
_UNSEEN = 0.3
"""What a hex beyond the picture's edge counts for: more than the table, and less than a match."""
_CLARITY_POWER = 8
_FEWEST_CLEAR = 15
"""With fewer clear hexes than this, a lead may be luck, and is scaled down."""
_HEXES = np.arange(MAPS.shape[1])


def agreement(terrain_map: TerrainMap, points: Array) -> Array:
    """How well a section's hundred hexes, at these pixels, agree with each map: from 0 to 1."""
    chances = terrain_map.at(points)
    chances[chances.sum(-1) == 0] = _UNSEEN
    means: Array = chances[..., _HEXES, MAPS].mean(-1)
    return means


def lead(terrain_map: TerrainMap, points: Array, way: int) -> float:
    """How much better one of `MAPS` agrees with the hexes at these pixels than any other does.

    Houses hide the terrain, above all from a seat. So the hexes whose terrain is clear count most.
    """
    chances = terrain_map.at(points)
    weights = chances.max(-1) ** _CLARITY_POWER
    agreements = chances[_HEXES, MAPS] @ weights / max(weights.sum(), _FEWEST_CLEAR)
    return float(agreements[way] - np.delete(agreements, way).max())


def name(terrain_map: TerrainMap, lattice: Lattice) -> tuple[Board, Array]:
    """The four different sections that agree best, and the lead of each."""
    table = agreement(terrain_map, lattice.pixels[QUARTERS])
    both_ways = table.reshape(len(QUARTERS), len(READABLE), 2)
    better_way = both_ways.max(-1)
    likely = np.unique(np.argsort(-better_way)[:, : len(QUARTERS)])
    orders = np.array(list(permutations(likely.tolist(), len(QUARTERS))))
    quarters = np.arange(len(QUARTERS))
    best = orders[better_way[quarters, orders].sum(1).argmax()]
    ways = 2 * best + both_ways[quarters, best].argmax(-1)
    found = [WAYS[way] for way in ways]
    rotated = frozenset(section for section, is_turned in found if is_turned)
    leads = [lead(terrain_map, points, way) for points, way in zip(lattice.pixels[QUARTERS], ways, strict=True)]
    return from_sections([section for section, _is_turned in found], rotated), np.array(leads)


def turned(board: Board) -> Board:
    """The same table from its other side."""
    return from_sections(board.sections[::-1], frozenset(board.sections) - board.rotated)
