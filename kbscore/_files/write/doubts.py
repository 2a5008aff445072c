"""Writing the doubts that a photo left."""

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.by_colour import doubts_by_colour
from kbscore._core.game.record import Record
from kbscore._core.photo.result import SeenPiece
from kbscore._files.read.doubts import EMPTY, HIDDEN
from kbscore._language.colours import colours_of


def written_doubts(game: Record) -> dict[str, list[str]]:
    """The value of the `doubts` key. The first reading of a hex is always the one that the position has."""
    written = {}
    for doubt in doubts_by_colour(game, colours_of(game)):
        readings = [_notation(seen_piece) for seen_piece in (doubt.read, *doubt.others)]
        written[hexes.name(doubt.hex)] = [*readings, HIDDEN] if doubt.hidden else readings
    return written


def _notation(seen_piece: SeenPiece) -> str:
    colour, piece = seen_piece
    if piece is None:
        return EMPTY
    if colour is None:
        return piece.id
    return colour if piece is HOUSE else f"{colour} {piece.id}"
