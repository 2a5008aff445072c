"""Reading a photo of the table as it is now."""

from typing import TypedDict

from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.photo.result import Reason, UnreadablePhoto
from kbscore._editor.calls.photos import Picture, read_picture
from kbscore._editor.draft import Draft, read_draft, write_draft
from kbscore._files.errors import unreadable
from kbscore._language.colours import colours_of
from kbscore._language.names import listing, name_of
from kbscore._language.sentences.photos import advice
from kbscore._language.translate import _

from .table import bare_table


class ReadTable(TypedDict):
    table: Draft


class Mismatch(TypedDict):
    """Why the photo cannot be used for this game."""

    headline: str
    advice: str
    is_another_board: bool


def scan_table_now(data: bytes, picture: Picture, draft: Draft) -> ReadTable | Mismatch:
    """Raises `InputError` if the photo cannot be read at all."""
    from kbscore._photo.scan import hints_from  # This imports numpy.

    game = read_draft(draft)
    colours = colours_of(game)
    hints = hints_from(game.board, colours)
    if hints.sections is None:
        return _mismatch(_("kbscore cannot read this board from a photo."), _("Paint the table."))
    try:
        seen_table = read_picture(picture, data, hints)
    except UnreadablePhoto as error:
        if error.reason is Reason.OTHER_BOARD:
            headline = _("The photo shows a different board from this game's.")
            return _mismatch(headline, _("If it is another game, start a new game for it."), is_another_board=True)
        if error.reason in (Reason.COLOUR_WITHOUT_PLAYER, Reason.TOO_FEW_PLAYERS):
            names = listing([name_of(colour) for colour in error.colours])
            headline = _("The colours in the photo do not match this game's players: {colours}.", colours=names)
            return _mismatch(headline, _("Check the players and their colours under Set up."))
        raise unreadable(None, advice(error)) from None
    return {"table": write_draft(with_seen_table(bare_table(game, {}), seen_table, colours))}


def _mismatch(headline: str, what_to_do: str, *, is_another_board: bool = False) -> Mismatch:
    return {"headline": headline, "advice": what_to_do, "is_another_board": is_another_board}
