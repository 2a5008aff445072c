"""Reading a league's roster, which maps each player to their other names."""

from collections.abc import Callable
from dataclasses import replace

from kbscore._files.errors import ErrorList, InputError
from kbscore._files.text.encodings import in_doubt
from kbscore._files.text.load import decode, plain_spaces, read_bytes, straighten
from kbscore._files.text.nodes import Map, Null, Seq
from kbscore._files.text.parse import parse
from kbscore._files.text.syntax_errors import merge_conflict
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase


def read_roster(path: str, spelling: Callable[[str], str], encoding: str | None) -> dict[str, list[str]]:
    """Names with one `spelling` are the same. Raises `InputError`."""
    text, guess = decode(read_bytes(path), encoding)
    if guess:  # Its names would go into every table.
        raise InputError([replace(in_doubt(guess, text), rule="unreadable", severity="error")])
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
    return roster


def _others(value: object, line: int, errors: ErrorList) -> list[tuple[str, int]]:
    if value is None or type(value) is Null:
        return []
    if isinstance(value, str):
        return [(plain_spaces(name).strip(), line) for name in value.split(",") if name.strip()]
    if isinstance(value, Seq) and all(isinstance(name, str) for name in value):
        return [(plain_spaces(name).strip(), at) for name, at in zip(value, value.lines, strict=True)]
    errors.add(line, _how_to_write())
    return []


def _how_to_write() -> Phrase:
    return Phrase("A roster has a line for each player, with their other names, as in `Red: [R, Rojo]` or `Blue: []`.")
