"""Sentences about a photo: why it cannot be read, and what is in doubt."""

from collections.abc import Sequence

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.pieces import HOUSE
from kbscore._core.photo.result import HexDoubt, Reason, SeenPiece, SeenTable, UnreadablePhoto
from kbscore._core.setup.contents import pieces_of
from kbscore._language.names import listing, name_of, with_article
from kbscore._language.translate import N_, Phrase, _, ngettext

_ADVICE = {
    Reason.NO_BOARD: N_(
        "No board was found. Take the picture from above, sharp and in colour, with the whole board filling most of "
        "it. Only the sections of the base game, Nomads and Crossroads can be read from a photo."
    ),
    Reason.NO_BOARD_AT_CORNERS: N_(
        "No board was found between those corners. Mark the middle of each of the four corner hexes."
    ),
    Reason.MIRRORED: N_("The picture is mirrored. Flip it from left to right, or take it with the rear camera."),
    Reason.CUT_OFF: N_("Part of the board is outside the picture. Step back until all four corners are in it."),
    Reason.TOO_LOW: N_(
        "The picture was taken from too low, so houses hide one another. Hold the phone above the board."
    ),
    Reason.TOO_SMALL: N_("The board is too small in this picture. Come closer, or use the picture at its full size."),
    Reason.BLURRED: N_("The picture is blurred. Add light, tap the board to focus, and hold the phone still."),
    Reason.COLOURLESS: N_("The picture has too little colour to tell the pieces apart. Take it without a filter."),
    Reason.APART: N_(
        "There is a gap between the sections. Push all four together so that their edges interlock and no table shows "
        "between them, then take another picture."
    ),
    Reason.UNKNOWN_SECTION: N_(
        "Not all four sections were recognised. Take the whole board, with nothing over it, no gaps and no strong "
        "glare. Only the sections of the base game, Nomads and Crossroads can be read from a photo."
    ),
    Reason.OTHER_BOARD: N_(
        "The picture shows other sections than those given: {board}. Correct them, or leave them out."
    ),
    Reason.COVERED: N_("Something covers part of the board. Take hands and cards off it, and take another picture."),
    Reason.UNCLEAR: N_("Too many hexes are unclear. Take another picture from above, in even light and without glare."),
    Reason.TOO_MANY_HOUSES: N_(
        "The picture shows more than 40 houses in {colours}. Two players' colours may look too alike, or spare houses "
        "may be on the board. Remove any spare ones, and take another picture in white light."
    ),
    Reason.TOO_MANY_COLOURS: N_(
        "The picture shows pieces in {count} colours ({colours}), but a game has at most five players. Take anything "
        "else off the board, and take another picture in even light."
    ),
    Reason.COLOUR_WITHOUT_PLAYER: N_(
        "The picture shows houses in {colours}, which none of the players has. Name every player, each with a colour "
        "as in Name (blue), or leave the players out."
    ),
    Reason.TOO_FEW_PLAYERS: N_(
        "The picture shows houses in {count} colours ({colours}), but fewer players were given. Give {count} players, "
        "or leave the players out."
    ),
}
_CAMERA_ADVICE = {
    Reason.NO_BOARD: N_("No board is in view. Aim the camera so that the whole board fills most of the picture."),
    Reason.CUT_OFF: N_("Part of the board is outside the picture. Move the camera until all four corners are in it."),
    Reason.TOO_LOW: N_("The camera is too low, so houses hide one another. Put it higher, or nearer to the board."),
    Reason.TOO_SMALL: N_("The board is too small in the picture. Put the camera nearer."),
    Reason.BLURRED: N_("The picture is blurred. Add light, and wipe the lens."),
    Reason.APART: N_("There is a gap between the sections. Push all four together."),
    Reason.OTHER_BOARD: N_("The camera shows a different board from this game's."),
    Reason.COVERED: N_("Something covers part of the board. Take hands and cards off it."),
    Reason.UNCLEAR: N_("Too many hexes are unclear. Light the board evenly, and avoid glare."),
}
"""These take the place of the advice to take another picture."""
_HOUSES = {
    "orange": N_("an orange house"),
    "blue": N_("a blue house"),
    "black": N_("a black house"),
    "white": N_("a white house"),
    "red": N_("a red house"),
    "green": N_("a green house"),
    "yellow": N_("a yellow house"),
    "purple": N_("a purple house"),
    "pink": N_("a pink house"),
    "brown": N_("a brown house"),
    "grey": N_("a grey house"),
}


def advice(error: UnreadablePhoto) -> Phrase:
    board = section_list(error.board) if error.board else ""
    colours = [name_of(colour) for colour in error.colours]
    return Phrase(_ADVICE[error.reason], colours=listing(colours), count=len(colours), board=board)


def camera_advice(error: UnreadablePhoto) -> Phrase:
    """For a camera that films the table."""
    return Phrase(_CAMERA_ADVICE[error.reason]) if error.reason in _CAMERA_ADVICE else advice(error)


def section_list(board: Board) -> str:
    return ", ".join(
        _("{section} (turned)", section=name_of(section)) if section in board.rotated else name_of(section)
        for section in board.sections
    )


def doubt_count(doubts: int, decisive: hexes.Hexes | None) -> str:
    """`decisive` is None when there are no cards to rank the players by."""
    if not doubts:
        return _("No hex is in doubt.")
    count = ngettext(
        "{n} hex is in doubt. Check it against the table.",
        "{n} hexes are in doubt. Check them against the table.",
        doubts,
    )
    return f"{count} {_('The ranks are the same either way.')}" if decisive == 0 else count


def doubt_line(doubt: HexDoubt, decisive: hexes.Hexes | None) -> str:
    if doubt.hidden and doubt.read.piece is None:
        sentence = _("Cannot be seen, and is taken as empty.")
    elif doubt.hidden or not doubt.others:
        sentence = _("Counted as {read}, but that is not certain.", read=described(doubt.read))
    else:
        others = _either([*map(described, doubt.others)])
        sentence = _("Counted as {read}, but it may be {others}.", read=described(doubt.read), others=others)
    if doubt.hex & (decisive or 0):
        sentence += " " + _("This could change a player's rank.")
    return f"{hexes.name(doubt.hex)}: {sentence}"


def colours_in_doubt(seen_table: SeenTable) -> list[str]:
    """A sentence for each colour that may have another name, and for each two that may be one."""
    said, names = [], dict[str, list[str]]()
    for colour, other in seen_table.colour_doubts:
        if other in seen_table.colours_seen:
            sentence = _(
                "The pieces in {colours} may all be one player's. Check the number of players.",
                colours=listing([name_of(colour), name_of(other)]),
            )
            said.append(sentence)
        else:
            names.setdefault(colour, []).append(name_of(other))
    return said + [
        _("The colour that is called {colour} here may be {others}.", colour=name_of(colour), others=_either(others))
        for colour, others in names.items()
    ]


def other_pieces(seen_table: SeenTable) -> list[str]:
    """A caution, if the board's sections bring more than houses."""
    kinds = [with_article(piece.id) for piece in pieces_of(seen_table.board) if piece is not HOUSE]
    caution = _(
        "In a photo, {pieces} can pass for a house. Check that none is missing.",
        pieces=_either(kinds),
    )
    if missing := seen_table.possibly_missed:
        caution += " " + _("Look in particular for {pieces}.", pieces=listing([*map(described, missing)]))
    return [caution] if kinds else []


def described(seen_piece: SeenPiece) -> str:
    colour, piece = seen_piece
    if piece is None:
        return _("an empty hex")
    if colour is None:
        return with_article(piece.id)
    if piece is HOUSE:
        return _(_HOUSES[colour])
    return _("{colour}'s {piece}", colour=name_of(colour), piece=name_of(piece.id))


def _either(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{most} or {last}", most=", ".join(items[:-1]), last=items[-1])
