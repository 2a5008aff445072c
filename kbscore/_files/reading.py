"""From a file to a `Record`. This is the one reading layer: every command and the Python API come through it."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from .._core.game import Options, Record
from .._core.problems import Place
from .._language.translate import Phrase
from . import limits, positions
from .boards import read_board
from .faults import Faults, Unusable, over_limit
from .parsing import parse
from .reader import Reader
from .schema import conform, mentions
from .source import decode, plain_spaces, read_bytes, straighten
from .tree import Map, Seq
from .turns import read_turns

FORMAT = 1


class GameFile(NamedTuple):
    game: Record
    lines: Mapping[Place, int]
    text: str
    crlf: bool


def read_path(path: str, *, to_score: bool = False) -> GameFile:
    """Raises `Unusable` with every fault found. A file read `to_score` must name its cards."""
    return read_data(read_bytes(path), to_score=to_score)


def read_data(data: bytes, *, to_score: bool = False) -> GameFile:
    text = decode(data)
    document, line, faults = parse(straighten(text))
    if not isinstance(document, Map):
        faults.add(line, Phrase("A game file holds keys such as `board` and `players`. `kbscore new` writes one."))
        faults.raise_any()
    _refuse_early(document)
    has_earned = isinstance(document.get("earned"), Map)  # An empty one says that nothing has been earned.
    document = conform(document, line, faults)
    if (to_score or document.get("result")) and not mentions(document, "cards"):
        faults.add(
            document.lines.get("cards", line),
            Phrase("Gold cannot be counted without `cards`."),
            Phrase("Write it as in `{example}`.", example="cards: [fishermen, knights, merchants]"),
        )
    reader = Reader(document, faults)
    game = _game(reader, has_earned=has_earned)
    return GameFile(game, {place: line for place, line in reader.lines.items() if line}, text, b"\r" in data)


def read_document(document: Mapping[str, Any]) -> Record:
    """For values that come from no file, and so have no lines."""
    try:
        return read_data(json.dumps(document).encode()).game
    except Unusable as unusable:
        raise Unusable(fault._replace(line=None) for fault in unusable.faults) from None


def _refuse_early(document: Map) -> None:
    """Two faults that make any other complaint about the file beside the point."""
    number = document.get("format")
    if isinstance(number, str) and number.isascii() and number.isdigit() and int(number[:9]) > FORMAT:
        faults = Faults()
        cause = Phrase("This file is in format {number}. Upgrade kbscore to read it.", number=number[:9])
        faults.add(document.lines["format"], cause)
        faults.raise_any()
    turns = document.get("turns")
    if isinstance(turns, Seq) and len(turns) > limits.TURNS:
        raise over_limit(turns.lines[limits.TURNS], Phrase("The file has more than 500 turns."))


def _game(reader: Reader, *, has_earned: bool) -> Record:
    document = reader.document
    board = read_board(reader)
    settlements, pieces = positions.read_settlements(reader, board), positions.read_pieces(reader)
    parts: dict[str, Any] = {
        "cards": reader.distinct(document, "cards"),
        "tasks": reader.distinct(document, "tasks") or (),
        "tiles": positions.read_tiles(reader),
        "nomads": positions.read_nomads(reader),
        "earned": positions.read_earned(reader) if has_earned else None,
        "supply": _numbers(reader, "supply"),
        "result": _numbers(reader, "result"),
        "colours": _colours(reader),
        "turns": read_turns(reader, from_position=any(settlements) or bool(pieces)),
    }
    reader.faults.raise_any()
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
            reader.faults.add(line, two_players_have(colour))
        elif player is not None:
            colours[player] = colour
    return colours


def two_players_have(colour: str) -> Phrase:
    return Phrase("Two players have {colour}. Give one another colour.", colour=Phrase(colour))
