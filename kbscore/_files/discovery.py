"""Finding the game files that a list of paths stands for."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from glob import glob
from pathlib import Path
from typing import NamedTuple

from .._language.translate import Phrase
from .faults import Fault, unreadable
from .source import STANDARD_INPUT, cannot_read

SUFFIXES = (".yaml", ".yml", ".json")
_NO_GAME = re.compile(r"(?i)\.schema\.json$|(?:^|[/\\])roster\.\w+$")
"""What lies among a league's games."""
_WILDCARD = re.compile(r"[*?[]")


class Found(NamedTuple):
    path: str
    faults: Sequence[Fault] = ()
    """Set for what cannot be read, such as a folder that is empty or closed."""


def discover(paths: Iterable[str]) -> Iterator[Found]:
    for given in paths:
        if not _WILDCARD.search(given) or os.path.lexists(given):
            yield from _named(given)
        elif matches := sorted(glob(given, recursive=True)):  # noqa: PTH207 (Windows shells leave this to the program)
            yield from (found for match in matches if not _NO_GAME.search(match) for found in _met(match))
        else:
            yield Found(given, unreadable(None, Phrase("No file matches this. Check the name and the folder.")).faults)


def distinct(files: Iterable[Found]) -> list[Found]:
    """A file that is reached twice is still one game."""
    seen: dict[str, Found] = {}
    for found in files:
        seen.setdefault(found.path if "\0" in found.path else os.path.realpath(found.path), found)
    return list(seen.values())


def _named(path: str) -> Iterator[Found]:
    if path == STANDARD_INPUT or not _is_folder(path):
        yield Found(path)
    elif inside := list(_walk(str(Path(path)))):
        yield from inside
    else:
        yield Found(path, unreadable(None, Phrase("This folder holds no .yaml, .yml or .json file.")).faults)


def _met(path: str) -> Iterator[Found]:
    """What was not named by itself is never a pipe or a device to wait for."""
    if _is_folder(path):
        yield from _walk(path)
    elif os.path.isfile(path) or not os.path.exists(path):  # noqa: PTH110, PTH113
        yield Found(path)
    else:
        yield Found(path, unreadable(None, Phrase("This is a pipe or a device, and no file. Remove it.")).faults)


def _walk(root: str) -> Iterator[Found]:
    """In sorted order, without hidden names. A folder is entered once, however many links lead to it."""
    entered, pending = set(), [root]
    while pending:
        path = pending.pop()
        if not _is_folder(path):
            yield from _met(path)
        elif (identity := _identity(path)) not in entered:
            entered.add(identity)
            try:
                pending += sorted(_inside(path), reverse=True)
            except OSError as error:
                yield Found(path, cannot_read(error).faults)


def _inside(folder: str) -> Iterator[str]:
    with os.scandir(folder) as listing:
        for entry in listing:
            name = entry.name.lower()
            if name.startswith(".") or _NO_GAME.search(name):
                continue
            may_be_a_game = name.endswith(SUFFIXES) and (entry.is_symlink() or entry.is_file())
            if may_be_a_game or entry.is_dir(follow_symlinks=False) or (entry.is_symlink() and _is_folder(entry.path)):
                yield entry.name if folder == os.curdir else entry.path


def _is_folder(path: str) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on long names)


def _identity(path: str) -> object:
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)
