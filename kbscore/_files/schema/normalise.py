"""Rewriting what people type into the one spelling that the schema knows, such as `Prado` into `grass`."""

import re
from typing import Any

from kbscore._files.errors import ErrorList
from kbscore._files.text.nodes import NO_COLON, Map, Null, Seq
from kbscore._files.text.parse import duplicate_key
from kbscore._language.vocabulary import find_player

from .build import VOCABULARIES, Schema, game_schema
from .lists import listed_names, listed_players, player_names
from .messages import entry_without_colon

_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,9})(?:\.0+)?\s*")
_THOUSANDS = re.compile(r"\s*[+-]?[1-9][0-9]{0,2}\.000\s*")
"""`1.000` is one in English and a thousand in Spanish, so it is not read as either."""


def normalise(document: Map, errors: ErrorList) -> Map:
    """A copy with ids for names, numbers for digits and lists for names in a row, and without empty values."""
    players = document.get("players")
    if isinstance(players, str) and not _is_blank(players):
        document["players"] = listed_players(document, errors)
    return _Normaliser(player_names(document), errors).mapping(document, game_schema())


class _Normaliser:
    def __init__(self, players: list[str], errors: ErrorList) -> None:
        self._players = players
        self._errors = errors

    def value(self, value: Any, schema: Schema) -> Any:
        if isinstance(value, str):
            return _scalar(value, schema)
        if isinstance(value, Map) and ("properties" in schema or "additionalProperties" in schema):
            return self.mapping(value, schema)
        if isinstance(value, Seq) and "items" in schema and not _is_free_text(schema["items"]):
            return Seq([self.value(item, schema["items"]) for item in value], value.lines)
        return value

    def mapping(self, written: Map, schema: Schema) -> Map:
        if NO_COLON in written.values():
            written = self._with_colons(written, schema)
        entries = Map()
        entries.lines = written.lines
        known = schema.get("properties", {})
        for key, item in written.items():
            inner = known.get(key) or schema.get("additionalProperties")
            may_be_a_name = key == "player" and isinstance(item, Null)  # Someone may be called `null`.
            if not inner or may_be_a_name:
                entries[key] = item
            elif _is_empty(item, inner):
                if key not in known and "array" in inner["type"]:
                    entries[key] = ""  # A player who is listed with nothing has no hexes, or no tiles.
            elif isinstance(item, str) and inner["type"] == "array" and "words" in inner["items"]:
                names = listed_names(item, written.lines[key], VOCABULARIES[inner["items"]["words"]])
                entries[key] = self.value(names, inner)
            else:
                entries[key] = self.value(item, inner)
        return entries

    def _with_colons(self, written: Map, schema: Schema) -> Map:
        """Read `blue:14` as `blue: 14`, and report any other entry that YAML took for a key without a value."""
        entries = Map()
        for key, item, line in written.as_written():
            if item is NO_COLON and ":" in key and schema is not game_schema():
                key, item = (part.strip() for part in key.split(":", 1))
            if item is NO_COLON and not self._needs_no_value(key, schema):
                self._errors.add(line, *entry_without_colon(key, schema))
            elif key in entries:
                self._errors.add(line, duplicate_key(key, entries.lines[key]), rule="unreadable")
            else:
                entries.add(key, item, line)
        return entries

    def _needs_no_value(self, key: str, schema: Schema) -> bool:
        """A player's name alone loses nothing, and an unknown key has an error of its own."""
        if "properties" in schema:
            return key not in schema["properties"]
        return not key.isdigit() and find_player(key, self._players) is not None


def _scalar(text: str, schema: Schema) -> str | int:
    if "words" in schema and "enum" in schema:
        return VOCABULARIES[schema["words"]].find(text) or text
    if "integer" in schema["type"]:
        number = _WHOLE_NUMBER.fullmatch(text)
        if number and not _THOUSANDS.fullmatch(text):
            return int(number[1])
    return text


def _is_free_text(schema: Schema) -> bool:
    return schema["type"] == "string" and "enum" not in schema


def _is_empty(value: Any, schema: Schema) -> bool:
    """An empty list has a meaning of its own where only a list can stand, as in `cards: []`."""
    if isinstance(value, str):
        return _is_blank(value)
    if isinstance(value, Seq) and schema["type"] == "array":
        return False
    return not value


def _is_blank(text: str) -> bool:
    return isinstance(text, Null) or not text.strip()
