"""The kinds of terrain, and the printed sections that a board is made of."""

from collections.abc import Mapping
from typing import NamedTuple


class Terrain(NamedTuple):
    id: str
    letter: str
    buildable: bool = False
    site: bool = False
    """Workers and Merchants count it as they count a location."""


class Section(NamedTuple):
    id: str
    rows: str
    """Ten rows of ten letters, with the section upright. Spaces are ignored."""
    locations: Mapping[str, str] | None = None
    """The tile of each location, by its hex in the upright section. None if every location has the tile `id`."""
