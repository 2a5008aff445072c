"""Caves: markers on mountains, between which every player may move a settlement."""

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import SECTORS, Hexes, around
from kbscore._core.board.pieces import Marker
from kbscore._core.effects.arrival import Condition
from kbscore._core.effects.move import Move

from .elements import Set, Tile


def _cave_spots(board: Board) -> list[Hexes]:
    """The rulebook puts a cave on a mountain of each sector, more than two hexes from any location or castle."""
    near_a_site = around(around(board.sites))
    return [board.terrain["mountain"] & sector & ~near_a_site for sector in SECTORS]


def _beside_caves(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return around(board.markers.get("cave", 0))


_BY_A_CAVE = Condition("cave-not-adjacent", _beside_caves)

CAVES = Set(
    "caves",
    markers=(Marker("cave", "caves", "mountain", _cave_spots),),
    tiles=(Tile("cave", Move(start=_BY_A_CAVE, conditions=(_BY_A_CAVE,), lifts=True), origin="marker"),),
)
