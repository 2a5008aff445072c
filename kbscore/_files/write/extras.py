"""The keys of a file that are no part of its game, and that are carried over when the file is written anew."""

import re
from contextlib import suppress
from math import isfinite
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from kbscore._files.text.nodes import Unquoted
from kbscore._files.text.parse import parse
from kbscore._files.text.typography import straighten

from .document import Document

_KEYS = ("$schema", "notes", "meta")
_NUMBER_OR_CONSTANT = re.compile(r"(?i)(?!0[0-9])[-+.0-9][-+.\w]{0,100}|true|false|null|~|")
"""This leaves out `007`: YAML readers disagree about its value, and its zeros were surely meant."""


def extras_of(text: str, *, for_json: bool = False) -> Document:
    document = parse(straighten(text), typed=True).value
    extras = {key: document[key] for key in _KEYS if document.get(key) not in (None, "")}
    if for_json and "meta" in extras:
        extras["meta"] = _json_value(extras["meta"])
    return extras


def _json_value(value: Any) -> Any:
    """A YAML value with JSON's types. One that JSON has no type for, such as a date, stays text."""
    if isinstance(value, dict):
        return {key: _json_value(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_json_value(item) for item in value]
    if isinstance(value, Unquoted) and _NUMBER_OR_CONSTANT.fullmatch(value):
        with suppress(ValueError, YAMLError):
            typed = YAML(typ="safe", pure=True).load(str(value))
            if typed is None or isinstance(typed, int) or (isinstance(typed, float) and isfinite(typed)):
                return typed
    return value
