"""Where the page's games are stored: as files in a folder, or as the texts of such files in the browser."""

import os
import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Protocol

from kbscore._files.discovery import SUFFIXES
from kbscore._files.read.rules import Rules
from kbscore._files.text.load import read_bytes
from kbscore._files.write.atomic import write_atomically


class Backend(Protocol):
    id: str
    """The browser files unsaved work under this id, so that the games of two folders are kept apart."""
    first: str | None
    """The game that the page opens with, if any. All the other games then belong to the same evening."""
    encoding: str | None
    """The encoding of the files that are not Unicode, if the user has stated it."""
    rules: Rules | None
    """The settings from `--rule`, for the games that do not state them."""
    text_only: bool
    """Whether it can store only UTF-8 text."""

    def names(self) -> list[str]: ...

    def allows(self, name: str) -> bool:
        """Whether the page may read and write a game of this name."""

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        """Candidates for the name of a new game, in order of preference."""

    def read(self, name: str) -> bytes | None:
        """The contents of a game's file, or None if there is none. Raises `InputError`."""

    def write(self, name: str, data: bytes, *, expected: bytes | None) -> None:
        """Replace a file that holds the `expected` bytes or, if that is None, create one. Raises `OSError`."""


def _is_safe_name(name: str) -> bool:
    """Whether this names a game file that is not hidden and, on every system, is not in another folder."""
    return (
        name.lower().endswith(SUFFIXES) and name.isprintable() and bool(re.fullmatch(r"[^./\\:][^/\\:]{0,200}", name))
    )


def _numbered(stem: str, suffix: str) -> Iterator[str]:
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))


class Folder:
    """The game files that are directly in a folder. Symbolic links that lead out of it are left out."""

    first: str | None = None
    encoding: str | None = None
    rules: Rules | None = None
    text_only = False

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.id = sha256(os.fsencode(self.path)).hexdigest()[:16]

    def names(self) -> list[str]:
        return [path.name for path in self.path.iterdir() if self.allows(path.name) and path.is_file()]

    def allows(self, name: str) -> bool:
        if not _is_safe_name(name):
            return False
        target = Path(os.path.realpath(self.path / name))
        return target.parent == self.path and _is_safe_name(target.name) and (target.is_file() or not target.exists())

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        return _numbered(stem, suffix)

    def read(self, name: str) -> bytes | None:
        return read_bytes(str(self.path / name)) if os.path.lexists(self.path / name) else None

    def write(self, name: str, data: bytes, *, expected: bytes | None) -> None:
        write_atomically(self.path / name, data, overwrite=expected is not None, expected=expected)


class Series(Folder):
    """One file, and the games that follow it: tonight.yaml, tonight-2.yaml and so on."""

    def __init__(self, file: Path) -> None:
        super().__init__(file.absolute().parent)
        self.first = file.name
        self._stem = file.stem
        self._suffix = file.suffix if file.suffix.lower() in SUFFIXES else ".yaml"

    def allows(self, name: str) -> bool:
        later = re.fullmatch(rf"{re.escape(self._stem)}-[0-9]+{re.escape(self._suffix)}", name)
        return name == self.first or (bool(later) and super().allows(name))

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        return (f"{self._stem}-{number}{self._suffix}" for number in count(2))


class Device:
    """The games in the browser's storage. The page sends them with a call, and stores those that are `written`."""

    id = "device"
    first: str | None = None
    encoding: str | None = None
    rules: Rules | None = None
    text_only = True

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self.written: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self._texts)

    def allows(self, name: str) -> bool:
        return _is_safe_name(name)

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        return _numbered(stem, suffix)

    def read(self, name: str) -> bytes | None:
        return self._texts[name].encode("utf-8", "replace") if name in self._texts else None

    def write(self, name: str, data: bytes, *, expected: bytes | None) -> None:
        self._texts[name] = self.written[name] = data.decode()
