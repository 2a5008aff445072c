"""The two small expansions: Capitol and Caves."""

from collections.abc import Iterator

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import SECTORS, Hexes, around
from kbscore._core.game.elements import Bonus, Condition, Marker, Set, Tile, Way
from kbscore._core.game.payments import Payment, each_pays
from kbscore._core.game.state import Position


def capitol(position: Position, player: int) -> Iterator[Payment]:
    capitols = position.board.markers.get("capitol")
    return each_pays(1, position.settlements[player] & around(around(capitols)) if capitols else 0)


def _capitol_spots(board: Board) -> list[Hexes]:
    laid = zip(board.sections, SECTORS, strict=False)
    return [board.terrain["castle"] & sector for section, sector in laid if section in ("oracle", "harbor")]


def _cave_spots(board: Board) -> list[Hexes]:
    return [board.terrain["mountain"] & sector & ~around(around(board.sites)) for sector in SECTORS]


def _beside_caves(board: Board, own: Hexes, source: Hexes, free: Hexes) -> Hexes:
    return around(board.markers.get("cave", 0))


_BY_A_CAVE = Condition("cave-not-adjacent", _beside_caves)

CAPITOL = Set(
    "capitol", markers=(Marker("capitol", "capitols", "castle", _capitol_spots),), bonuses=(Bonus("capitol", capitol),)
)
CAVES = Set(
    "caves",
    markers=(Marker("cave", "caves", "mountain", _cave_spots),),
    tiles=(Tile("cave", move=Way("move", None, _BY_A_CAVE, start=_BY_A_CAVE, lifts=True), origin="marker"),),
)
