"""Crossroads: eight locations, the pieces that some of them bring, and the tasks."""

from kbscore._core.board.hexes import around, surrounded_by
from kbscore._core.game.elements import DRAWN, ONE_STEP, Condition, Piece, Set, Tile, Way, build_on

from .sections import SECTIONS
from .tasks import TASKS

WARRIOR = Piece("warrior", 2, "warriors", blocks=True)
WAGON = Piece("wagon", 1, "wagon", also_on="mountain")
SHIP = Piece("ship", 1, "ship", also_on="water")
CITY_HALL = Piece("city-hall", 1, "city-hall", wide=True)

_ROOM = Condition("city-hall-no-room", lambda board, own, source, free: surrounded_by(free))
_TOUCHING = Condition("must-touch", lambda board, own, source, free: around(around(own)))


def _vehicle(tile: str, piece: Piece, terrain: str | None) -> Tile:
    return Tile(
        tile,
        Way("place", terrain, piece=piece, also_on=piece.also_on, adjacent=True),
        Way("move", terrain, ONE_STEP, piece=piece, also_on=piece.also_on, parts=3),
        Way("remove", piece=piece),
    )


CROSSROADS = Set(
    "crossroads",
    sections=SECTIONS,
    pieces=(WARRIOR, WAGON, SHIP, CITY_HALL),
    tiles=(
        Tile("barracks", Way("place", piece=WARRIOR, adjacent=True), off=Way("remove", piece=WARRIOR)),
        Tile("city-hall", Way("place", None, _ROOM, _TOUCHING, piece=CITY_HALL)),
        Tile("crossroads", draws=True),
        Tile("foresters-lodge", build_on("forest")),
        Tile("fort", build_on(DRAWN), draws=True),
        _vehicle("lighthouse", SHIP, "water"),
        Tile("monastery", build_on("canyon")),
        _vehicle("wagon", WAGON, None),
    ),
    tasks=TASKS,
)
