"""Checking a document against the game's JSON Schema."""

from typing import TYPE_CHECKING, Any

from kbscore._files.errors import ErrorList
from kbscore._files.text.nodes import Map

from .build import game_schema
from .messages import intended_keys, report
from .normalise import normalise
from .validator import schema_errors

if TYPE_CHECKING:
    from jsonschema import ValidationError

_ABOUT_KEYS = ("required", "additionalProperties", "dependentRequired")
"""A mapping that fails one of these checks can still be read for further errors."""


def conform(document: Map, line: int, errors: ErrorList) -> Map:
    """The normalised document. Each value that the schema refuses is reported, and replaced by None."""
    document = normalise(document, errors)
    violations = []
    for violation in schema_errors(document):
        report(violation, _line_of(violation, document, line), errors)
        violations.append(violation)
    for violation in sorted(violations, key=lambda violation: len(violation.path), reverse=True):
        if violation.path and violation.validator not in _ABOUT_KEYS:
            _erase(violation, document)
    return document


def mentions(document: Map, key: str) -> bool:
    """Whether the document has this top-level key, even if it is misspelt."""
    return key in document or key in intended_keys(document, game_schema())


def _line_of(violation: "ValidationError", value: Any, line: int) -> int:
    for step in violation.path:
        line, value = value.lines[step], value[step]
    return line


def _erase(violation: "ValidationError", holder: Any) -> None:
    *steps, last = violation.path
    for step in steps:
        holder = holder[step]
    holder[last] = None
