"""Where the page's games are kept: a folder's files, or texts on the device. Either way each is a game file."""

import os
import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Protocol

from kbscore._files.discovery import SUFFIXES
from kbscore._files.text.load import read_bytes
from kbscore._files.write.atomic import write_atomically


class Backend(Protocol):
    id: str
    """Tells this shelf's unsaved work on a device from that of others."""
    first: str | None
    """The game that the page opens with. If there is one, the others are the rest of its evening."""
    encoding: str | None
    """Of its files that are not Unicode."""

    def names(self) -> list[str]: ...

    def admits(self, name: str) -> bool:
        """Whether the page may read and write a game of this name."""

    def new_names(self, stem: str, suffix: str) -> Iterator[str]: ...

    def read(self, name: str) -> bytes | None:
        """Raises `InputError`."""

    def write(self, name: str, data: bytes, *, expected: bytes | None) -> None:
        """Over what is `expected`, or as a new file. Raises `OSError`."""


def _is_plain(name: str) -> bool:
    """A game file's name that is not hidden, and leads into no other folder on any system."""
    return (
        name.lower().endswith(SUFFIXES) and name.isprintable() and bool(re.fullmatch(r"[^./\\:][^/\\:]{0,200}", name))
    )


def _numbered(stem: str, suffix: str) -> Iterator[str]:
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))


class Folder:
    """The game files that lie directly in a folder. A link to anywhere else is not one of them."""

    first: str | None = None
    encoding: str | None = None

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.id = sha256(os.fsencode(self.path)).hexdigest()[:16]

    def names(self) -> list[str]:
        return [path.name for path in self.path.iterdir() if self.admits(path.name) and path.is_file()]

    def admits(self, name: str) -> bool:
        if not _is_plain(name):
            return False
        target = Path(os.path.realpath(self.path / name))
        return target.parent == self.path and _is_plain(target.name) and (target.is_file() or not target.exists())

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
        self._stem, self._suffix = file.stem, file.suffix if file.suffix.lower() in SUFFIXES else ".yaml"

    def admits(self, name: str) -> bool:
        later = re.fullmatch(rf"{re.escape(self._stem)}-[0-9]+{re.escape(self._suffix)}", name)
        return name == self.first or (bool(later) and super().admits(name))

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        return (f"{self._stem}-{number}{self._suffix}" for number in count(2))


class Device:
    """Texts that the page has taken from the browser's storage. It puts back those that are `written`."""

    id = "device"
    first: str | None = None
    encoding: str | None = None

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self.written: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self._texts)

    def admits(self, name: str) -> bool:
        return _is_plain(name)

    def new_names(self, stem: str, suffix: str) -> Iterator[str]:
        return _numbered(stem, suffix)

    def read(self, name: str) -> bytes | None:
        return self._texts[name].encode("utf-8", "replace") if name in self._texts else None

    def write(self, name: str, data: bytes, *, expected: bytes | None) -> None:
        self._texts[name] = self.written[name] = data.decode()
