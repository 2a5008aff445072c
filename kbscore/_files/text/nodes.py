"""Parsed values that remember their line numbers. Every scalar is text."""

from collections.abc import Iterable, Iterator
from typing import Any


class Map(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]
    """The line of every key that was written. A key stays here when its empty value is left out of the mapping."""

    def __init__(self) -> None:
        self.lines = {}

    def add(self, key: str, value: Any, line: int) -> None:
        self[key] = value
        self.lines[key] = line

    def as_written(self) -> Iterator[tuple[str, Any, int]]:
        """Every key that was written, with its value and its line. An empty value is None."""
        for key, line in self.lines.items():
            yield key, self.get(key), line


class Seq(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]

    def __init__(self, items: Iterable[Any] = (), lines: Iterable[int] = ()) -> None:
        super().__init__(items)
        self.lines = list(lines)

    def with_lines(self) -> Iterator[tuple[Any, int]]:
        return zip(self, self.lines, strict=True)


class Null(str):
    """An unquoted `null` or `~`. It counts as empty, except where it is a player's name."""

    __slots__ = ()


NO_COLON = Null("")
"""The value of an entry in braces that YAML takes for a key alone, such as `blue:14` in `{orange: 5, blue:14}`."""


class Unquoted(str):
    """A value of the user's that is written back without quotes, and so keeps its type and its spelling."""

    __slots__ = ()


class Multiline(str):
    """Text that does not end on the line of its key."""

    line: int
    source: str
    """The text as it stands in the file."""
    style: str
    """`|`, `>`, a quotation mark, or nothing."""


def lines_of(pieces: Iterable[str], text: str, line: int) -> list[int]:
    """The line of each piece of a scalar, such as its words or its rows. The pieces must be in order."""
    if not isinstance(text, Multiline):
        return [line for _ in pieces]
    lines = []
    line, cursor = text.line, 0
    for piece in pieces:
        found = text.source.find(piece, cursor)
        if found >= 0:
            line += text.source.count("\n", cursor, found)
            cursor = found + len(piece)
        else:  # The piece is written with an escape. Give up, or every such piece would search the whole source.
            cursor = len(text.source)
        lines.append(line)
    return lines
