"""The types in which a set describes its drawings. The drawings themselves are in `sets`.

Every drawing is centred on the origin and fits a hex of radius 20. Each has a shape of its own, so that a picture can
be read without its colours.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class TerrainDrawing(NamedTuple):
    fill: str
    svg: str
    terminal: int
    """The background in a terminal, as one of its 256 colours."""


class MarkerDrawing(NamedTuple):
    svg: str
    sign: str
    """In a terminal, this character follows the letter of the hex."""


class PieceDrawing(NamedTuple):
    outline: str
    """SVG path data. The shape is filled with its owner's colour."""
    sign: str
    """In a terminal, this character follows the number of the owner. A house has none."""


class Drawings(NamedTuple):
    """One set's drawings, by id."""

    terrains: Mapping[str, TerrainDrawing] = MappingProxyType({})
    tiles: Mapping[str, str] = MappingProxyType({})
    """SVG path data for the icon on each tile. The members of a family share the family's icon."""
    markers: Mapping[str, MarkerDrawing] = MappingProxyType({})
    pieces: Mapping[str, PieceDrawing] = MappingProxyType({})


def stroke(path: str, colour: str, width: float = 1.3, fill: str = "none") -> str:
    """An SVG path with rounded ends and corners."""
    return (
        f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
