"""The base game."""

from kbscore._core.board.pieces import HOUSE
from kbscore._core.board.terrain import Terrain
from kbscore._core.sets.elements import Bonus, Set

from .cards import CARDS, castles, castles_per_house
from .sections import SECTIONS
from .tiles import TILES

BASE = Set(
    "base",
    terrains=(
        Terrain("grass", "G", buildable=True),
        Terrain("canyon", "C", buildable=True),
        Terrain("desert", "D", buildable=True),
        Terrain("flowers", "F", buildable=True),
        Terrain("forest", "T", buildable=True),
        Terrain("water", "W"),
        Terrain("mountain", "M"),
        Terrain("castle", "K", site=True),
        Terrain("location", "L", site=True),
        Terrain("other-land", "X"),  # Only home-made maps have it.
    ),
    terrain_cards=("grass", "canyon", "desert", "flowers", "forest"),
    sections=SECTIONS,
    pieces=(HOUSE,),
    tiles=TILES,
    cards=CARDS,
    bonuses=(Bonus("castles", castles, most_per_house=castles_per_house),),
)
