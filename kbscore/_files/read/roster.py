"""Reading a league's roster, which maps each player to their other names."""

from collections.abc import Callable
from typing import NamedTuple

from kbscore._files.errors import ErrorList
from kbscore._files.text.encodings import encoding_notes
from kbscore._files.text.load import decode, read_bytes
from kbscore._files.text.nodes import NO_COLON, Map, Null, Seq
from kbscore._files.text.parse import parse
from kbscore._files.text.syntax_errors import merge_conflict, missing_space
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
    has_other_names = any(value and isinstance(value, str) for value in document.values())
    for key, value, line in document.as_written():
        player = plain_spaces(key).strip()
        if value is NO_COLON and ":" in key:
            errors.add(line, missing_space(key))
        elif value is NO_COLON and has_other_names:  # In `{Red: R, Rojo}`, Rojo may be a player or one of Red's names.
            errors.add(line, _how_to_write())
        others = _other_names(value, line, errors)
        roster[player] = [name for name, _line in others]
        for name, name_line in ((player, line), *others):
            owner = owners.setdefault(spelling(name), key)
            if not name:
                errors.add(name_line, _how_to_write())
            elif owner != key:
                cause = Phrase(
                    "{name} is listed for both {one} and {other}. Keep it under one of them.",
                    name=quoted(name),
                    one=quoted(owner),
                    other=quoted(key),
                )
                errors.add(name_line, cause)
    errors.raise_any()
    return RosterFile(roster, encoding_notes(text, text_format, roster))


def _other_names(value: object, line: int, errors: ErrorList) -> list[tuple[str, int]]:
    if value is None or isinstance(value, Null):
        return []
    if isinstance(value, str):
        return [(plain_spaces(name).strip(), line) for name in value.split(",") if name.strip()]
    if isinstance(value, Seq) and all(isinstance(name, str) for name in value):
        return [(plain_spaces(name).strip(), name_line) for name, name_line in value.with_lines()]
    errors.add(line, _how_to_write())
    return []


def _how_to_write() -> Phrase:
    return Phrase("A roster has a line for each player, with their other names, as in `Red: [R, Rojo]` or `Blue: []`.")
