"""Finding the game files that a list of paths stands for."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from .._language.translate import Phrase
from .faults import Fault, unreadable
from .source import STANDARD_INPUT, cannot_read

SUFFIXES = (".yaml", ".yml", ".json")


class Found(NamedTuple):
    path: str
    faults: Sequence[Fault] = ()
    """Set for a folder that is empty or closed."""


def discover(paths: Iterable[str]) -> Iterator[Found]:
    for path in paths:
        if path == STANDARD_INPUT or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on long names)
            yield Found(path)
        elif inside := list(_walk(Path(path))):
            yield from inside
        else:
            yield Found(path, unreadable(None, Phrase("This folder holds no .yaml, .yml or .json file.")).faults)


def _walk(folder: Path) -> Iterator[Found]:
    """In sorted order, without hidden names, and without following links to folders."""
    try:
        with os.scandir(folder) as listing:
            entries = sorted((entry for entry in listing if not entry.name.startswith(".")), key=lambda e: e.name)
    except OSError as error:
        yield Found(str(folder), cannot_read(error).faults)
        return
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(folder / entry.name)
        elif entry.name.lower().endswith(SUFFIXES) and (entry.is_symlink() or entry.is_file()):
            yield Found(str(folder / entry.name))
