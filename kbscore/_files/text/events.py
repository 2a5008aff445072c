"""From JSON or YAML text to ruamel.yaml's parser events.

YAML goes to that library's C parser, and to its Python parser if the C one is missing or refuses the text.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml import events as yaml
from ruamel.yaml.error import StreamMark, YAMLError

from .syntax_errors import explain

try:
    from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
except ImportError:  # In a browser, or wherever else it has no wheel.
    CParser = None

T = TypeVar("T")
Events = Iterator[Any]

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]\n]|[^\s,:{}\[\]"]+')
_PASTED_LINE_BREAK = re.compile(r"[\x85\u2028\u2029](?= *+(?:[\w$]++:\s|- |#|[.\d]{2}\||[\n\x85\u2028\u2029]|\Z))")
"""A Unicode line separator before a key, a dash, a comment, a grid's row or nothing. Any other is part of a value."""
_TEXT_AFTER_INDENTATION = re.compile(r"(?m)^ ++\t[^-:\n]*+$|[^ \t\n].*")
"""This includes the whole of a line that only continues a value."""


def with_events(text: str, consume: Callable[[Events], T]) -> T:
    """What `consume` makes of the text's events. It may be called twice. Raises `InputError`."""
    if _is_json(text):
        return consume(_json_events(text))
    # The C parser is far quicker, but refuses some valid YAML, such as `[who?]` and `[12:30]`.
    # It also takes quadratic time in the number of %TAG directives.
    if CParser is not None and "%TAG" not in text:
        with suppress(YAMLError):
            return consume(iter(CParser(text).get_event, None))
    try:
        return consume(_python_parser_events(text))
    except YAMLError as error:
        raise explain(error, text) from None


def _python_parser_events(text: str) -> Events:
    """This parser needs plain spaces and newlines, where the C parser also takes tabs and Unicode line separators."""
    text = _PASTED_LINE_BREAK.sub("\n", text)
    text = _TEXT_AFTER_INDENTATION.sub(lambda found: found[0].replace("\t", " "), text)
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            if isinstance(event, yaml.ScalarEvent):
                event.value = _join_surrogates(event.value)
            yield event
    except (ValueError, OverflowError, AssertionError) as error:  # It raises these for a few escapes and directives.
        raise YAMLError from error


def _join_surrogates(text: str) -> str:
    """JSON escapes an emoji as two halves, which a YAML parser leaves apart."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def _is_json(text: str) -> bool:
    if not text.lstrip().startswith("{"):
        return False
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True


def _json_events(text: str) -> Events:
    """The events of valid JSON. The `json` module gives no line numbers, and the YAML parsers refuse some JSON."""
    line = 0
    start = _mark(0, line)
    yield yaml.DocumentStartEvent(start, start)
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        start, end = _mark(found.start(), line), _mark(found.end(), line)
        if token == "\n":
            line += 1
        elif token == "{":
            yield yaml.MappingStartEvent(None, None, True, start, end, flow_style=True)
        elif token == "}":
            yield yaml.MappingEndEvent(start, end)
        elif token == "[":
            yield yaml.SequenceStartEvent(None, None, True, start, end, flow_style=True)
        elif token == "]":
            yield yaml.SequenceEndEvent(start, end)
        elif token.startswith('"'):
            yield yaml.ScalarEvent(None, None, None, json.loads(token), start, end, style='"')
        else:
            yield yaml.ScalarEvent(None, None, None, token, start, end)


def _mark(offset: int, line: int) -> StreamMark:
    return StreamMark(name=None, index=offset, line=line, column=0)  # Nothing reads the column.
