"""Reading a photo for the page. Only this module of the editor needs numpy, and the pixels go no further."""

import numpy as np

from kbscore._core.game.record import Record
from kbscore._core.photo.result import UnreadablePhoto
from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.sentences.photos import advice
from kbscore._photo.vision import reader
from kbscore._reports.documents import Json

from .players import seated
from .request import BadRequest, Fields


def scan(game: Record, request: Fields, data: bytes) -> Json:
    """`data` has red, green and blue for each pixel. Raises `InputError`."""
    sides = range(1, limits.PHOTO_SIDE + 1)
    width, height = request.choice("width", sides) or 0, request.choice("height", sides) or 0
    marks = [(Fields(mark).need("x", int), Fields(mark).need("y", int)) for mark in request.each("marks", dict)]
    if not data or len(data) != 3 * width * height or len(marks) not in (0, 4):
        raise BadRequest
    pixels = np.frombuffer(data, np.uint8).reshape(height, width, 3)
    try:
        seen_table = reader.read(pixels, reader.Hints(marks or None, expected=game.board._replace(markers={})))
    except UnreadablePhoto as error:
        raise unreadable(None, advice(error)) from None
    return seated(game, seen_table, request.part("earlier")) | {"corners": seen_table.corners}
