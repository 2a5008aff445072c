"""Making sure that `--output` never replaces a game or a roster."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kbscore._files.discovery import SUFFIXES
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_path

_REPORT_KEYS = {"files", "problems", "$defs"}
"""Each JSON document that a command writes has one of these, and no game or roster has."""


def may_be_replaced(output: str, inputs: Iterable[str]) -> bool:
    path = Path(output)
    if os.path.realpath(output) in map(os.path.realpath, inputs):
        return False
    with suppress(OSError):
        if not path.is_file() or not path.stat().st_size:
            return True
    if path.suffix.lower() in SUFFIXES:  # It may be a game even if it has an error.
        return _is_a_report(path)
    return not _is_a_game(output)


def _is_a_report(path: Path) -> bool:
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(document, dict) and not _REPORT_KEYS.isdisjoint(document)


def _is_a_game(path: str) -> bool:
    try:
        read_path(path)
    except InputError:
        return False
    return True
