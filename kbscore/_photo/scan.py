"""From a photo's pixels to a game."""

from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.record import ALL_COLOURS, FEWEST_PLAYERS, Record
from kbscore._core.photo.result import ScanResult, UnreadablePhoto
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS
from kbscore._files.errors import ErrorList, input_error, one_of, unreadable
from kbscore._files.read.game import read_document, two_players_have
from kbscore._files.write.document import write_game
from kbscore._language.colours import bracketed, colour_in, following_names, with_colours
from kbscore._language.names import name_of
from kbscore._language.sentences.photos import advice
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase, _

from .vision import reader
from .vision.geometry import Array
from .vision.sections import READABLE


class Known(NamedTuple):
    """What the user says about the table, as typed."""

    cards: Sequence[str] | None = None
    players: Sequence[str] | int | None = None
    """Their names, or how many they are."""
    sections: Sequence[str] | None = None
    rotated: Sequence[str] | None = None
    corners: Sequence[Sequence[float]] | None = None
    tasks: Sequence[str] | None = None


def scan(pixels: Array, known: Known, scale: float = 1) -> ScanResult:
    """Read the table. Raises `InputError`.

    The corners, both given and found, are in pixels of the original picture, which is `scale` times as large.
    """
    set_up, hints = set_up_and_hints(known, scale)
    try:
        seen_table = reader.read(pixels, hints)
    except UnreadablePhoto as error:
        raise unreadable(None, advice(error)) from error
    if isinstance(known.players, int | None):
        colours = seen_table.colours
        players = tuple(map(name_of, colours))
    else:
        players = set_up.players
        colours = following_names(seen_table.colours, players)
    empty = set_up._replace(board=seen_table.board, players=players)
    game = with_colours(with_seen_table(empty, seen_table, colours), colours)
    corners = tuple(((x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5) for x, y in seen_table.corners)
    return ScanResult(game, seen_table._replace(colours=colours, corners=corners))


def set_up_and_hints(known: Known, scale: float = 1) -> tuple[Record, reader.Hints]:
    """What the user's words say about the game, and to the reader. Raises `InputError`."""
    set_up = _set_up(known)
    return set_up, _hints(known, set_up, scale)


def hints_from(board: Board, colours: Sequence[str | None]) -> reader.Hints:
    """What a game says about a later photo of its table. A home-made board says nothing."""
    if not board.sections or any(section not in READABLE or section in board.custom for section in board.sections):
        return reader.Hints(colours=colours)
    return reader.Hints(sections=board.sections, rotated=board.turned, colours=colours)


def file_text(game: Record, *, json_format: bool) -> str:
    text = write_game(game, json_format=json_format)
    if json_format:
        return text
    origin = _("Read from a photo.")
    if game.doubts:
        origin += " " + _("Check each hex under `doubts` on the table, correct it if it is wrong, and delete its line.")
    return f"# {origin}\n{text}"


def _set_up(known: Known) -> Record:
    """Check the user's words as those of a file would be. What only the photo can tell has a placeholder."""
    if known.rotated is not None and known.sections is None:
        raise input_error(None, Phrase("To say which sections are turned, name all four sections too."))
    players = FEWEST_PLAYERS if known.players is None else known.players
    return read_document(
        {
            "board": {"sections": known.sections or FIRST_GAME_SECTIONS, "rotated": known.rotated},
            "cards": known.cards,
            "tasks": known.tasks,
            "players": [str(number) for number in range(min(players, 99))] if isinstance(players, int) else players,
        }
    )


def _hints(known: Known, set_up: Record, scale: float) -> reader.Hints:
    """Raises `InputError`."""
    hints = reader.Hints()
    if known.corners is not None:
        if not _are_four_points(known.corners):
            raise input_error(None, Phrase("The corners must be four points, each with an x and a y."))
        hints = hints._replace(corners=[[(axis + 0.5) / scale - 0.5 for axis in at] for at in known.corners])
    if known.sections is not None:
        _check_readable(set_up.board.sections)
        hints = hints._replace(sections=set_up.board.sections)
    if known.rotated is not None:
        hints = hints._replace(rotated=set_up.board.rotated)
    if known.players is not None:
        hints = hints._replace(colours=_colours(set_up.players))
    return hints


def _check_readable(sections: Sequence[str]) -> None:
    for section in sections:
        if section not in READABLE:
            cause = Phrase(
                "kbscore cannot read the {section} section from a photo, because it has no artwork for Marshlands "
                "and Harvest. Type the settlements in instead.",
                section=name_of(section),
            )
            raise input_error(None, cause)


def _are_four_points(corners: Sequence[Sequence[float]]) -> bool:
    return [len(corner) for corner in corners] == [2] * 4 and all(isfinite(axis) for at in corners for axis in at)


def _colours(players: Sequence[str]) -> list[str | None]:
    """The colour in each player's name, if it has one. Raises `InputError`."""
    errors = ErrorList()
    colours = [colour_in(name) for name in players]
    for number, (name, colour) in enumerate(zip(players, colours, strict=True)):
        if colour is None and (word := bracketed(name)):
            cause = Phrase("kbscore has no colour named {word}. Give the nearest name.", word=quoted(word))
            errors.add(None, cause, one_of(map(name_of, ALL_COLOURS)))
        elif colour and colour in colours[:number]:
            errors.add(None, two_players_have(colour))
    errors.raise_any()
    return colours
