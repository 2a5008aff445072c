"""The reader's stages: find the lattice, name the sections, look at each hex, find the paints, and decide."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from kbscore._core.board.board import Board
from kbscore._core.photo.result import Reason, SeenTable, UnreadablePhoto
from kbscore._core.setup.contents import is_base_game

from . import colour_doubts, constraints, doubts, fitting, light, paints, patches, quality, sections, terrain
from .classes import SHAPES
from .geometry import CORNERS, QUARTERS, Array, Lattice
from .lattice import find, from_corners, is_mirrored
from .players import Seats

_SMALLEST_SIDE = 64
_FROM_THE_SIDE = 2 / 3
"""A board is seen from the side if the cosine of its angle to the picture is below this."""


class Hints(NamedTuple):
    """What the user knows."""

    corners: Sequence[Sequence[float]] | None = None
    """The middles of the four corner hexes, in pixels."""
    sections: Sequence[str] | None = None
    rotated: Collection[str] | None = None
    """Only with `sections`."""
    colours: Sequence[str | None] | None = None
    """One for each player, or None where it is not known."""
    expected: Board | None = None
    """If this is the board in the picture, it stays this way up."""


def read(picture: Array, hints: Hints | None = None) -> SeenTable:
    """`picture` is upright, as rows of pixels of red, green and blue from 0 to 255. Raises `UnreadablePhoto`."""
    hints = hints or Hints()
    if min(picture.shape[:2]) < _SMALLEST_SIDE:
        raise UnreadablePhoto(Reason.TOO_SMALL)
    try:
        board, lattice = locate(picture, hints)
    except UnreadablePhoto as error:
        if error.reason in (Reason.NO_BOARD, Reason.UNKNOWN_SECTION) and is_mirrored(picture):
            raise UnreadablePhoto(Reason.MIRRORED) from None
        raise
    indices = np.flatnonzero(constraints.possible(board).any(1))
    kinds = terrain.kinds_of(board.letters)
    gains = light.gains(picture, lattice, kinds)
    views, facts = patches.cut(picture, lattice, gains, kinds, expansions=not is_base_game(board), rows=indices)
    seen = patches.observe(views, facts)
    out_of_view = ~quality.in_view(picture.shape, lattice)[indices]
    seen.shapes[out_of_view] = np.eye(len(SHAPES))[SHAPES.index("hidden")]
    return table_of(board, lattice, seen, hints.colours)


def table_of(board: Board, lattice: Lattice, seen: patches.Observations, colours: Seats | None) -> SeenTable:
    """`seen` has a row for each hex on which something can stand. Raises `UnreadablePhoto`."""
    possible = constraints.possible(board)
    indices = np.flatnonzero(possible.any(1))
    chances = constraints.adjust(board, paints.class_chances(seen, colours or ()), indices, possible[indices])
    decision = doubts.decide(chances, indices, possible[indices], colours)
    corners = tuple((x, y) for x, y in lattice.pixels[CORNERS].tolist())
    unsure = colour_doubts.find(seen.paints, chances, colours)
    return SeenTable(board, decision.seen_pieces, decision.doubts, decision.colours, corners, unsure)


def locate(picture: Array, hints: Hints) -> tuple[Board, Lattice]:
    """Which board it is, and where. Raises `UnreadablePhoto`."""
    lattice, rough = find(picture) if hints.corners is None else from_corners(picture, np.array(hints.corners, float))
    kinds = terrain.kinds_of(sections.name(rough, lattice)[0].letters)
    close = terrain.map_board(picture, lattice, np.median(light.gains(picture, lattice, kinds), 0))
    board, fits = sections.name(close, lattice)
    named = set(board.sections) == set(hints.sections or ())
    recognised = fits.min() >= (sections.RECOGNISED_IF_NAMED if named else sections.RECOGNISED)
    if recognised:
        lattice = fitting.fit_board(close, lattice, terrain.kinds_of(board.letters))
    quality.check(picture, lattice)
    if not recognised:
        raise UnreadablePhoto(Reason.UNKNOWN_SECTION)
    return _way_up([(board, lattice), (sections.turned(board), lattice.turned())], hints)


def _way_up(sides: list[tuple[Board, Lattice]], hints: Hints) -> tuple[Board, Lattice]:
    """Choose which way up the table is, by the hints if they say. Raises `UnreadablePhoto`."""
    sides = sorted(sides, key=_awkwardness)
    if hints.sections is not None:
        for board, lattice in sides:
            if board.sections == tuple(hints.sections) and (
                hints.rotated is None or board.rotated == set(hints.rotated)
            ):
                return board, lattice
        raise UnreadablePhoto(Reason.OTHER_BOARD, board=sides[0][0])
    expected = [side for side in sides if hints.expected and side[0].letters == hints.expected.letters]
    marked = [side for side in sides if hints.corners is not None and _starts_at(side[1], hints.corners[0])]
    return [*expected, *marked, *sides][0]


def _starts_at(lattice: Lattice, corner: Sequence[float]) -> bool:
    return bool(np.linalg.norm(lattice.pixels[CORNERS] - corner, axis=1).argmin() == 0)


def _awkwardness(side: tuple[Board, Lattice]) -> tuple[int, int]:
    """A sort key that puts row 1 at the top of the picture or, seen from the side, turns the fewest sections."""
    board, lattice = side
    across, down = lattice.pixels[QUARTERS[2:]].mean((0, 1)) - lattice.pixels[QUARTERS[:2]].mean((0, 1))
    cosine = down / np.hypot(across, down)
    upright = np.sign(cosine) if abs(cosine) > _FROM_THE_SIDE else 0
    return -int(upright), len(board.rotated)
