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
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif")
VIDEO_SUFFIXES = (".mp4", ".mov", ".m4v", ".webm", ".mkv")
_SCHEMA_OR_ROSTER = re.compile(r"(?i)\.schema\.json$|(?:^|[/\\])roster\.\w+$")
_WILDCARD = re.compile(r"[*?[]")


class Found(NamedTuple):
    path: str
    errors: Sequence[Problem] = ()
    """Why the path gives no game, for example because it is an empty folder."""


def is_photo(path: str) -> bool:
    return path.lower().endswith(PHOTO_SUFFIXES)


def is_video(path: str) -> bool:
    return path.lower().endswith(VIDEO_SUFFIXES)


def discover(paths: Iterable[str], but: Iterable[str | None] = ()) -> Iterator[Found]:
    """Each file, each game in a folder and each match of a pattern. The files in `but` are left out."""
    left_out = {os.path.realpath(path) for path in but if path}
    for given in paths:
        is_pattern = _WILDCARD.search(given) and not os.path.lexists(given)
        for found in _matching(given) if is_pattern else _file_or_folder(given):
            if not left_out or os.path.realpath(found.path) not in left_out:
                yield found


def distinct(files: Iterable[Found]) -> list[Found]:
    """The files without repeats. Two paths that lead to the same file count once."""
    seen: dict[str, Found] = {}
    for found in files:
        seen.setdefault(found.path if "\0" in found.path else os.path.realpath(found.path), found)
    return list(seen.values())


def _file_or_folder(path: str) -> Iterator[Found]:
    if path == STANDARD_INPUT or not _is_folder(path):
        yield Found(path)
    elif inside := _walk(str(Path(path))):
        yield from inside
    else:
        yield Found(path, unreadable(None, Phrase("This folder holds no .yaml, .yml or .json file.")).problems)


def _matching(pattern: str) -> list[Found]:
    """The games that a pattern such as `2026-*.yaml` matches. Windows shells leave this to the program."""
    names_a_suffix = Path(pattern).suffix[1:].isalpha()
    # Short paths come first, so that a file is known by its own name and not by one through a link.
    paths = sorted(glob(pattern, recursive=True), key=lambda path: (path.count(os.sep), path))  # noqa: PTH207
    matches = []
    for path in paths:
        is_game = (names_a_suffix or path.lower().endswith(SUFFIXES)) and not _is_schema_or_roster(path)
        if is_game or _is_folder(path):
            matches += _walk(os.path.normpath(path))
    nothing = unreadable(None, Phrase("No file matches this. Check the name and the folder."))
    return sorted(distinct(matches)) or [Found(pattern, nothing.problems)]


def _walk(root: str) -> list[Found]:
    """The games under a folder, sorted. Links are followed last, so each folder is entered once, by its own name."""
    found = []
    entered = set()
    pending = deque([root])
    while pending:
        path = pending.pop()
        if not _is_folder(path):
            found.append(_found_in_folder(path))
        elif (identity := _identity(path)) not in entered:
            entered.add(identity)
            try:
                for inner, is_link in sorted(_entries(path)):
                    if is_link:
                        pending.appendleft(inner)
                    else:
                        pending.append(inner)
            except OSError as error:
                found.append(Found(path, cannot_read(error).problems))
    return sorted(found, key=lambda one: one.path.split(os.sep))  # noqa: PTH206


def _found_in_folder(path: str) -> Found:
    """A pipe or a device is read only if the user named it, since reading one may wait for ever."""
    if os.path.isfile(path) or not os.path.exists(path):  # noqa: PTH110, PTH113
        return Found(path)
    return Found(path, unreadable(None, Phrase("This is a pipe or a device, not a file. Remove it.")).problems)


def _entries(folder: str) -> Iterator[tuple[str, bool]]:
    """The folders and games that are not hidden, and whether each is a link."""
    with os.scandir(folder) as listing:
        for entry in listing:
            name, is_link = entry.name.lower(), entry.is_symlink()
            is_folder = _is_folder(entry.path) if is_link else entry.is_dir()
            is_game = name.endswith(SUFFIXES) and (is_link or entry.is_file()) and not _is_schema_or_roster(entry.path)
            if (is_folder or is_game) and not name.startswith("."):
                yield entry.name if folder == os.curdir else entry.path, is_link


def _is_schema_or_roster(path: str) -> bool:
    """This goes by the name, except that a file with `players` in it is a game whatever it is called."""
    if not _SCHEMA_OR_ROSTER.search(path) or not os.path.isfile(path):  # noqa: PTH113
        return False
    with suppress(InputError):
        data = read_bytes(path).replace(b"\0", b"")  # This makes UTF-16 searchable.
        return b"players" not in data or b"json-schema.org" in data
    return False


def _is_folder(path: str) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on long names)


def _identity(path: str) -> object:
    """Equal for all the paths that lead to one folder."""
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)
