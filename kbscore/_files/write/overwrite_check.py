"""Keeping a command's output from taking the place of what someone typed."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from kbscore._files.discovery import SUFFIXES
from kbscore._files.errors import InputError
from kbscore._files.read.game import read_path

_OWN_KEYS = {"files", "problems", "$defs"}
"""Each JSON document that a command writes has one of these, and no game or roster has."""


def may_be_replaced(output: str, inputs: Iterable[str]) -> bool:
    path = Path(output)
    if os.path.realpath(output) in map(os.path.realpath, inputs):
        return False
    with suppress(OSError):
        if not path.is_file() or not path.stat().st_size:
            return True
    if path.suffix.lower() in SUFFIXES:  # Even with a slip in it, a game must not be lost.
        with suppress(OSError, ValueError, RecursionError):
            document = json.loads(path.read_bytes())
            return isinstance(document, dict) and not _OWN_KEYS.isdisjoint(document)
        return False
    with suppress(InputError):
        return not read_path(output)
    return True
