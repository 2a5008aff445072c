"""The two small expansions: Capitol and Caves."""

from collections.abc import Iterator

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import SECTORS, Hexes, around
from kbscore._core.board.pieces import Marker
from kbscore._core.effects.arrival import Condition
from kbscore._core.effects.move import Move
from kbscore._core.game.payments import Payment, each_pays
from kbscore._core.game.state import Position

from .elements import Bonus, Set, Tile


def capitol(position: Position, player: int) -> Iterator[Payment]:
    if capitols := position.board.markers.get("capitol"):
        within_two = around(around(capitols))
        yield from each_pays(1, position.settlements[player] & within_two)


def _capitol_spots(board: Board) -> list[Hexes]:
    laid = zip(board.sections, SECTORS, strict=False)
    return [board.terrain["castle"] & sector for section, sector in laid if section in ("oracle", "harbor")]


def _cave_spots(board: Board) -> list[Hexes]:
    near_a_site = around(around(board.sites))
    return [board.terrain["mountain"] & sector & ~near_a_site for sector in SECTORS]


def _beside_caves(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return around(board.markers.get("cave", 0))


_BY_A_CAVE = Condition("cave-not-adjacent", _beside_caves)

CAPITOL = Set(
    "capitol",
    markers=(Marker("capitol", "capitols", "castle", _capitol_spots),),
    bonuses=(Bonus("capitol", capitol),),
)
CAVES = Set(
    "caves",
    markers=(Marker("cave", "caves", "mountain", _cave_spots),),
    tiles=(Tile("cave", Move(start=_BY_A_CAVE, conditions=(_BY_A_CAVE,), lifts=True), origin="marker"),),
)
