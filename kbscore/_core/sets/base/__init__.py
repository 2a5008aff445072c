"""The base game."""

from kbscore._core.board.hexes import RIM, after_three_in_line, two_steps_away
from kbscore._core.game.elements import CARD, HOUSE, Bonus, Condition, Set, Terrain, Tile, Way, build_on

from .cards import CARDS, castles
from .sections import SECTIONS

_TWO_AWAY = Condition("paddock-not-straight", lambda board, own, source, free: two_steps_away(source))
_AFTER_A_LINE = Condition("tavern-no-line", lambda board, own, source, free: after_three_in_line(own))
_ON_THE_RIM = Condition("tower-not-edge", lambda board, own, source, free: RIM)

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
        Terrain("other-land", "X"),  # Only on a map of the players' own.
    ),
    sections=SECTIONS,
    pieces=(HOUSE,),
    tiles=(
        Tile("barn", move=Way("move", CARD, adjacent=True, lifts=True)),
        Tile("farm", build_on("grass")),
        Tile("harbor", move=Way("move", "water", also_on="water", adjacent=True, lifts=True)),
        Tile("oasis", build_on("desert")),
        Tile("oracle", build_on(CARD)),
        Tile("paddock", move=Way("move", None, _TWO_AWAY)),
        Tile("tavern", build_on(None, _AFTER_A_LINE, adjacent=False)),
        Tile("tower", build_on(None, _ON_THE_RIM)),
    ),
    cards=CARDS,
    bonuses=(Bonus("castles", castles),),
)
