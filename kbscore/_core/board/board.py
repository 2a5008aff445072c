"""A board: which terrain lies where, and which tile each location hands out."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from .hexes import Hexes, index, union
from .terrain import Section


class Board(NamedTuple):
    letters: str
    """One letter a hex, in reading order."""
    terrain: Mapping[str, Hexes]
    buildable: Hexes
    sites: Hexes
    """The locations, the castles, and the hexes that count as one of those."""
    locations: Mapping[str, Hexes]
    """The location hexes of each kind of tile. A home-made map may leave some out."""
    tile_hexes: Hexes
    """All the hexes in `locations`."""
    sections: tuple[str, ...] = ()
    """The names of the four sections. A home-made map has none."""
    rotated: frozenset[str] = frozenset()
    custom: Mapping[str, Section] = MappingProxyType({})
    """The home-made sections of the record, whether or not they are on the board."""
    markers: Mapping[str, Hexes] = MappingProxyType({})

    def letter_at(self, single: Hexes) -> str:
        return self.letters[index(single)]

    def terrain_at(self, single: Hexes) -> str:
        return next(terrain for terrain, hexes in self.terrain.items() if hexes & single)

    def tile_at(self, single: Hexes) -> str | None:
        for tile, hexes in self.locations.items():
            if hexes & single:
                return tile
        return None

    def tiles_at(self, hexes: Hexes) -> tuple[str, ...]:
        """One tile name for each of these location hexes."""
        return tuple(tile for tile, homes in self.locations.items() for _ in range((homes & hexes).bit_count()))

    def with_markers(self, markers: Mapping[str, Hexes]) -> "Board":
        """The board with just these markers. Kinds with no hex are left out, so that equal boards compare equal."""
        return self._replace(markers={id: some for id, some in markers.items() if some})

    @property
    def turned(self) -> list[str]:
        """The rotated sections, in the order of `sections`."""
        return [section for section in self.sections if section in self.rotated]

    @property
    def unnamed(self) -> Hexes:
        """The locations of a home-made map that hand out no tiles."""
        return self.terrain["location"] & ~self.tile_hexes

    @property
    def bare_castles(self) -> Hexes:
        """The castles that no marker covers."""
        return self.terrain["castle"] & ~union(self.markers.values())
