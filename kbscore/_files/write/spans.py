"""Where each value and each comment stands in a file's text."""

import re
from typing import Any, NamedTuple

from ruamel.yaml.events import (
    CollectionEndEvent,
    CollectionStartEvent,
    MappingStartEvent,
    NodeEvent,
    ScalarEvent,
)

from kbscore._files.text.events import Events, with_events
from kbscore._files.text.typography import straighten

_COMMENT = re.compile("#.*")
_COLON = re.compile(" *:")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s#]*\s+(?:#.*\s+)*)+")
"""What may stand before a value, with any comments in between."""


class Span(NamedTuple):
    """A value, from one offset in the text to another."""

    start: int
    end: int
    text: str = ""
    """The value of a scalar."""
    keys: tuple["Span", ...] = ()
    items: tuple["Span", ...] = ()
    """The entries of a list, or the values of a mapping's `keys`."""
    block: bool = False
    """It is a list or mapping that is laid out by indentation, and not in brackets."""

    def value_of(self, key: str) -> "Span | None":
        """The span of a key's value, if this is a mapping that has the key."""
        return next((item for name, item in zip(self.keys, self.items, strict=False) if name.text == key), None)


class Comment(NamedTuple):
    offset: int
    text: str


class Layout:
    """The spans and comments of a text that has already been read without errors."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._masked_characters = list(text)
        self.root = with_events(straighten(text), self._document)
        self._masked = "".join(self._masked_characters)
        """The text with each scalar replaced by x's, so that any `#` that is left starts a comment."""

    def comments(self, start: int = 0, end: int | None = None) -> list[Comment]:
        matches = _COMMENT.finditer(self._masked, start, len(self.text) if end is None else end)
        return [Comment(found.start(), self.text[found.start() : found.end()].rstrip()) for found in matches]

    def dash_before(self, item: Span) -> int:
        """The offset of the dash that starts an entry of a block list. It may be on an earlier line."""
        end = item.start
        while True:
            start = self.line_start(end)
            before_comment = self._masked[start:end].partition("#")[0]
            if before_comment.strip():
                return start + before_comment.index("-")
            end = start - 1

    def margin(self, offset: int) -> str:
        """The spaces that indent a line as far as this offset."""
        return " " * (offset - self.line_start(offset))

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        newline = self.text.find("\n", offset)
        return newline if newline >= 0 else len(self.text)

    def _document(self, events: Events) -> Span:
        roots = [self._span(event, events) for event in events if isinstance(event, NodeEvent)]
        return next(root for root in roots if root.keys)

    def _span(self, event: Any, events: Events) -> Span:
        if isinstance(event, CollectionStartEvent):
            return self._collection(event, events)
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, ScalarEvent) and event.style in ("|", ">"):  # Not masked, since a grid may hold comments.
            return Span(start, start + len(self.text[start:end].rstrip()), event.value)
        prefix = _ANCHOR_AND_TAG.match(self.text, start, end)
        value_start = prefix.end() if prefix else start
        self._masked_characters[value_start:end] = re.sub(".", "x", self.text[value_start:end])
        return Span(start, end, getattr(event, "value", ""))

    def _collection(self, opening: Any, events: Events) -> Span:
        children = []
        for event in events:
            if isinstance(event, CollectionEndEvent):
                break
            children.append(self._span(event, events))
        block = not opening.flow_style
        keys: list[Span] = []
        items = children
        if isinstance(opening, MappingStartEvent):
            keys = children[::2]
            items = [self._beside_its_key(key, item) for key, item in zip(keys, children[1::2], strict=True)]
        end = items[-1].end if block else event.end_mark.index
        return Span(opening.start_mark.index, end, keys=tuple(keys), items=tuple(items), block=block)

    def _beside_its_key(self, key: Span, value: Span) -> Span:
        """The parser may place an empty value lines further on, where the next key is."""
        if value.start < value.end:
            return value
        colon = _COLON.match(self.text, key.end)
        offset = colon.end() if colon else key.end
        return Span(offset, offset)
