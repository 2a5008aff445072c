"""Where a command's result goes: to standard output as it comes, or whole into the file of --output."""

from collections.abc import Sequence
from pathlib import Path

from typer import TyperException

from kbscore._files.write.overwrite_check import may_be_replaced
from kbscore._language.translate import _

from . import console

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
    def __init__(
        self, output: str | None, format: str | None, offered: Sequence[str], inputs: Sequence[str | None] = ()
    ) -> None:
        """Without a `format`, the output's name decides, and failing that the first that is `offered`."""
        self.path, self._parts = None if output == "-" else output, list[str]()
        self._suffix = Path(self.path or "").suffix.lower()
        self.format = format or _FORMATS.get(self._suffix, offered[0])
        if self.format not in offered:
            known = ", ".join(suffix for suffix, meant in _FORMATS.items() if meant in offered)
            raise TyperException(
                _(
                    "This command writes no {kind} files. It writes .txt, {choices}.",
                    kind=self._suffix,
                    choices=known,
                )
            )
        if self.path and not may_be_replaced(self.path, filter(None, inputs)):
            raise TyperException(_("{path} may hold a game or a roster. Choose another name.", path=self.path))
        if self.format != "table":
            console.write_utf8()

    def say(self, text: str) -> None:
        (self._parts.append if self.path else console.out)(text)

    def finish(self, *, usable: bool = True) -> None:
        """If no input was `usable`, an earlier file stays, unless the format is one that says why."""
        if self.path and self._parts and (usable or self.format == "json"):
            # Spreadsheets take a CSV file for UTF-8 only if it starts with a BOM.
            encoding = "utf-8-sig" if self._suffix == ".csv" else "utf-8"
            console.write(self.path, ("\n".join(self._parts) + "\n").encode(encoding, "backslashreplace"))
