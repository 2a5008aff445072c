"""Marshlands: swamp, palaces, four locations and six cards. kbscore scores it, but does not referee it."""

from kbscore._core.board.terrain import Terrain
from kbscore._core.sets.elements import Bonus, Set, Tile

from .cards import CARDS, palaces, scouts_missing
from .sections import SECTIONS

MARSHLANDS = Set(
    "marshlands",
    terrains=(Terrain("swamp", "B", buildable=True), Terrain("palace", "P", site=True)),
    sections=SECTIONS,
    tiles=(Tile("temple"), Tile("refuge"), Tile("canoe", houses_on="water"), Tile("fountain", houses_on="mountain")),
    cards=CARDS,
    bonuses=(Bonus("palaces", palaces, terrain="palace", compares_players=True),),
    checks=(scouts_missing,),
    refereed=False,
    verified=False,
)
