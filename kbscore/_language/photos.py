"""Sentences about a photo: why it cannot be read, and what is in doubt."""

from collections.abc import Sequence

from .._core import hexes
from .._core.board import Board
from .._core.sighting import Flaw, Illegible, Uncertainty
from .names import listing, name_of
from .translate import N_, Phrase, _, ngettext

FLAWS = {
    Flaw.NO_BOARD: N_(
        "No board was found. Take the picture from above, sharp and in colour, with the whole board filling most of it."
    ),
    Flaw.NO_BOARD_AT_CORNERS: N_(
        "No board was found between those corners. Mark the middle of each of the four corner hexes."
    ),
    Flaw.CUT_OFF: N_("Part of the board is outside the picture. Step back until all four corners are in it."),
    Flaw.TOO_LOW: N_("The picture was taken from too low, so houses hide one another. Hold the phone above the board."),
    Flaw.TOO_SMALL: N_("The board is too small in this picture. Come closer, or use the picture at its full size."),
    Flaw.BLURRED: N_("The picture is blurred. Add light, tap the board to focus, and hold the phone still."),
    Flaw.COLOURLESS: N_("The picture has too little colour to tell the pieces apart. Take it without a filter."),
    Flaw.APART: N_("The sections do not fit together. Push them together, and take another picture."),
    Flaw.UNKNOWN_SECTION: N_(
        "Not all four sections were recognised. One may be covered, lie apart, or come from a box that kbscore lacks. "
        "Take the whole board, with nothing over it."
    ),
    Flaw.OTHER_BOARD: N_(
        "The picture shows other sections than those given: {board}. Correct them, or leave them out."
    ),
    Flaw.COVERED: N_("Something covers part of the board. Take hands and cards off it, and take another picture."),
    Flaw.UNCLEAR: N_("Too many hexes are unclear. Take another picture from above, in even light and without glare."),
    Flaw.TOO_MANY: N_(
        "The picture shows more than 40 houses in {colours}. Take any spare ones off the board, and take another "
        "picture in white light."
    ),
    Flaw.NOBODY_HAS: N_(
        "The picture shows houses in {colours}, which none of the players has. Name every player, each with a colour "
        "as in Name (blue), or leave the players out."
    ),
}


def advice(error: Illegible) -> Phrase:
    board = section_list(error.board) if error.board else ""
    return Phrase(FLAWS[error.flaw], colours=listing([name_of(colour) for colour in error.colours]), board=board)


def section_list(board: Board) -> str:
    return ", ".join(
        _("{section} (turned)", section=name_of(section)) if section in board.rotated else name_of(section)
        for section in board.sections
    )


def doubt_count(doubts: Sequence[Uncertainty], decisive: hexes.Hexes | None) -> str:
    """`decisive` is None when there are no cards to decide a winner by."""
    if not doubts:
        return _("No hex is in doubt.")
    count = ngettext(
        "{n} hex is in doubt. Check it against the table.",
        "{n} hexes are in doubt. Check them against the table.",
        len(doubts),
    )
    return f"{count} {_('The winner is the same either way.')}" if decisive == 0 else count


def doubt_line(doubt: Uncertainty, decisive: hexes.Hexes | None) -> str:
    read, *others = (name_of(colour) if colour else _("empty") for colour in (doubt.read, *doubt.others))
    if doubt.hidden:
        sentence = _("Cannot be seen, and is taken as empty.")
    else:
        either = _("{most} or {last}", most=", ".join(others[:-1]), last=others[-1]) if others[1:] else others[0]
        sentence = _("Read as {read}, but may be {others}.", read=read, others=either)
    stake = f" {_('This could change the winner.')}" if doubt.hex & (decisive or 0) else ""
    return f"{hexes.name(doubt.hex)}: {sentence}{stake}"
