"""Reading the doubts that a photo left, such as `doubts: {C4: [white, empty]}`."""

from collections.abc import Sequence

from kbscore._core.board.hexes import Hexes
from kbscore._core.doubts.by_colour import doubt_of
from kbscore._core.game.record import Doubt
from kbscore._core.photo.result import NOTHING, SeenPiece, house
from kbscore._core.sets import PIECES
from kbscore._files.errors import did_you_mean
from kbscore._files.text.nodes import Null, Seq
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from . import older_doubts
from .context import Reader, entries_of

EMPTY, HIDDEN = vocabulary.READINGS.ids
_PIECES = vocabulary.Vocabulary(PIECES)


def read_doubts(reader: Reader, text: str, colours: Sequence[str]) -> dict[Hexes, Doubt]:
    """The doubts under `doubts`, and those in an older file's comments or `notes`. `colours` are the players'."""
    doubts = {}
    notes = reader.document.get("notes") or ""
    for single, doubt, _offset in older_doubts.doubts_in(notes, older_doubts.NOTE, colours):
        doubts[single] = doubt
        reader.lines.setdefault(("doubts",), reader.document.lines["notes"])
    for single, doubt, offset in older_doubts.doubts_in(text, older_doubts.COMMENT, colours):
        doubts[single] = doubt
        if ("doubts",) not in reader.lines:
            reader.lines["doubts",] = text.count("\n", 0, offset) + 1
    for name, listed, line in entries_of(reader.document, "doubts"):
        if listed == "":
            reader.errors.add(line, Phrase("{word} has no readings.", word=quoted(name)), _how_to_write())
    for single, (listed, line) in reader.by_hex(reader.document, "doubts").items():
        doubts[single] = _read_doubt(reader, listed, line, colours)
    return dict(sorted(doubts.items()))


def _read_doubt(reader: Reader, listed: str | Seq, line: int, colours: Sequence[str]) -> Doubt:
    entries = listed.with_lines() if isinstance(listed, Seq) else [(entry, line) for entry in listed.split(",")]
    seen_pieces, hidden = [], False
    for entry, entry_line in entries:
        if entry is None:
            continue
        if vocabulary.READINGS.find(entry) == HIDDEN:
            hidden = True
        elif seen_piece := _find_seen_piece(entry):
            seen_pieces.append(seen_piece)
        else:
            reader.errors.add(entry_line, *_not_a_reading(entry.strip()))
    return doubt_of(seen_pieces, colours, hidden=hidden)


def _find_seen_piece(entry: str) -> SeenPiece | None:
    """The colour may come before the piece or, as in Spanish, after it."""
    if isinstance(entry, Null) or vocabulary.READINGS.find(entry) == EMPTY:
        return NOTHING
    if colour := vocabulary.ALL_COLOURS.find(entry):
        return house(colour)
    if (id := _PIECES.find(entry)) and not PIECES[id].owned:
        return SeenPiece(None, PIECES[id])
    first, _space, rest = entry.strip().partition(" ")
    start, _space, last = entry.strip().rpartition(" ")
    for colour_word, piece_words in ((first, rest), (last, start)):
        colour, id = vocabulary.ALL_COLOURS.find(colour_word), _PIECES.find(piece_words)
        if colour and id and PIECES[id].owned:
            return SeenPiece(colour, PIECES[id])
    return None


def _not_a_reading(entry: str) -> tuple[Phrase, Phrase]:
    cause = Phrase("{word} is not a reading of a hex.", word=quoted(entry))
    if intended := vocabulary.nearest(entry, [*vocabulary.ALL_COLOURS.words, *vocabulary.READINGS.words]):
        return cause, did_you_mean(intended)
    return cause, _how_to_write()


def _how_to_write() -> Phrase:
    return Phrase("Write a colour, `empty`, `hidden` or a piece such as `blue wagon`, with commas between them.")
