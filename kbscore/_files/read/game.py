"""From a file to a `Record`. Every command, the page and the Python API read games through this module."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from kbscore._core.doubts.readings import without_covered_doubts
from kbscore._core.game.findings import Finding, Place
from kbscore._core.game.record import OPTIONS, TOTAL, Options, Record
from kbscore._core.setup.assemble import BLANK
from kbscore._files import limits
from kbscore._files.errors import ErrorList, InputError, input_error, over_limit
from kbscore._files.schema.build import game_schema
from kbscore._files.schema.check import conform, mentions
from kbscore._files.schema.messages import how_to_write, missing_key
from kbscore._files.text.encodings import TextFormat, encoding_notes
from kbscore._files.text.load import decode, read_bytes
from kbscore._files.text.nodes import Map, Seq
from kbscore._files.text.parse import parse
from kbscore._files.text.syntax_errors import merge_conflict
from kbscore._files.text.typography import plain_spaces, straighten
from kbscore._language.colours import colours_of
from kbscore._language.problems import Problem, describe
from kbscore._language.text import quoted
from kbscore._language.translate import Counted, Phrase

from . import position
from .board import read_board
from .context import Reader, entries_of
from .doubts import read_doubts
from .result import read_result
from .rules import Rules
from .turns import read_stands, read_turns

FORMAT = 1
ON_A_BOARD = {
    "settlements",
    "pieces",
    "walls",
    "nomads",
    "tiles",
    "supply",
    "earned",
    "doubts",
    "turns",
    "reconstructed",
}
"""The keys that need a board. A file that has one of them cannot be a game of totals alone."""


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
        return read_data(text)._replace(text_format=self.text_format)


def read_path(
    path: str, *, to_score: bool = False, encoding: str | None = None, rules: Rules | None = None
) -> GameFile:
    """Raises `InputError` with every error found.

    A file that is read `to_score` must name its cards. `encoding` is for a file that is not Unicode. `rules`, from
    `read_rules`, gives the setting of each option that the file does not state.
    """
    return read_data(read_bytes(path), to_score=to_score, encoding=encoding, rules=rules)


def read_data(
    data: bytes | str, *, to_score: bool = False, encoding: str | None = None, rules: Rules | None = None
) -> GameFile:
    """Like `read_path`, for a file's contents."""
    text, text_format = decode(data, encoding)
    try:
        reader = _reader_for(text, to_score)
        game = _read_game(reader, text, rules or {})
    except InputError as error:
        errors = (merge_conflict(text) or error).problems
        raise InputError([*errors, *encoding_notes(text, text_format)]) from None
    return GameFile(game, reader.lines, text, text_format)


def read_document(document: Mapping[str, Any]) -> Record:
    return read_values(document).game


def read_values(document: object, *, rules: Rules | None = None) -> GameFile:
    """Like `read_path`, for values that come from no file, and so have no lines."""
    try:
        text = json.dumps(document, default=_plain_value)
    except (TypeError, ValueError, RecursionError) as error:
        cause = Phrase("A game is made of mappings, lists, text and numbers: {reason}.", reason=error)
        raise input_error(None, cause) from None
    try:
        return read_data(text, rules=rules)._replace(lines={})
    except InputError as error:
        raise InputError(replace(problem, line=None) for problem in error.problems) from None


def _plain_value(value: object) -> object:
    """Convert the types that YAML loaders and other programs use, and that JSON lacks."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(type(value).__name__)


def _reader_for(text: str, to_score: bool) -> Reader:
    """Parse the text, and check it against the schema."""
    parsed, line, errors = parse(straighten(text))
    if not isinstance(parsed, Map):
        cause = Phrase("A file holds one game, with keys such as `board` and `players`. `kbscore new` writes one.")
        errors.add(line, cause)
        errors.raise_any()
    _check_format_and_length(parsed)
    document = conform(parsed, line, errors)
    if not _has_only_totals(document):
        _check_board_and_cards(document, line, errors, to_score)
        if isinstance(parsed.get("earned"), Map):  # `earned: {}` is not absent: it says that nothing has been earned.
            document.setdefault("earned", Map())
    return Reader(document, errors)


def _check_format_and_length(document: Map) -> None:
    """Either of these errors makes the file's other errors irrelevant."""
    number = document.get("format")
    if isinstance(number, str) and number.isascii() and number.isdigit() and int(number[:9]) > FORMAT:
        cause = Phrase("This file is in format {number}. Upgrade kbscore to read it.", number=number[:9])
        raise input_error(document.lines["format"], cause)
    turns = document.get("turns")
    if isinstance(turns, Seq) and len(turns) > limits.TURNS:
        raise over_limit(turns.lines[limits.TURNS], Phrase("The file has more than 500 turns."))


def _has_only_totals(document: Map) -> bool:
    return not mentions(document, "board") and mentions(document, "result") and ON_A_BOARD.isdisjoint(document)


def _check_board_and_cards(document: Map, line: int, errors: ErrorList, to_score: bool) -> None:
    if not mentions(document, "board"):
        sentences = list(missing_key("board", game_schema()))
        if "result" in document:
            keys = ", ".join(f"`{key}`" for key in document if key in ON_A_BOARD)
            sentences.append(Phrase("For a game of totals alone, leave out {keys}.", keys=keys))
        errors.add(document.lines.get("board", line), *sentences)
    if (to_score or document.get("result")) and not mentions(document, "cards"):
        advice = how_to_write("cards", game_schema()["properties"]["cards"])
        errors.add(document.lines.get("cards", line), Phrase("Gold cannot be counted without `cards`."), advice)


def _read_game(reader: Reader, text: str, rules: Rules) -> Record:
    document = reader.document
    totals_only = _has_only_totals(document)
    board = BLANK if totals_only else read_board(reader)
    settlements = position.read_settlements(reader, board)
    pieces = position.read_pieces(reader)
    game = Record(
        board=board or BLANK,
        players=reader.players,
        settlements=settlements,
        pieces=pieces,
        cards=reader.distinct(document.get("cards"), "cards"),
        tasks=reader.distinct(document.get("tasks"), "tasks") or (),
        scouts=document.get("scouts"),
        tiles=position.read_tiles(reader),
        nomads=position.read_nomads(reader),
        earned=position.read_earned(reader, board) if "earned" in document else None,
        supply=_read_numbers(reader, "supply"),
        result=read_result(reader),
        colours=_read_colours(reader),
        turns=read_turns(reader, board, from_position=any(settlements) or bool(pieces)),
        options=_read_options(reader, rules),
        title=_read_text(reader, "title"),
        date=_read_text(reader, "date"),
        totals_only=totals_only,
        stopped_early=read_stands(_read_text(reader, "stopped") or ""),
        reconstructed=_read_reconstructed(reader),
    )
    if not totals_only:
        game = game._replace(doubts=read_doubts(reader, text, colours_of(game)))
    elif not reader.errors:
        _check_every_total(reader, game)
    reader.errors.raise_any()
    assert board is not None, "a board that cannot be read has an error"
    return without_covered_doubts(game)


def _read_reconstructed(reader: Reader) -> int | None:
    last: int | None = reader.document.get("reconstructed")
    turns = len(reader.document.get("turns") or ())
    if last is not None and last > turns:
        advice = Phrase(
            "`reconstructed` cannot be more than that. If you have removed turns, lower it, and correct or delete "
            "`earned` and `doubts`, which describe the table after turn {turn}.",
            turn=last,
        )
        reader.errors.add(reader.document.lines["reconstructed"], turn_count(turns), advice)
    return last


def turn_count(turns: int) -> Counted:
    return Counted("This file has {n} turn.", "This file has {n} turns.", turns)


def _check_every_total(reader: Reader, game: Record) -> None:
    for player, name in enumerate(game.players):
        if TOTAL not in game.claims_of(player):
            cause = Phrase("`result` has no total for {player}.", player=quoted(name))
            advice = Phrase("Without `board`, every player needs one, after a colon and a space.")
            reader.errors.add(reader.document.lines["result"], cause, advice)


def _read_options(reader: Reader, rules: Rules) -> Options:
    settings = dict(rules)
    for option, setting, line in entries_of(reader.document, "rules"):
        if option in OPTIONS and setting is not None:
            settings[option] = setting
            reader.lines["rules", option] = line
    return Options(**settings)


def _read_text(reader: Reader, key: str) -> str | None:
    text = reader.document.get(key)
    return None if text is None else plain_spaces(text)


def _read_numbers(reader: Reader, key: str) -> dict[int, int]:
    numbers = {}
    for player, number, line in reader.by_player(key):
        if player is not None:
            numbers[player] = number
            reader.lines[key, player] = line
    return numbers


def _read_colours(reader: Reader) -> dict[int, str]:
    colours: dict[int, str] = {}
    for player, colour, line in reader.by_player("colours"):
        if colour in colours.values():
            reader.errors.add(line, two_players_have(colour))
        elif player is not None:
            colours[player] = colour
    return colours


def two_players_have(colour: str) -> Phrase:
    return Phrase("Two players have {colour}. Give one another colour.", colour=Phrase(colour))
