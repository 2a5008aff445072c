"""Finding the game files that a list of paths stands for."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from glob import glob
from pathlib import Path
from typing import NamedTuple

from kbscore._language.problems import Problem
from kbscore._language.translate import Phrase

from .errors import InputError, unreadable
from .text.load import STANDARD_INPUT, cannot_read, read_bytes

SUFFIXES = (".yaml", ".yml", ".json")
_BESIDE_GAMES = re.compile(r"(?i)\.schema\.json$|(?:^|[/\\])roster\.\w+$")
_WILDCARD = re.compile(r"[*?[]")


class Found(NamedTuple):
    path: str
    errors: Sequence[Problem] = ()
    """Set for what cannot be read, such as a folder that is empty or closed."""


def discover(paths: Iterable[str], but: Iterable[str | None] = ()) -> Iterator[Found]:
    """`but` are files that may lie among the games and are none, such as the output of an earlier run."""
    others = {os.path.realpath(path) for path in but if path}
    for given in paths:
        is_pattern = _WILDCARD.search(given) and not os.path.lexists(given)
        for found in _matching(given) if is_pattern else _named(given):
            if not others or os.path.realpath(found.path) not in others:
                yield found


def distinct(files: Iterable[Found]) -> list[Found]:
    """A file that is reached twice is still one game."""
    seen: dict[str, Found] = {}
    for found in files:
        seen.setdefault(found.path if "\0" in found.path else os.path.realpath(found.path), found)
    return list(seen.values())


def _named(path: str) -> Iterator[Found]:
    if path == STANDARD_INPUT or not _is_folder(path):
        yield Found(path)
    elif inside := _walk(str(Path(path))):
        yield from inside
    else:
        yield Found(path, unreadable(None, Phrase("This folder holds no .yaml, .yml or .json file.")).problems)


def _matching(pattern: str) -> list[Found]:
    """Windows shells leave wildcards to the program."""
    any_ending = not Path(pattern).suffix[1:].isalpha()
    matches = (
        found
        for match in sorted(glob(pattern, recursive=True), key=lambda match: (match.count(os.sep), match))  # noqa: PTH207
        if _is_folder(match) or ((not any_ending or match.lower().endswith(SUFFIXES)) and not _is_no_game(match))
        for found in _walk(os.path.normpath(match))
    )
    nothing = unreadable(None, Phrase("No file matches this. Check the name and the folder."))
    return sorted(distinct(matches)) or [Found(pattern, nothing.problems)]


def _walk(root: str) -> list[Found]:
    """In sorted order. A folder is entered once, and by its own name if links lead to it as well."""
    found, entered, pending = [], set(), deque([root])
    while pending:
        path = pending.pop()
        if not _is_folder(path):
            found.append(_met(path))
        elif (identity := _identity(path)) not in entered:
            entered.add(identity)
            try:
                for inner, is_link in sorted(_inside(path)):
                    (pending.appendleft if is_link else pending.append)(inner)
            except OSError as error:
                found.append(Found(path, cannot_read(error).problems))
    return sorted(found, key=lambda one: one.path.split(os.sep))  # noqa: PTH206


def _met(path: str) -> Found:
    """What was not named by itself is never a pipe or a device to wait for."""
    if os.path.isfile(path) or not os.path.exists(path):  # noqa: PTH110, PTH113
        return Found(path)
    return Found(path, unreadable(None, Phrase("This is a pipe or a device, and no file. Remove it.")).problems)


def _inside(folder: str) -> Iterator[tuple[str, bool]]:
    """The folders and games that are not hidden, and whether each is a link."""
    with os.scandir(folder) as listing:
        for entry in listing:
            name, is_link = entry.name.lower(), entry.is_symlink()
            is_folder = _is_folder(entry.path) if is_link else entry.is_dir()
            is_game = name.endswith(SUFFIXES) and (is_link or entry.is_file()) and not _is_no_game(entry.path)
            if (is_folder or is_game) and not name.startswith("."):
                yield entry.name if folder == os.curdir else entry.path, is_link


def _is_no_game(path: str) -> bool:
    """A league's schema or roster, by its name. A game that happens to have such a name has `players`."""
    if not _BESIDE_GAMES.search(path) or not os.path.isfile(path):  # noqa: PTH113
        return False
    with suppress(InputError):
        data = read_bytes(path).replace(b"\0", b"")
        return b"players" not in data or b"json-schema.org" in data
    return False


def _is_folder(path: str) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on long names)


def _identity(path: str) -> object:
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)
