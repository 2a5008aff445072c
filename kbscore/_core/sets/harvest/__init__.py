"""Harvest: farmland, silos, eight locations and six cards. kbscore scores it, but does not referee it."""

from kbscore._core.board.terrain import Terrain
from kbscore._core.sets.elements import Set, Tile

from .cards import CARDS
from .sections import SECTIONS

_LOCATIONS = ("watermill", "bazaar", "station", "cabin", "watchtower", "cathedral", "university", "palisade")

HARVEST = Set(
    "harvest",
    terrains=(Terrain("farmland", "H", buildable=True), Terrain("silo", "S", site=True)),
    sections=SECTIONS,
    tiles=tuple(Tile(location) for location in _LOCATIONS),
    cards=CARDS,
    refereed=False,
    verified=False,
)
