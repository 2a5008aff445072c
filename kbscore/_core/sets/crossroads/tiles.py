"""The eight location tiles of Crossroads, and the pieces that four of them bring."""

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, surrounded_by
from kbscore._core.board.pieces import Piece
from kbscore._core.effects.arrival import DRAWN, Condition
from kbscore._core.effects.move import ONE_STEP, Move
from kbscore._core.effects.place import Place, build_on
from kbscore._core.sets.elements import Tile

from .effects import TakeOff

WARRIOR = Piece("warrior", 2, "warriors", blocks=True)
WAGON = Piece("wagon", 1, "wagon", also_on="mountain")
SHIP = Piece("ship", 1, "ship", also_on="water")
CITY_HALL = Piece("city-hall", 1, "city-hall", wide=True)


def _room_for_a_hall(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return surrounded_by(free)


def _hall_touches_own(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return around(around(own))


def _vehicle(tile: str, piece: Piece, terrain: str | None) -> Tile:
    """A tile that places its piece, moves it up to three steps, or takes it off."""
    return Tile(
        tile,
        Place(piece=piece, terrain=terrain, also_on=piece.also_on, adjacent=True),
        Move(piece=piece, terrain=terrain, also_on=piece.also_on, conditions=(ONE_STEP,), parts=3),
        TakeOff(piece=piece),
    )


_HALL_CONDITIONS = (Condition("city-hall-no-room", _room_for_a_hall), Condition("must-touch", _hall_touches_own))

TILES = (
    Tile("barracks", Place(piece=WARRIOR, adjacent=True), TakeOff(piece=WARRIOR)),
    Tile("city-hall", Place(piece=CITY_HALL, conditions=_HALL_CONDITIONS)),
    Tile("crossroads", draws=True),
    Tile("foresters-lodge", build_on("forest")),
    Tile("fort", build_on(DRAWN), draws=True),
    _vehicle("lighthouse", SHIP, "water"),
    Tile("monastery", build_on("canyon")),
    _vehicle("wagon", WAGON, None),
)
