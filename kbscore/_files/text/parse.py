"""From YAML or JSON text to values with line numbers.

The values are built here from the parser's events. A YAML loader would turn `007` and `no` into other types, and
would expand aliases and nesting before anything had checked the limits.
"""

from typing import Any, NamedTuple

from ruamel.yaml.events import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from kbscore._files import limits
from kbscore._files.errors import ErrorList, InputError, over_limit, unreadable
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

from .events import Events, with_events
from .nodes import NO_COLON, Map, Multiline, Null, Seq, Unquoted

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TEXT_TAG = "tag:yaml.org,2002:str"
_ACCEPTED_TAGS = (_TEXT_TAG, "tag:yaml.org,2002:int")
"""A tag that starts with one of these is accepted. It matters only to the type of a value in `meta`."""


class Parsed(NamedTuple):
    value: Any
    line: int
    errors: ErrorList
    """The errors that did not stop the parser."""


def parse(text: str, *, typed: bool = False) -> Parsed:
    """The one document in the text. With `typed`, a value whose type depends on its spelling is `Unquoted`."""
    return with_events(text, lambda events: _Builder(text, events, typed).document())


def duplicate_key(key: str, first_line: int) -> Phrase:
    return Phrase(
        "The key {key} is already on line {first}. Keep one, or join the two.", key=quoted(key), first=first_line
    )


class _Anchor(NamedTuple):
    """A value that aliases can refer to, and how much each of them counts towards the limits."""

    value: Any
    values: int
    characters: int
    depth: int


class _Builder:
    def __init__(self, text: str, events: Events, typed: bool) -> None:
        self._text = text
        self._events = events
        self._typed = typed
        self._errors = ErrorList()
        self._anchors: dict[str, _Anchor | None] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def document(self) -> Parsed:
        document, line = None, 1
        for start in self._events:
            if type(start) is not DocumentStartEvent:
                continue
            event = next(self._events)
            if _is_empty(event):  # Nothing follows this `---`.
                continue
            value = self._value(event, 0, _line(event))
            if document is not None:
                second = Phrase("A second document starts here. Delete the `---`, or give each game its own file.")
                self._errors.add(_line(start), second, rule="unreadable")
                break
            document, line = value, _line(event)
        if document is None:
            raise unreadable(None, Phrase("The file is empty. `kbscore new` writes one to fill in."))
        return Parsed(document, line, self._errors)

    def _value(self, event: Any, depth: int, key_line: int) -> Any:
        """The value that starts with this event."""
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        if event.anchor is not None:
            return self._anchored(event, depth, key_line)
        self._values += 1
        if self._values > limits.VALUES:
            raise _too_many_values(event)
        if event.tag is not None and not str(event.tag).startswith(_ACCEPTED_TAGS):
            tagged = Phrase("kbscore reads no YAML tags. If the `!` is part of the text, put the text in quotes.")
            self._errors.add(_line(event), tagged, rule="unreadable")
        if kind is ScalarEvent:
            return self._scalar(event, key_line)
        self._check_depth(event, depth + 1)
        return self._mapping(depth + 1) if kind is MappingStartEvent else self._sequence(depth + 1)

    def _scalar(self, event: Any, key_line: int) -> Any:
        text = event.value
        self._characters += len(text)
        if self._typed:
            if _has_implied_type(event):
                return Unquoted(text)
        elif text in _NULLS and not event.style:
            return Null(text) if text else None
        if event.end_mark.line + 1 == key_line:
            return text
        multiline = Multiline(text)
        multiline.line = _line(event)
        multiline.style = event.style or ""
        multiline.source = self._text[event.start_mark.index : event.end_mark.index]
        return multiline

    def _sequence(self, depth: int) -> Seq:
        items = Seq()
        for event in self._events:
            if type(event) is SequenceEndEvent:
                break
            line = _line(event)
            items.lines.append(line)
            items.append(self._value(event, depth, line))
        return items

    def _mapping(self, depth: int) -> Map:
        entries = Map()
        merged: list[Map] = []
        without_colon = []
        for key_event in self._events:
            if type(key_event) is MappingEndEvent:
                break
            line = _line(key_event)
            key = self._key(key_event, depth)
            value_event = next(self._events)
            value = self._value(value_event, depth, line)
            if key in entries:
                self._errors.add(line, duplicate_key(key, entries.lines[key]), rule="unreadable")
            elif key == "<<" and _is_plain(key_event) and (mappings := _mappings_to_merge(value)):
                merged += mappings
            else:
                entries.add(key, value, line)
                if not value and self._lacks_a_colon(key_event, value_event):
                    without_colon.append(key)
        for key in without_colon:
            self._mark_without_colon(entries, key)
        for mapping in merged:
            for key, value, line in mapping.as_written():
                if key not in entries:
                    entries.add(key, value, line)
        return entries

    def _lacks_a_colon(self, key: Any, value: Any) -> bool:
        return _is_empty(value) and ":" not in self._text[key.end_mark.index : value.start_mark.index].partition("#")[0]

    def _mark_without_colon(self, entries: Map, key: str) -> None:
        if key.endswith(":") and key[:-1] not in entries:  # In `{a:, b: 1}` the parser makes the colon part of the key.
            entries.add(key[:-1], entries.pop(key), entries.lines.pop(key))
        elif not self._typed:
            entries[key] = NO_COLON

    def _key(self, event: Any, depth: int) -> str:
        if type(event) is ScalarEvent and event.anchor is None:
            self._characters += len(event.value)
            return Unquoted(event.value) if self._typed and _has_implied_type(event) else str(event.value)
        key = self._value(event, depth, _line(event))
        if isinstance(key, Map | Seq):
            cause = Phrase("A list or mapping stands where a key should. Check the brackets and the colon.")
            raise unreadable(_line(event), cause)
        return "" if key is None else str(key)

    def _anchored(self, event: Any, depth: int, key_line: int) -> Any:
        """Read a value that has an anchor, and measure it for the aliases that may follow."""
        name, event.anchor = event.anchor, None
        self._anchors[name] = None
        values_before, characters_before, deepest_before = self._values, self._characters, self._deepest
        self._deepest = depth
        value = self._value(event, depth, key_line)
        self._anchors[name] = _Anchor(
            value,
            values=self._values - values_before,
            characters=self._characters - characters_before,
            depth=self._deepest - depth,
        )
        self._deepest = max(deepest_before, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            alias = quoted(f"*{event.anchor}")
            cause = Phrase("{alias} refers to nothing. If it is text, put it in quotes.", alias=alias)
            raise unreadable(_line(event), cause)
        anchor = self._anchors[event.anchor]
        if anchor is None:  # The alias is inside the value that it names, so it would expand for ever.
            raise _too_many_values(event)
        self._values += anchor.values
        self._characters += anchor.characters
        if self._values > limits.VALUES:
            raise _too_many_values(event)
        if self._characters > limits.BYTES:
            raise over_limit(_line(event), Phrase("The file is over 1 MB once its aliases are expanded."))
        self._check_depth(event, depth + anchor.depth)
        return anchor.value

    def _check_depth(self, event: Any, depth: int) -> None:
        if depth > limits.DEPTH:
            raise over_limit(_line(event), Phrase("The file is nested more than 20 levels deep."))
        self._deepest = max(self._deepest, depth)


def _line(event: Any) -> int:
    line: int = event.start_mark.line + 1
    return line


def _too_many_values(event: Any) -> InputError:
    cause = Phrase("The file holds more than 20,000 values, counting what its aliases stand for.")
    return over_limit(_line(event), cause)


def _is_plain(event: Any) -> bool:
    """Whether the event is a scalar without quotes."""
    return type(event) is ScalarEvent and not event.style


def _is_empty(event: Any) -> bool:
    return _is_plain(event) and not event.value


def _has_implied_type(scalar: Any) -> bool:
    """Whether another program would work out the scalar's type from its text."""
    if scalar.tag is None:
        return not scalar.style
    return not str(scalar.tag).startswith(_TEXT_TAG)


def _mappings_to_merge(value: Any) -> list[Map]:
    """The mappings that the value of a `<<` key consists of. There are none if it holds anything else."""
    candidates = value if isinstance(value, Seq) else [value]
    return list(candidates) if all(isinstance(candidate, Map) for candidate in candidates) else []
