"""Making sure that a report does not replace a game, and that neither replaces a file of another kind."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from kbscore._files.limits import BYTES
from kbscore._language.translate import Phrase

REPORT_FORMATS = {
    ".csv": "csv",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".svg": "svg",
}
"""The format that each suffix stands for. A plain report has the suffix `.txt`."""

_REPORT_KEYS = {"files", "problems", "$defs"}
"""Each JSON document that a command writes has one of these, and no game or roster has."""
_GAME_KEY = re.compile(rb"(?im)(?:^|\r)[^\w\r\n]{0,40}(board|sections|cards|players|settlements|turns|result)\W{0,9}:")
"""A game is known by its keys and not by reading it, because it is a game even if it has an error."""


def why_not_to_replace(output: str, inputs: Iterable[str]) -> Phrase | None:
    path = Path(os.path.realpath(output))
    may_be_a_game = Phrase("{path} may hold a game or a roster. Choose another name.", path=output)
    if str(path) in map(os.path.realpath, inputs):
        return may_be_a_game
    try:
        if not path.is_file() or not path.stat().st_size:
            return None
        if path.suffix.lower() not in (".txt", *REPORT_FORMATS):
            return Phrase("{path} exists, and its suffix is not that of a report. Choose another name.", path=output)
        return None if path.stem.lower() != "roster" and _is_a_report(path) else may_be_a_game
    except OSError:
        return may_be_a_game


def holds_no_game(path: Path) -> bool:
    """Whether the file has contents, but not the keys of a game."""
    start = _start_of(path) if path.is_file() else b""
    return bool(start) and len(set(_GAME_KEY.findall(start))) < 2


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(BYTES).replace(b"\0", b"")  # Without its zeros, UTF-16 shows the same keys.


def _is_a_report(path: Path) -> bool:
    if not re.match(rb"[\s\x80-\xff]*[{[]", _start_of(path)):
        return holds_no_game(path)
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return False
    return isinstance(document, dict) and not _REPORT_KEYS.isdisjoint(document)
