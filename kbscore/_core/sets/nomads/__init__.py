"""Nomads: four locations, the tiles of the nomad spaces, walls, and the red cards."""

from kbscore._core.board.terrain import Terrain
from kbscore._core.sets.elements import Set

from .cards import CARDS
from .sections import SECTIONS
from .tiles import TILES, WALL

NOMADS = Set(
    "nomads",
    terrains=(Terrain("nomad-space", "N", site=True),),
    sections=SECTIONS,
    pieces=(WALL,),
    tiles=TILES,
    cards=CARDS,
)
