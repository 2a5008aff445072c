"""Where each value and each comment stands in a file's text."""

import re
from typing import Any, NamedTuple

from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    CollectionStartEvent,
    MappingStartEvent,
    NodeEvent,
    ScalarEvent,
)

from kbscore._files.text.typography import straighten
from kbscore._files.text.yaml_events import Events, line_starts, with_events

_COMMENT = re.compile("#.*")
_PROPERTIES = re.compile(r"(?:[&!][^\s#]*\s+(?:#.*\s+)*)*")
"""The anchor and the tag that may stand before a value, and the comments among them."""


class Span(NamedTuple):
    start: int
    end: int
    text: str = ""
    """A scalar's value."""
    keys: tuple["Span", ...] = ()
    items: tuple["Span", ...] = ()
    """A list's entries, or the values of `keys`."""
    block: bool = False
    """A list or mapping that is laid out by indentation."""


class Layout:
    """For text that has been read without fault."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = line_starts(text)
        self._masked = list(text)
        self.root = with_events(straighten(text), self._document)
        self._bare = "".join(self._masked)
        """The text with its scalars blotted out, all but the blocks: a grid may hold comments."""

    def comments(self, start: int, end: int) -> list[tuple[int, str]]:
        """The offset and text of each comment in a stretch of the file."""
        found = _COMMENT.finditer(self._bare, start, end)
        return [(at.start(), self.text[at.start() : at.end()].rstrip()) for at in found]

    def dash_before(self, item: Span) -> int:
        """Where an entry of a block list begins."""
        line = item.start
        while not (code := self._bare[self.line_start(line) : line].partition("#")[0]).strip():
            line = self.line_start(line) - 1
        return self.line_start(line) + code.index("-")

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return found if (found := self.text.find("\n", offset)) >= 0 else len(self.text)

    def _document(self, events: Events) -> Span:
        roots = [self._span(event, events) for event in events if isinstance(event, NodeEvent)]
        return next(root for root in roots if root.keys)

    def _offset(self, mark: Any) -> int:
        return int(self._starts[mark.line] + mark.column)

    def _span(self, event: Any, events: Events) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, ScalarEvent) and event.style in ("|", ">"):
            return Span(start, start + len(self.text[start:end].rstrip()), event.value)
        if not isinstance(event, CollectionStartEvent):
            own = start if isinstance(event, AliasEvent) else _PROPERTIES.match(self.text, start, end).end()  # type: ignore[union-attr]
            self._masked[own:end] = re.sub(".", "x", self.text[own:end])
            return Span(start, end, getattr(event, "value", ""))
        children = []
        for inner in events:
            if isinstance(inner, CollectionEndEvent):
                break
            children.append(self._span(inner, events))
        block = not event.flow_style
        end = children[-1].end if block else self._offset(inner.end_mark)
        if isinstance(event, MappingStartEvent):
            return Span(start, end, "", tuple(children[::2]), tuple(children[1::2]), block)
        return Span(start, end, "", (), tuple(children), block)
