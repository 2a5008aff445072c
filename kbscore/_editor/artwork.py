"""What the page and the replay need to draw a board."""

from collections.abc import Sequence
from typing import TypedDict

from kbscore._core import sets
from kbscore._core.board import hexes
from kbscore._core.game.record import COLOURS
from kbscore._pictures import artwork, board_svg
from kbscore._pictures.scene import PLAYER_COLOURS

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}
_CORNERS = ("A1", "T1", "T20", "A20")


class Geometry(TypedDict):
    size: tuple[float, float]
    centres: dict[str, tuple[float, float]]
    corners: Sequence[str]
    """The hexes at the board's corners, clockwise from the top left."""
    outline: str
    """The SVG path around a hex, from its centre."""
    frame: str
    steps: dict[str, dict[str, str]]
    """Where each arrow key leads from each hex."""


def geometry() -> Geometry:
    return {
        "size": (board_svg.WIDTH, board_svg.HEIGHT),
        "centres": {name: board_svg.centre(single) for name, single in hexes.BY_NAME.items()},
        "corners": _CORNERS,
        "outline": artwork.OUTLINE,
        "frame": board_svg.frame(),
        "steps": {key: _steps(*step) for key, step in _ARROWS.items()},
    }


def drawings() -> str:
    """The SVG definitions of every terrain, and of every piece in every colour."""
    pieces = [
        artwork.piece_definitions([paint] * len(COLOURS), colour, sets.PIECES.values())
        for colour, paint in PLAYER_COLOURS.items()
    ]
    return artwork.terrain_definitions() + "".join(pieces)


def _steps(down: int, across: int) -> dict[str, str]:
    """Where an arrow key leads from each hex, unless that is off the board."""
    inside = range(hexes.SIZE)
    return {
        hexes.name(hexes.at(row, column)): hexes.name(hexes.at(row + down, column + across))
        for row in inside
        for column in inside
        if row + down in inside and column + across in inside
    }
