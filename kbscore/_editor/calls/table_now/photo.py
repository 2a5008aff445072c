"""Reading a photo of the table as it is now. Like calls/photos.py, this needs numpy."""

from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.record import Record
from kbscore._core.photo.result import Reason, UnreadablePhoto
from kbscore._editor.calls import photos
from kbscore._editor.calls.verdict import verdict
from kbscore._editor.draft import read_draft, write_draft
from kbscore._editor.request import Fields
from kbscore._files.errors import unreadable
from kbscore._language.colours import colours_of
from kbscore._language.names import listing, name_of
from kbscore._language.sentences.photos import advice
from kbscore._language.translate import _
from kbscore._photo.scan import hints_from
from kbscore._photo.vision import reader
from kbscore._reports.documents import Json

from .table import bare_table


def read_first_photo(game: Record, request: Fields, data: bytes) -> Json:
    """For a game without a board. As with any photo, there is a `draft`, a `new` game and perhaps a `warning`."""
    reading = photos.scan(game, request, data)
    return {"draft": _first_round(reading["draft"]), "new": _first_round(reading["new"]), "warning": reading["warning"]}


def _first_round(table: Json) -> Json:
    """The `table`, and the `setUp` of the game before its first turn."""
    set_up = read_draft(Fields(table)).with_table({})._replace(doubts={})
    return {"table": table, "setUp": write_draft(set_up)}


def read_later_photo(game: Record, request: Fields, data: bytes) -> Json:
    """The `table`, or a `verdict` that says why the photo cannot be of this game.

    Raises `InputError` if the photo cannot be read at all.
    """
    colours = colours_of(game)
    hints = hints_from(game.board, colours)._replace(corners=photos.marked_corners(request))
    if hints.sections is None:
        return {"verdict": verdict(None, _("kbscore cannot read this board from a photo."), _("Paint the table."))}
    try:
        seen_table = reader.read(photos.pixels_in(request, data), hints)
    except UnreadablePhoto as error:
        if mismatch := _mismatch(error):
            return mismatch
        raise unreadable(None, advice(error)) from None
    return {"table": write_draft(with_seen_table(bare_table(game, {}), seen_table, colours))}


def _mismatch(error: UnreadablePhoto) -> Json | None:
    if error.reason is Reason.OTHER_BOARD:
        headline = _("The photo shows a different board from this game's.")
        details = _("If it is another game, start a new game for it.")
        return {"verdict": verdict(None, headline, details), "choices": ["newGame"]}
    if error.reason in (Reason.COLOUR_WITHOUT_PLAYER, Reason.TOO_FEW_PLAYERS):
        colours = listing([name_of(colour) for colour in error.colours])
        headline = _("The colours in the photo do not match this game's players: {colours}.", colours=colours)
        return {"verdict": verdict(None, headline, _("Check the players and their colours under Set up."))}
    return None
