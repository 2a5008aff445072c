"""Where the board lies in a camera's frames, and a quick way to tell which of its hexes look different."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.setup.contents import habitable, is_base_game, pieces_of
from kbscore._photo.vision import light, patches, quality, terrain
from kbscore._photo.vision.geometry import CENTRES, Array, Lattice

_CELLS = 4
_POINTS_IN_A_CELL = 3
_SPAN = 0.9
"""A glance divides this much of each hex into so many cells, and reads so many points in each. All are across."""
_DARKEST = 24
"""This is added to each value before its logarithm is taken, so that the noise in dark places does not count."""
_DIFFERENT = 0.2
"""A hex looks different if one of its cells has changed by this much, as the logarithm of a ratio."""


class View:
    """A *glance* is a few colours from each hex, as logarithms. Taking one costs far less than reading a hex."""

    def __init__(self, frame: Array, board: Board, lattice: Lattice) -> None:
        self.board, self.lattice, self.shape = board, lattice, frame.shape
        self.in_view = _as_hexes(quality.in_view(frame.shape, lattice))
        self.habitable = hexes.union(habitable(board, piece) for piece in pieces_of(board))
        self._kinds = terrain.kinds_of(board.letters)
        self._gains = light.gains(frame, lattice, self._kinds)

        points = patches.grids(frame.shape, lattice, _CELLS * _POINTS_IN_A_CELL, _SPAN, np.arange(len(CENTRES)))
        x, y = (np.rint(points[..., axis]).clip(0, frame.shape[1 - axis] - 1).astype(np.intp) for axis in (0, 1))
        by_cell = (y * frame.shape[1] + x).reshape(len(CENTRES), _CELLS, _POINTS_IN_A_CELL, _CELLS, _POINTS_IN_A_CELL)
        self._pixels = by_cell.transpose(2, 4, 0, 1, 3).reshape(_POINTS_IN_A_CELL**2, len(CENTRES), _CELLS**2)
        self.first_glance = self._colours(frame)

    def glance(self, frame: Array) -> tuple[Array, Array]:
        """A glance in the light of the first one, and how much brighter red, green and blue have become since then."""
        colours = self._colours(frame)
        brightening = np.median((colours - self.first_glance).mean(1), 0)
        return colours - brightening, brightening

    def observe(self, frame: Array, brightening: Array, rows: Array) -> patches.Observations:
        """Read these hexes with the network."""
        gains, expansions = self._gains * np.exp(-brightening), not is_base_game(self.board)
        return patches.observe(*patches.cut(frame, self.lattice, gains, self._kinds, expansions=expansions, rows=rows))

    def _colours(self, frame: Array) -> Array:
        means = frame.reshape(-1, 3).take(self._pixels, 0).sum(0, np.uint16) / np.float32(len(self._pixels))
        colours: Array = np.log(means + _DARKEST)
        return colours


def are_different(glance: Array, other: Array) -> Array:
    """For each row of a glance, whether its hex looks different in the other."""
    flags: Array = np.abs(glance - other).reshape(len(glance), -1).max(1) > _DIFFERENT
    return flags


def differing(glance: Array, other: Array) -> Hexes:
    return _as_hexes(are_different(glance, other))


def _as_hexes(flags: Array) -> Hexes:
    """The hexes whose flag is set."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def rows_of(some: Hexes) -> Array:
    return np.array(hexes.indices(some), np.intp)
