"""Where a command's result goes: to standard output as it comes, or whole into the file of --output."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from .._files.discovery import SUFFIXES, Found
from .._files.faults import Unusable
from .._files.reading import read_path
from .._language.translate import _
from . import console
from .console import Refusal

_FORMATS = {
    ".csv": "csv",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".svg": "svg",
    ".png": "png",
    ".pdf": "pdf",
    ".xlsx": "xlsx",
}


class Delivery:
    def __init__(self, output: str | None, format: str | None, offered: Sequence[str]) -> None:
        """Without a `format`, the output's name decides, and failing that the first that is `offered`."""
        self._path, self._parts = None if output == "-" else output, list[str]()
        self._suffix = Path(self._path or "").suffix.lower()
        self.format = format or _FORMATS.get(self._suffix, offered[0])
        if self.format not in offered:
            known = ", ".join(suffix for suffix, meant in _FORMATS.items() if meant in offered)
            raise Refusal(
                _(
                    "This command writes no {kind} files. It writes .txt, {choices}.",
                    kind=self._suffix,
                    choices=known,
                )
            )
        if self._path and self._suffix in SUFFIXES and Path(self._path).is_file() and _is_a_game(self._path):
            raise Refusal(_("{path} holds a game or a roster. Choose another name.", path=self._path))
        if self.format != "table":
            console.write_utf8()

    def inputs(self, files: Iterable[Found], *others: str | None) -> list[Found]:
        """Without the output of an earlier run, or these other files, which may lie among the games."""
        spared = {os.path.realpath(path) for path in (self._path, *others) if path}
        return [found for found in files if not spared or os.path.realpath(found.path) not in spared]

    def say(self, text: str) -> None:
        (self._parts.append if self._path else console.out)(text)

    def finish(self) -> None:
        """If there was nothing to say, an earlier file stays."""
        if self._path and self._parts:
            # Spreadsheets take a CSV file for UTF-8 only if it starts with a BOM.
            encoding = "utf-8-sig" if self._suffix == ".csv" else "utf-8"
            console.write(self._path, ("\n".join(self._parts) + "\n").encode(encoding, "backslashreplace"))


def _is_a_game(path: str) -> bool:
    try:
        read_path(path)
    except Unusable:
        return not path.lower().endswith(".json")  # No command writes YAML, so this is a game with a slip in it.
    return True
