"""Making sure that `--output` replaces nothing but a report."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from kbscore._files.limits import BYTES
from kbscore._language.translate import Phrase

REPORT_SUFFIXES = (".txt", ".md", ".markdown", ".csv", ".json", ".html", ".htm", ".svg")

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
        if path.suffix.lower() not in REPORT_SUFFIXES:
            return Phrase("{path} exists, and its suffix is not that of a report. Choose another name.", path=output)
        return None if _is_a_report(path) else may_be_a_game
    except OSError:
        return may_be_a_game


def _is_a_report(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(BYTES).replace(b"\0", b"")  # Without its zeros, UTF-16 shows the same keys.
    if path.suffix.lower() != ".json" and not re.match(rb"\W*\{", start):
        return len(set(_GAME_KEY.findall(start))) < 2
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return False
    return isinstance(document, dict) and not _REPORT_KEYS.isdisjoint(document)
