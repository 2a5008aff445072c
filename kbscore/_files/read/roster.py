"""Reading a league's roster, which maps each player to their other names."""

from collections.abc import Callable
from typing import NamedTuple

from kbscore._files.errors import ErrorList
from kbscore._files.text.encodings import encoding_notes
from kbscore._files.text.load import decode, read_bytes
from kbscore._files.text.nodes import Map, Null, Seq
from kbscore._files.text.parse import parse
from kbscore._files.text.syntax_errors import merge_conflict
from kbscore._files.text.typography import plain_spaces, straighten
from kbscore._language.problems import Problem
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase


class RosterFile(NamedTuple):
    names: dict[str, list[str]]
    """Each player's other names."""
    notes: list[Problem]


def read_roster_file(path: str, spelling: Callable[[str], str], encoding: str | None) -> RosterFile:
    """Two names count as the same if `spelling` gives the same text for both. Raises `InputError`."""
    text, text_format = decode(read_bytes(path), encoding)
    if conflict := merge_conflict(text):
        raise conflict
    document, line, errors = parse(straighten(text))
    if not isinstance(document, Map):
        errors.add(line, _how_to_write())
        errors.raise_any()
    roster: dict[str, list[str]] = {}
    owners: dict[str, str] = {}
    for key, value in document.items():
        player, line = plain_spaces(key).strip(), document.lines[key]
        others = _others(value, line, errors)
        roster[player] = [name for name, _line in others]
        for name, at in ((player, line), *others):
            if not name:
                errors.add(at, _how_to_write())
            elif (owner := owners.setdefault(spelling(name), key)) != key:
                cause = Phrase(
                    "{name} is listed for both {one} and {other}. Keep it under one of them.",
                    name=quoted(name),
                    one=quoted(owner),
                    other=quoted(key),
                )
                errors.add(at, cause)
    errors.raise_any()
    return RosterFile(roster, encoding_notes(text, text_format, roster))


def _others(value: object, line: int, errors: ErrorList) -> list[tuple[str, int]]:
    if value is None or isinstance(value, Null):
        return []
    if isinstance(value, str):
        return [(plain_spaces(name).strip(), line) for name in value.split(",") if name.strip()]
    if isinstance(value, Seq) and all(isinstance(name, str) for name in value):
        return [(plain_spaces(name).strip(), at) for name, at in zip(value, value.lines, strict=True)]
    errors.add(line, _how_to_write())
    return []


def _how_to_write() -> Phrase:
    return Phrase("A roster has a line for each player, with their other names, as in `Red: [R, Rojo]` or `Blue: []`.")


def read_roster(path: str, spelling: Callable[[str], str], encoding: str | None) -> dict[str, list[str]]:
    """To be removed when `standings` calls `read_roster_file`."""
    return read_roster_file(path, spelling, encoding).names
