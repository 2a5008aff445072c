"""Reading a photo for the page. This needs numpy. The photo is never stored."""

import numpy as np

from kbscore._core.game.record import Record
from kbscore._core.photo.result import UnreadablePhoto
from kbscore._editor.request import BadRequest, Fields
from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.sentences.photos import advice
from kbscore._photo.vision import reader
from kbscore._reports.documents import Json

from .photo_table import with_photo


def scan(game: Record, request: Fields, data: bytes) -> Json:
    """The draft with the table that a photo shows. Raises `InputError` if the photo cannot be read."""
    pixels = pixels_in(request, data)
    hints = reader.Hints(marked_corners(request), expected=game.board)
    try:
        seen_table = reader.read(pixels, hints)
    except UnreadablePhoto as error:
        raise unreadable(None, advice(error)) from None
    draft = request.part("draft")
    has_board = None not in (draft.part("board").get("sections", list) or ())
    has_totals = bool(draft.part("result").values)
    return with_photo(game, seen_table, has_board=has_board, has_totals=has_totals) | {"corners": seen_table.corners}


def pixels_in(request: Fields, data: bytes) -> np.ndarray:
    """`data` has three bytes for each pixel: red, green and blue."""
    sides = range(1, limits.PHOTO_SIDE + 1)
    width = request.choice("width", sides) or 0
    height = request.choice("height", sides) or 0
    if not data or len(data) != 3 * width * height:
        raise BadRequest
    return np.frombuffer(data, np.uint8).reshape(height, width, 3)


def marked_corners(request: Fields) -> list[tuple[int, int]] | None:
    """The four corner hexes, if the user has tapped them."""
    marks = [Fields(mark) for mark in request.each("marks", dict)]
    if len(marks) not in (0, 4):
        raise BadRequest
    return [(mark.need("x", int), mark.need("y", int)) for mark in marks] or None
