"""Sending a command's result to standard output, or to the file that `--output` names."""

from collections.abc import Sequence
from pathlib import Path

from typer import TyperException

from kbscore._files.discovery import PHOTO_SUFFIXES
from kbscore._files.write.overwrite_check import REPORT_FORMATS, why_not_to_replace
from kbscore._language.translate import _

from . import console

_FORMAT_OF_SUFFIX = REPORT_FORMATS | dict.fromkeys((*PHOTO_SUFFIXES, ".pdf", ".xlsx", ".yaml", ".yml"), "other")
"""It includes formats that no command writes, so that `sheet.pdf` is refused and not filled with plain text."""


def check_replaceable(output: str, *inputs: str | None) -> None:
    if reason := why_not_to_replace(output, filter(None, inputs)):
        raise TyperException(str(reason))


class Report:
    """Text for standard output is printed at once. Text for a file is collected, and written by `save`."""

    def __init__(
        self, output: str | None, format: str | None, offered: Sequence[str], inputs: Sequence[str | None] = ()
    ) -> None:
        """The format is `format`, or else the one that the file's suffix implies, or else the first of `offered`."""
        self.path = None if output == "-" else output
        self._suffix = Path(self.path or "").suffix.lower()
        self._parts: list[str] = []
        self.format = format or _FORMAT_OF_SUFFIX.get(self._suffix, offered[0])
        if self.format not in offered:
            choices = ", ".join(suffix for suffix, implied in _FORMAT_OF_SUFFIX.items() if implied in offered)
            raise TyperException(
                _(
                    "This command cannot write {kind} files. It writes .txt, {choices}.",
                    kind=self._suffix,
                    choices=choices,
                )
            )
        if self.path:
            check_replaceable(self.path, *inputs)
        if self.format not in ("table", "text"):
            console.write_utf8()

    def add(self, text: str) -> None:
        if self.path:
            self._parts.append(text)
        else:
            console.out(text)

    def save(self) -> None:
        """Write the file. If nothing was added, an existing file is left as it is."""
        if self.path and self._parts:
            # Spreadsheets read a CSV file as UTF-8 only if it starts with a BOM.
            encoding = "utf-8-sig" if self._suffix == ".csv" else "utf-8"
            text = "\n".join(self._parts) + "\n"
            console.write(self.path, text.encode(encoding, "backslashreplace"))
