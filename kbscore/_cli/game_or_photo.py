"""Opening the FILE of `check`, `moves` and `show`, which may be a game file or a photo."""

from collections.abc import Sequence
from typing import NamedTuple

from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.record import COLOURS, Options
from kbscore._core.photo.result import ScanResult
from kbscore._files.discovery import is_photo
from kbscore._files.errors import input_error
from kbscore._files.read.game import GameFile, read_path
from kbscore._files.read.rules import Rules
from kbscore._files.text.encodings import TextFormat
from kbscore._language.names import name_of
from kbscore._language.problems import Problem
from kbscore._language.translate import Phrase
from kbscore._reports.photo_ruling import photo_note


class Opened(NamedTuple):
    file: GameFile
    """For a photo, it has no text and no lines."""
    notes: Sequence[Problem] = ()
    """What the user must know about a photo, apart from its doubts."""
    is_photo: bool = False


def open_game_or_photo(
    path: str, *, encoding: str | None, rules: Rules | None, to_score: bool = False, first_colour: str | None = None
) -> Opened:
    """A photo's players are the colours seen, starting with `first_colour` if it is given. Raises `InputError`."""
    if not is_photo(path):
        return Opened(read_path(path, to_score=to_score, encoding=encoding, rules=rules))
    if to_score:
        advice = Phrase("A photo does not show them. Make a game file with `kbscore scan` and --cards.")
        raise input_error(None, Phrase("Gold cannot be counted without `cards`."), advice)
    # These import numpy, which is slow.
    from kbscore._photo.decode import open_photo
    from kbscore._photo.scan import Known, scan

    pixels, scale = open_photo(path)
    scanned = scan(pixels, Known(), scale)
    if first_colour:
        scanned = _starting_with(scanned, first_colour)
    game = scanned.game._replace(options=Options(**(rules or {})))
    return Opened(GameFile(game, {}, "", TextFormat()), [photo_note(scanned)], is_photo=True)


def _starting_with(scanned: ScanResult, first: str) -> ScanResult:
    """The table with this colour as its start player. It need not have a piece yet, if there is a seat for it."""
    game, seen_table = scanned
    colours = tuple(dict.fromkeys((first, *seen_table.colours)))
    if len(colours) > len(COLOURS):
        return scanned
    game = game._replace(players=tuple(map(name_of, colours)), colours={})
    return ScanResult(with_seen_table(game, seen_table, colours), seen_table._replace(colours=colours))
