"""From text to values with lines, for YAML and JSON alike.

The values are built here from the parser's events. A YAML loader would turn `007` and `no` into other types, and
would expand aliases and nesting before anything had counted them.
"""

from contextlib import suppress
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

from .nodes import Map, Null, Passage, Seq, Unquoted
from .plain_turns import take_turns
from .yaml_events import Events, line_starts, with_events

NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TEXT, _NUMBER = "tag:yaml.org,2002:str", "tag:yaml.org,2002:int"
"""Tags that start so are accepted, and matter only to the type of a value in `meta`."""


class Parsed(NamedTuple):
    value: Any
    line: int
    errors: ErrorList
    """Those that did not stop the parsing."""


def parse(text: str, *, typed: bool = False) -> Parsed:
    """The one document in the text. With `typed`, a value whose type lies in its spelling is `Unquoted`."""
    if not typed and (taken := take_turns(text)):
        with suppress(InputError):
            rest = _parse(taken.rest, typed)
            # Or else that `turns:` was inside something, and no key of the document.
            if isinstance(rest.value, Map) and rest.value.lines.get("turns") == taken.line:
                rest.value["turns"] = taken.turns
                return rest
    return _parse(text, typed)


def _parse(text: str, typed: bool) -> Parsed:
    return with_events(text, lambda events: _Builder(text, events, typed).document())


class _Anchor(NamedTuple):
    value: Any
    values: int
    characters: int
    depth: int


class _Builder:
    def __init__(self, text: str, events: Events, typed: bool) -> None:
        self._text, self._events, self._typed = text, events, typed
        self._starts: list[int] = []
        self._anchors: dict[str, _Anchor | None] = {}
        self._values = self._characters = self._deepest = 0
        self._faults = ErrorList()

    def document(self) -> Parsed:
        found, line = None, 1
        for start in self._events:
            if type(start) is not DocumentStartEvent:
                continue
            event = next(self._events)
            if type(event) is ScalarEvent and not (event.value or event.style):
                continue  # Nothing follows this `---`.
            value = self._value(event, 0, event.start_mark.line)
            if found is not None:
                second = Phrase("A second document starts here. Delete the `---`, or give each game its own file.")
                self._faults.add(start.start_mark.line + 1, second, rule="unreadable")
                break
            found, line = value, event.start_mark.line + 1
        if found is None:
            raise unreadable(None, Phrase("The file is empty. `kbscore new` writes one to fill in."))
        return Parsed(found, line, self._faults)

    def _value(self, event: Any, depth: int, key_line: int) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        if event.anchor is not None:
            return self._anchored(event, depth, key_line)
        self._values += 1
        if self._values > limits.VALUES:
            raise self._too_many(event)
        if event.tag is not None and not str(event.tag).startswith((_TEXT, _NUMBER)):
            tagged = Phrase("kbscore reads no YAML tags. If the `!` is part of the text, put the text in quotes.")
            self._faults.add(event.start_mark.line + 1, tagged, rule="unreadable")
        if kind is ScalarEvent:
            return self._scalar(event, key_line)
        self._reach(event, depth + 1)
        return self._mapping(depth + 1) if kind is MappingStartEvent else self._sequence(depth + 1)

    def _scalar(self, event: Any, key_line: int) -> Any:
        text = event.value
        self._characters += len(text)
        if self._typed and _is_typed(event):
            return Unquoted(text)
        if not (event.style or self._typed) and text in NULLS:
            return Null(text) if text else None
        if event.end_mark.line == key_line:
            return text
        self._starts = self._starts or line_starts(self._text)
        start, end = event.start_mark, event.end_mark
        passage = Passage(text)
        passage.line, passage.style = start.line + 1, event.style or ""
        passage.source = self._text[self._starts[start.line] + start.column : self._starts[end.line] + end.column]
        return passage

    def _sequence(self, depth: int) -> Seq:
        items = Seq()
        items.lines = []
        for event in self._events:
            if type(event) is SequenceEndEvent:
                break
            line = event.start_mark.line
            items.lines.append(line + 1)
            items.append(self._value(event, depth, line))
        return items

    def _mapping(self, depth: int) -> Map:
        entries = Map()
        entries.lines = {}
        merged: list[Any] = []
        bare = []
        for event in self._events:
            if type(event) is MappingEndEvent:
                break
            line = event.start_mark.line
            key = self._key(event, depth)
            value = self._value(following := next(self._events), depth, line)
            if key.endswith(":") and _lost_its_colon(event, following):
                bare.append(key)
            if key in entries:
                twice = Phrase(
                    "The key {key} is already on line {first}. Keep one, or join the two.",
                    key=quoted(key),
                    first=entries.lines[key],
                )
                self._faults.add(line + 1, twice, rule="unreadable")
            elif key == "<<" and not getattr(event, "style", None) and (others := _mappings(value)):
                merged += others
            else:
                entries[key], entries.lines[key] = value, line + 1
        for key in (key for key in bare if key in entries and key[:-1] not in entries):
            entries[key[:-1]], entries.lines[key[:-1]] = entries.pop(key), entries.lines.pop(key)
        for other in merged:
            for key in [key for key in other if key not in entries]:
                entries[key], entries.lines[key] = other[key], other.lines[key]
        return entries

    def _key(self, event: Any, depth: int) -> str:
        if type(event) is ScalarEvent and event.anchor is None:
            self._characters += len(event.value)
            return Unquoted(event.value) if self._typed and _is_typed(event) else str(event.value)
        key = self._value(event, depth, event.start_mark.line)
        if isinstance(key, Map | Seq):
            cause = Phrase("A list or mapping stands where a key should. Check the brackets and the colon.")
            raise unreadable(event.start_mark.line + 1, cause)
        return "" if key is None else str(key)

    def _anchored(self, event: Any, depth: int, key_line: int) -> Any:
        name, event.anchor = event.anchor, None
        self._anchors[name] = None
        values, characters, deepest, self._deepest = self._values, self._characters, self._deepest, depth
        value = self._value(event, depth, key_line)
        self._anchors[name] = _Anchor(
            value, self._values - values, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if event.anchor not in self._anchors:
            cause = Phrase(
                "{alias} refers to nothing. If it is text, put it in quotes.", alias=quoted(f"*{event.anchor}")
            )
            raise unreadable(line, cause)
        anchor = self._anchors[event.anchor]
        if anchor is None:  # It is inside the value that it names, and so has no end.
            raise self._too_many(event)
        self._values += anchor.values
        self._characters += anchor.characters
        if self._values > limits.VALUES:
            raise self._too_many(event)
        if self._characters > limits.BYTES:
            raise over_limit(line, Phrase("The file is over 1 MB once its aliases are expanded."))
        self._reach(event, depth + anchor.depth)
        return anchor.value

    def _reach(self, event: Any, depth: int) -> None:
        if depth > self._deepest:
            self._deepest = depth
            if depth > limits.DEPTH:
                raise over_limit(event.start_mark.line + 1, Phrase("The file is nested more than 20 levels deep."))

    @staticmethod
    def _too_many(event: Any) -> Exception:
        cause = Phrase("The file holds more than 20,000 values, counting what its aliases stand for.")
        return over_limit(event.start_mark.line + 1, cause)


def _is_typed(scalar: Any) -> bool:
    """Whether another program would work its type out from its text."""
    return not scalar.style if scalar.tag is None else not str(scalar.tag).startswith(_TEXT)


def _lost_its_colon(key: Any, value: Any) -> bool:
    """The parser takes the `a:` of `{a:, b: 1}` for a key without a colon."""
    if type(key) is not ScalarEvent or key.style or type(value) is not ScalarEvent or value.value or value.style:
        return False
    return bool(value.start_mark.index != key.end_mark.index + 1)


def _mappings(value: Any) -> list[Map]:
    """What a merge key merges, or nothing if the value is not made of mappings."""
    candidates = value if isinstance(value, Seq) else [value]
    return list(candidates) if all(isinstance(candidate, Map) for candidate in candidates) else []
