"""Capitol: a marker that covers a castle, and pays for the settlements near it."""

from collections.abc import Iterator

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import SECTORS, Hexes, around
from kbscore._core.board.pieces import Marker
from kbscore._core.game.payments import Payment, each_pays
from kbscore._core.game.state import Position

from .elements import Bonus, Set


def capitol(position: Position, player: int) -> Iterator[Payment]:
    if capitols := position.board.markers.get("capitol"):
        within_two = around(around(capitols))
        yield from each_pays(1, position.settlements[player] & within_two)


def _capitol_spots(board: Board) -> list[Hexes]:
    """The rulebook puts a capitol on one of the two castles of the oracle section, and of the harbor section."""
    laid = zip(board.sections, SECTORS, strict=False)
    return [board.terrain["castle"] & sector for section, sector in laid if section in ("oracle", "harbor")]


CAPITOL = Set(
    "capitol",
    markers=(Marker("capitol", "capitols", "castle", _capitol_spots),),
    bonuses=(Bonus("capitol", capitol),),
)
