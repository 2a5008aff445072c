"""The four location tiles of Nomads, and the tiles that lie on its nomad spaces."""

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, slides, touching_three
from kbscore._core.board.pieces import Piece
from kbscore._core.effects.arrival import CARD, Condition
from kbscore._core.effects.move import ONE_STEP, Move
from kbscore._core.effects.place import Place, build_on
from kbscore._core.game.record import COLOURS
from kbscore._core.sets.elements import Tile

from .effects import Strike, WaiveAdjacency

WALL = Piece("wall", 25, "walls", owned=False)
_MOST_RIVALS = len(COLOURS) - 1


def _as_far_as_it_goes(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return slides(source, free)


def _touching_own(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return around(own)


def _touching_three_own(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return touching_three(own)


def _donation(terrain: str) -> Tile:
    build_three = Place(terrain=terrain, also_on=terrain, adjacent=True, parts=3, must_finish=True)
    return Tile(f"donation-{terrain}", build_three, origin="nomad")


_DONATIONS = tuple(map(_donation, ("canyon", "desert", "flowers", "forest", "grass", "mountain", "water")))

TILES = (
    Tile("caravan", Move(conditions=(Condition("caravan-wrong-stop", _as_far_as_it_goes, needs_obstacles=True),))),
    Tile("garden", build_on("flowers")),
    Tile("quarry", Place(piece=WALL, terrain=CARD, conditions=(Condition("must-touch", _touching_own),), parts=2)),
    Tile("village", Place(conditions=(Condition("village-needs-three", _touching_three_own),))),
    Tile("donation", Place(), origin="family", members=tuple(tile.id for tile in _DONATIONS)),
    *_DONATIONS,
    Tile("outpost", WaiveAdjacency(), origin="nomad"),
    Tile("resettlement", Move(conditions=(ONE_STEP,), parts=4), origin="nomad"),
    Tile("sword", Strike(parts=_MOST_RIVALS, must_finish=True), origin="nomad"),
    Tile("treasure", origin="nomad", gold=3),
)
