"""The order in which people expect numbered files: `a.yaml`, `a-2.yaml`, `a-10.yaml`."""

import re
from pathlib import PurePath

_Pieces = list[str | int]


def natural_key(path: str) -> tuple[list[_Pieces], str]:
    """A sort key that compares numbers by value, and ignores case and the file's suffix unless nothing else differs."""
    file = PurePath(path)
    return [_pieces(name) for name in (*file.parent.parts, file.stem)], path


def _pieces(name: str) -> _Pieces:
    """Text and numbers in turn, starting with text, so that two such lists can always be compared."""
    pieces = re.split("([0-9]{1,100})", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
