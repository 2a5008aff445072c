"""Reading a photo for the page. The photo is never stored. numpy is imported only when a photo is read."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from kbscore._core.game.record import Record
from kbscore._core.photo.result import SeenTable, UnreadablePhoto
from kbscore._editor.draft import Draft, has_board, read_draft
from kbscore._editor.request import BadRequest, one_of
from kbscore._editor.storage.same_game import is_same_game
from kbscore._editor.storage.store import GameStore
from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.sentences.photos import advice

from .photo_table import PhotoTable, with_photo

if TYPE_CHECKING:
    from kbscore._photo.vision.geometry import Array
    from kbscore._photo.vision.reader import Hints


class Picture(TypedDict):
    """The call's data has three bytes for each pixel: red, green and blue."""

    width: int
    height: int
    marks: list[tuple[float, float]]
    """The four corner hexes, if the user has tapped them."""


class Scanned(PhotoTable):
    corners: Sequence[tuple[float, float]]
    similar: str | None
    """The name of another game of this evening that has much the same table."""


def scan(store: GameStore, data: bytes, picture: Picture, draft: Draft, name: str = "", today: str = "") -> Scanned:
    """The draft with the table that a photo shows. Raises `InputError` if the photo cannot be read."""
    from kbscore._photo.vision.reader import Hints

    game = read_draft(draft, allow_partial=True)
    try:
        seen_table = read_picture(picture, data, Hints(expected=game.board))
    except UnreadablePhoto as error:
        raise unreadable(None, advice(error)) from None
    table = with_photo(game, seen_table, has_board=has_board(draft), has_totals=bool(draft["result"]))
    similar = _similar_game(store, read_draft(table["new"]), name, today)
    return {**table, "corners": seen_table.corners, "similar": similar}


def read_picture(picture: Picture, data: bytes, hints: "Hints") -> SeenTable:
    """Raises `UnreadablePhoto`."""
    from kbscore._photo.vision import reader

    if len(picture["marks"]) not in (0, 4):
        raise BadRequest
    pixels = pixels_of(data, picture["width"], picture["height"])
    return reader.read(pixels, hints._replace(corners=[(x, y) for x, y in picture["marks"]] or None))


def pixels_of(data: bytes, width: int, height: int) -> "Array":
    import numpy as np

    sides = range(1, limits.PHOTO_SIDE + 1)
    if len(data) != 3 * one_of(width, sides) * one_of(height, sides):
        raise BadRequest
    return np.frombuffer(data, np.uint8).reshape(height, width, 3)


def _similar_game(store: GameStore, table: Record, own_name: str, today: str) -> str | None:
    for name, file in store.games(mentioning=today):
        has_pieces = file.game.has_position or file.game.turns
        if name != own_name and has_pieces and is_same_game(table, file.game):
            return name
    return None
