"""From a file to a `Record`. This is the one reading layer: every command and the Python API come through it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from kbscore._core.game.findings import Finding, Place
from kbscore._core.game.record import Options, Record
from kbscore._core.setup.assemble import BLANK
from kbscore._files import limits
from kbscore._files.errors import ErrorList, InputError, input_error, over_limit
from kbscore._files.schema.check import conform, mentions, missing_key
from kbscore._files.text.encodings import TextFormat, encoding_notes
from kbscore._files.text.load import decode, read_bytes
from kbscore._files.text.nodes import Map, Seq
from kbscore._files.text.parse import parse
from kbscore._files.text.syntax_errors import merge_conflict
from kbscore._files.text.typography import plain_spaces, straighten
from kbscore._language.problems import Problem, describe
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from . import position
from .board import read_board
from .context import Reader
from .turns import read_turns

FORMAT = 1
ON_A_BOARD = {"settlements", "pieces", "walls", "nomads", "tiles", "supply", "earned", "turns"}
"""A file with one of these has lost its board, and is not one with only the totals."""


class GameFile(NamedTuple):
    game: Record
    lines: Mapping[Place, int | None]
    text: str
    """With `\\n` at the end of each line, whatever the file has."""
    text_format: TextFormat

    @property
    def data(self) -> bytes:
        """The bytes to save. Raises `InputError` if the text does not fit the file's encoding."""
        return self.text_format.encode(self.text)

    @property
    def notes(self) -> list[Problem]:
        """The notes about the file's text, as opposed to its game."""
        return encoding_notes(self.text, self.text_format, self.game.players)

    def worded(self, findings: Iterable[Finding]) -> list[Problem]:
        """The findings in words, each with its line in this file, followed by the file's `notes`."""
        return [*(describe(finding, self.game.players, self.lines) for finding in findings), *self.notes]

    def with_text(self, text: str) -> "GameFile":
        """Read a new text for this file, which will be saved in the same format. Raises `InputError`."""
        return read_data(text.encode())._replace(text_format=self.text_format)


def read_path(path: str, *, to_score: bool = False, encoding: str | None = None) -> GameFile:
    """Raises `InputError` with every error found. A file that is read `to_score` must name its cards."""
    return read_data(read_bytes(path), to_score=to_score, encoding=encoding)


def read_data(data: bytes, *, to_score: bool = False, encoding: str | None = None) -> GameFile:
    text, text_format = decode(data, encoding)
    try:
        game, lines = _read_text(text, to_score)
    except InputError as error:
        errors = (merge_conflict(text) or error).problems
        raise InputError([*errors, *encoding_notes(text, text_format)]) from None
    return GameFile(game, lines, text, text_format)


def _read_text(text: str, to_score: bool) -> tuple[Record, dict[Place, int | None]]:
    document, line, errors = parse(straighten(text))
    if not isinstance(document, Map):
        errors.add(
            line, Phrase("A file holds one game, with keys such as `board` and `players`. `kbscore new` writes one.")
        )
        errors.raise_any()
    _refuse_early(document)
    has_earned = isinstance(document.get("earned"), Map)  # An empty one says that nothing has been earned.
    document = conform(document, line, errors)
    totals_only = not mentions(document, "board") and mentions(document, "result") and not document.keys() & ON_A_BOARD
    if not totals_only and not mentions(document, "board"):
        errors.add(document.lines.get("board", line), *missing_key("board"), *_or_only_totals(document))
    if (to_score or document.get("result")) and not (totals_only or mentions(document, "cards")):
        errors.add(
            document.lines.get("cards", line),
            Phrase("Gold cannot be counted without `cards`."),
            Phrase("Write it as in `{example}`.", example="cards: [fishermen, knights, merchants]"),
        )
    reader = Reader(document, errors)
    game = _game(reader, has_earned=has_earned, totals_only=totals_only)
    return game, reader.lines


def read_document(document: Mapping[str, Any]) -> Record:
    return read_values(document).game


def read_values(document: object) -> GameFile:
    """For values that come from no file, and so have no lines."""
    try:
        text = json.dumps(document, default=_plain_value)
    except (TypeError, ValueError, RecursionError) as error:
        cause = Phrase("A game is made of mappings, lists, text and numbers: {reason}.", reason=error)
        raise input_error(None, cause) from None
    try:
        return read_data(text.encode())._replace(lines={})
    except InputError as error:
        raise InputError(replace(problem, line=None) for problem in error.problems) from None


def _plain_value(value: object) -> object:
    """What YAML loaders and other programs give in place of JSON's own types."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(type(value).__name__)


def _or_only_totals(document: Map) -> list[Phrase]:
    keys = ", ".join(f"`{key}`" for key in document if key in ON_A_BOARD)
    return [Phrase("For a game of totals alone, leave out {keys}.", keys=keys)] if "result" in document else []


def _refuse_early(document: Map) -> None:
    """Two faults that make any other complaint about the file beside the point."""
    number = document.get("format")
    if isinstance(number, str) and number.isascii() and number.isdigit() and int(number[:9]) > FORMAT:
        errors = ErrorList()
        cause = Phrase("This file is in format {number}. Upgrade kbscore to read it.", number=number[:9])
        errors.add(document.lines["format"], cause)
        errors.raise_any()
    turns = document.get("turns")
    if isinstance(turns, Seq) and len(turns) > limits.TURNS:
        raise over_limit(turns.lines[limits.TURNS], Phrase("The file has more than 500 turns."))


def _game(reader: Reader, *, has_earned: bool, totals_only: bool) -> Record:
    document = reader.document
    board = BLANK if totals_only else read_board(reader)
    settlements, pieces = position.read_settlements(reader, board), position.read_pieces(reader)
    parts: dict[str, Any] = {
        "cards": reader.distinct(document, "cards"),
        "tasks": reader.distinct(document, "tasks") or (),
        "scouts": document.get("scouts"),
        "tiles": position.read_tiles(reader),
        "nomads": position.read_nomads(reader),
        "earned": position.read_earned(reader, board) if has_earned else None,
        "supply": _numbers(reader, "supply"),
        "result": _numbers(reader, "result"),
        "colours": _colours(reader),
        "turns": read_turns(reader, board, from_position=any(settlements) or bool(pieces)),
        "totals_only": totals_only,
    }
    if totals_only and not reader.errors:
        for name in (name for player, name in enumerate(reader.players) if player not in parts["result"]):
            cause = Phrase("`result` has no total for {player}.", player=quoted(name))
            reader.errors.add(
                document.lines["result"],
                cause,
                Phrase("Without `board`, every player needs one, after a colon and a space."),
            )
    reader.errors.raise_any()
    assert board is not None
    options = document.get("rules") or Map()
    reader.lines |= {("rules", option): options.lines[option] for option in options}
    parts |= {key: plain_spaces(document[key]) for key in ("title", "date") if key in document}
    return Record(board, reader.players, settlements, options=Options(**options), pieces=pieces, **parts)


def _numbers(reader: Reader, key: str) -> dict[int, int]:
    numbers = {}
    for player, value, line in reader.by_player(key):
        if player is not None:
            numbers[player], reader.lines[key, player] = value, line
    return numbers


def _colours(reader: Reader) -> dict[int, str]:
    colours: dict[int, str] = {}
    for player, colour, line in reader.by_player("colours"):
        if colour in colours.values():
            reader.errors.add(line, two_players_have(colour))
        elif player is not None:
            colours[player] = colour
    return colours


def two_players_have(colour: str) -> Phrase:
    return Phrase("Two players have {colour}. Give one another colour.", colour=Phrase(colour))
