"""What goes with a ruling or a drawing that was made straight from a photo."""

from kbscore._core.board import hexes
from kbscore._core.doubts.by_colour import doubts_by_colour, seen_piece_of
from kbscore._core.doubts.other_readings import Dependence
from kbscore._core.game.record import Record
from kbscore._core.photo.result import ScanResult, SeenTable
from kbscore._language.colours import colours_of
from kbscore._language.names import listing
from kbscore._language.problems import Problem
from kbscore._language.sentences.photos import described, doubt_count, doubt_line, section_list
from kbscore._language.translate import N_, _

from .scan import notes

_EDGES = {
    "top": N_("Row 1 is at the top of the photo, and column A is on the left."),
    "right": N_("Row 1 is on the right of the photo, and column A is at the top."),
    "bottom": N_("Row 1 is at the bottom of the photo, and column A is on the right."),
    "left": N_("Row 1 is on the left of the photo, and column A is at the bottom."),
}


def photo_note(scanned: ScanResult) -> Problem:
    """Which way up the hex names are, and what the photo cannot show."""
    board = scanned.game.board
    said = [_(_EDGES[_edge_of_row_one(scanned.seen_table)]), _("Sections: {sections}.", sections=section_list(board))]
    said += notes(scanned)
    if board.terrain["nomad-space"]:
        said.append(_("A photo does not show nomad tiles. To rule on one, name the player's tiles with --tiles."))
    return Problem(rule="from-photo", severity="note", message=" ".join(said))


def _edge_of_row_one(seen_table: SeenTable) -> str:
    (a1_x, a1_y), (t1_x, t1_y), _t20, _a20 = seen_table.corners
    right, down = t1_x - a1_x, t1_y - a1_y
    if abs(right) >= abs(down):
        return "top" if right > 0 else "bottom"
    return "right" if down > 0 else "left"


def doubts_problem(game: Record, dependence: Dependence | None = None, *, is_illegal: bool = False) -> Problem:
    """A photo's doubts. It is a warning if the answer depends on them, or may. Without an answer, they are a note."""
    doubts = doubts_by_colour(game, colours_of(game))
    said = [doubt_count(len(doubts), None), *(doubt_line(doubt, None) for doubt in doubts)]
    if dependence is None:
        return Problem(rule="open-doubts", severity="note", message=" ".join(said))
    matters = bool(dependence.readings) or not dependence.is_sure
    message = " ".join([_effect(game, dependence, is_illegal=is_illegal), *said])
    return Problem(rule="open-doubts", severity="warning" if matters else "note", message=message)


def _effect(game: Record, dependence: Dependence, *, is_illegal: bool) -> str:
    if not dependence.is_sure:
        return _("This answer may be wrong, because the photo has too many doubts to try every reading.")
    if not dependence.readings:
        return _("The answer is the same however the photo's doubts are read.")
    readings = listing(
        [
            _("{reading} at {hex}", reading=described(seen_piece_of(reading, colours_of(game))), hex=hexes.name(single))
            for single, reading in dependence.readings.items()
        ]
    )
    if is_illegal:
        return _("This may be legal after all. It is legal if the table has {readings}.", readings=readings)
    return _("This answer may be wrong. It changes if the table has {readings}.", readings=readings)
