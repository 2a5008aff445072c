"""From text to a YAML parser's events, by whichever parser suits it. All give the same result."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml import events as yaml
from ruamel.yaml.error import StreamMark, YAMLError
from ruamel.yaml.reader import Reader as TextReader
from ruamel.yaml.scanner import Scanner

from .syntax_errors import explain

try:
    from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
except ImportError:  # In a browser, or wherever else it has no wheel.
    CParser = None

T = TypeVar("T")
Events = Iterator[Any]

_MOST_DIRECTIVES = 100
"""The C parser compares each `%TAG` with all the earlier ones."""
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_OTHER_BREAK = re.compile("[\x85\u2028\u2029]")
"""A line break to YAML, and in a JSON string a character like any other."""
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]"]+')
_STRINGS = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_ESCAPES = re.compile(r"\\(?:u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|.)", re.IGNORECASE)
_PAST_THE_INDENT = re.compile(r"[^ \t\n].*")


def with_events(text: str, consume: Callable[[Events], T]) -> T:
    """Raises `InputError`."""
    braced, original = text.lstrip().startswith("{"), text
    if braced and ("\\ud" in text or "\\uD" in text):
        text = _STRINGS.sub(_join_surrogates, text)
    text = text.replace("\x85", "\n")  # The same to YAML, but the pure parser does not count it as a line.
    suits_c = CParser is not None and text.count("%TAG") <= _MOST_DIRECTIVES
    if suits_c and not (braced and _OTHER_BREAK.search(original) and _is_json(original)):
        with suppress(YAMLError):  # The others accept more, such as `[who?]`, and have the last word everywhere.
            return consume(iter(CParser(text).get_event, None))
    if braced and _is_json(original):
        return consume(_json_events(original))
    errors = []
    for source, aligned in ((text, True), *[(original, False)] * bool(_OTHER_BREAK.search(original))):
        try:
            return consume(_pure_events(source, aligned=aligned))
        except YAMLError as error:
            errors.append(error)
        except (ValueError, OverflowError, AssertionError):  # How it refuses a few directives and escapes.
            errors.append(YAMLError())
    raise explain(errors[0], text)


def line_starts(text: str) -> list[int]:
    """The offset of each line, as the parser counts lines."""
    return [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]


def _is_json(text: str) -> bool:
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True


def _json_events(text: str) -> Events:
    """Not all JSON is YAML to these parsers: a tab may indent it, and a colon may start a line."""
    starts = line_starts(text)[:-1]

    def mark(offset: int) -> StreamMark:
        line = bisect_right(starts, offset) - 1
        return StreamMark(None, offset, line, offset - starts[line])

    yield yaml.DocumentStartEvent(mark(0), mark(0))
    for found in _JSON_TOKEN.finditer(text):
        token, span = found[0], (mark(found.start()), mark(found.end()))
        if token in "{[":
            opening = yaml.MappingStartEvent if token == "{" else yaml.SequenceStartEvent
            yield opening(None, None, True, *span, flow_style=True)
        elif token in "}]":
            yield (yaml.MappingEndEvent if token == "}" else yaml.SequenceEndEvent)(*span)
        elif token[0] == '"':
            yield yaml.ScalarEvent(None, None, None, json.loads(token), *span, style='"')
        else:
            yield yaml.ScalarEvent(None, None, None, token, *span)


def _join_surrogates(string: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, YAML as one. Padding keeps what follows the string in its place."""

    def joined(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[0]
        return f"\\U{0x10000 + (int(escape[1], 16) - 0xD800 << 10) + int(escape[2], 16) - 0xDC00:08X}"

    return _ESCAPES.sub(joined, string[0]).rjust(len(string[0]))


def _pure_events(text: str, *, aligned: bool) -> Events:
    """Unless `aligned` with the C parser, it lets text go on after a pasted line break, as format 1 allows."""
    parser = YAML(typ="safe", pure=True)
    if aligned and re.search("[\t\u2028\u2029&*]", text):
        parser.Reader, parser.Scanner = _AlignedReader, _AlignedScanner
    events: Events = parser.parse(text)
    return events


class _AlignedReader(TextReader):
    """Reads as the C parser does. The scanner sees a space for each tab that indents nothing; values keep theirs."""

    in_anchor = False
    indent: int | None = None
    """Within text that runs on over lines, the column from which a tab indents nothing."""

    def __init__(self, stream: Any, loader: Any = None) -> None:
        super().__init__(stream, loader)
        self._spaced = ""

    def peek(self, index: int = 0) -> str:
        sign = super().peek(index)
        if sign == ":" and self.in_anchor and index and super().peek(index + 1).isspace():
            return " "
        if sign != "\t":
            return sign
        if self.indent is not None and self.column + index >= self.indent:
            return " "
        self._spaced = self._spaced or _PAST_THE_INDENT.sub(lambda rest: rest[0].replace("\t", " "), self.buffer)
        return self._spaced[self.pointer + index]

    def forward(self, length: int = 1) -> None:
        for _ in range(length):
            breaks = super().peek() in "\u2028\u2029"
            super().forward()
            if breaks:
                self.line, self.column = self.line + 1, 0


class _AlignedScanner(Scanner):
    def scan_anchor(self, kind: Any) -> Any:
        self.reader.in_anchor = True
        try:
            return super().scan_anchor(kind)
        finally:
            self.reader.in_anchor = False

    def scan_plain_spaces(self, indent: Any, start_mark: Any) -> Any:
        self.reader.indent = indent
        try:
            return super().scan_plain_spaces(indent, start_mark)
        finally:
            self.reader.indent = None
