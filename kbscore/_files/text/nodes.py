"""Parsed values that remember their lines. Every scalar is text."""

from collections.abc import Iterable
from typing import Any


class Map(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]


class Seq(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


class Null(str):
    """An unquoted `null` or `~`: nothing, except where it is a player's name."""

    __slots__ = ()


class Unquoted(str):
    """A value of the user's that is written back without quotes, and so keeps its type and its spelling."""

    __slots__ = ()


class Passage(str):
    """Text that runs on past the line of its key."""

    line: int
    source: str
    """The lines that it was written on."""
    style: str
    """`|`, `>`, a quotation mark, or nothing."""


def lines_of(pieces: Iterable[str], text: str, line: int) -> list[int]:
    """The line of each piece of a scalar, such as its words or its rows, given in order."""
    if not isinstance(text, Passage):
        return [line for _ in pieces]
    lines, cursor, line = [], 0, text.line
    for piece in pieces:
        if (found := text.source.find(piece, cursor)) >= 0:
            line += text.source.count("\n", cursor, found)
            cursor = found + len(piece)
        else:  # It is written with an escape. Searching on would rescan the source for every such piece.
            cursor = len(text.source)
        lines.append(line)
    return lines
