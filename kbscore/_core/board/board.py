"""A board: which terrain lies where, and which tile each location hands out."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from kbscore._core.game.elements import Section

from .hexes import Hexes, index, union


class Board(NamedTuple):
    letters: str
    """One letter a hex, in reading order."""
    terrain: Mapping[str, Hexes]
    buildable: Hexes
    sites: Hexes
    """The locations and castles, and whatever counts as one."""
    locations: Mapping[str, Hexes]
    """The location hexes of each kind of tile. A home-made map may leave some out."""
    tile_hexes: Hexes
    sections: tuple[str, ...] = ()
    """Empty for a home-made map."""
    rotated: frozenset[str] = frozenset()
    custom: Mapping[str, Section] = MappingProxyType({})
    """Sections of the players' own, laid or not."""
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

    def marked(self, markers: Mapping[str, Hexes]) -> "Board":
        """With just these markers. A kind that is on no hex is left out, so that equal boards compare equal."""
        return self._replace(markers={id: some for id, some in markers.items() if some})

    @property
    def turned(self) -> list[str]:
        """`rotated`, in the order of `sections`."""
        return [section for section in self.sections if section in self.rotated]

    @property
    def unnamed(self) -> Hexes:
        """The locations of a home-made map that hand out no tiles."""
        return self.terrain["location"] & ~self.tile_hexes

    @property
    def bare_castles(self) -> Hexes:
        """Those that no marker covers."""
        return self.terrain["castle"] & ~union(self.markers.values())
