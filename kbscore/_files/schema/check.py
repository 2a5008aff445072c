"""Checking values against the JSON Schema, after evening out how people spell them."""

import json
import re
from itertools import islice
from typing import TYPE_CHECKING, Any

from kbscore._files.errors import MOST_REPORTED, ErrorList, did_you_mean
from kbscore._files.read.notation import bare_pair, unknown_word
from kbscore._files.text.nodes import Map, Null, Seq
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Counted, Nn_, Phrase

from .build import VOCABULARIES, Schema, game_schema
from .lists import list_players, names_listed
from .validator import schema_errors

if TYPE_CHECKING:
    from jsonschema import ValidationError

_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,9})(?:\.0+)?\s*")
_EXPECTED = {
    "object": N_("{key} must hold keys with values, as in `{example}`."),
    "array": N_("{key} must be a list, as in `{example}`."),
    "string": N_("{key} must be text, as in `{example}`."),
    "integer": N_("{key} must be a whole number, as in `{example}`."),
}


def mentions(document: Map, key: str) -> bool:
    """Whether the document has this top-level key, even if misspelt."""
    return key in document or key in _meant_keys(document, game_schema())


def conform(document: Map, line: int, errors: ErrorList) -> Map:
    """The document in its plainest spelling, with None in place of each value that the schema refuses."""
    list_players(document, errors)
    tidied = _tidy_mapping(document, game_schema())
    violations = []
    for error in schema_errors(tidied):
        _report(error, _line_of(error, tidied, line), errors)
        violations.append(error)
    for error in sorted(violations, key=lambda error: -len(error.path)):
        if error.path and error.validator not in ("required", "additionalProperties", "dependentRequired"):
            *way, last = error.path
            holder: Any = tidied
            for step in way:
                holder = holder[step]
            holder[last] = None
    return tidied


def _tidy(value: Any, schema: Schema) -> Any:
    if type(value) is Map:
        return _tidy_mapping(value, schema) if "properties" in schema or "additionalProperties" in schema else value
    if type(value) is Seq:
        if "items" not in schema or not ("enum" in schema["items"] or "properties" in schema["items"]):
            return value
        items = Seq([_tidy(item, schema["items"]) for item in value])
        items.lines = value.lines
        return items
    if value is not None and "enum" in schema and schema["type"] == "string":
        return VOCABULARIES[schema["words"]].find(value) or value
    if value and "integer" in schema["type"] and (number := _WHOLE_NUMBER.fullmatch(value)):
        return int(number[1])
    return value


def _tidy_mapping(value: Map, schema: Schema) -> Map:
    entries = Map()
    entries.lines = value.lines
    known, others = schema.get("properties", {}), schema.get("additionalProperties")
    for key, item in value.items():
        inner: Any = known.get(key, others)
        if not inner:
            entries[key] = item
        elif _is_nothing(item, inner) and not (key == "player" and isinstance(item, Null)):
            if key not in known and "array" in inner["type"]:
                entries[key] = ""  # A player named with nothing after the colon has nothing.
        elif inner["type"] == "array" and isinstance(item, str) and (words := inner["items"].get("words")):
            entries[key] = _tidy(names_listed(item, value.lines[key], VOCABULARIES[words]), inner)
        else:
            entries[key] = _tidy(item, inner)
    return entries


def _is_nothing(value: Any, schema: Schema) -> bool:
    if isinstance(value, str):
        return isinstance(value, Null) or not value.strip()
    return not value and not (type(value) is Seq and schema["type"] == "array")


def _line_of(error: "ValidationError", value: Any, line: int) -> int:
    for step in error.path:
        line, value = value.lines[step], value[step]
    return line


def _report(error: "ValidationError", line: int, errors: ErrorList) -> None:
    schema: Any = error.schema
    value: Any = error.instance
    key = next((step for step in reversed(error.path) if isinstance(step, str)), "")
    match error.validator:
        case "additionalProperties":
            for unknown in (name for name in value if name not in schema["properties"]):
                errors.add(value.lines[unknown], *_unknown_key(unknown, value, schema))
        case "required":
            for missing in (name for name in schema["required"] if name not in _meant_keys(value, schema)):
                cause = Phrase("`{key}` is missing or empty.", key=missing)
                errors.add(value.lines.get(missing, line), cause, _add(missing, schema["properties"][missing]))
        case "oneOf" | "dependentRequired":
            meant = _meant_keys(value, schema) if isinstance(value, Map) else None
            if meant is not None and (meant == set(value) or not meant & {"sections", "map"}):
                errors.add(
                    line,
                    Phrase("`board` takes `sections`, with `rotated` and `custom`, or else `map`, with `locations`."),
                )
        case "type":
            errors.add(line, _wrong_type(key, value, schema, in_list=isinstance(error.path[-1], int)))
        case "enum" if schema["type"] == "string" and isinstance(value, str):
            errors.add(line, *unknown_word(value, VOCABULARIES[schema["words"]]))
        case "enum" if isinstance(value, int):
            errors.add(line, Phrase("There is no format {number}. Write `format: 1`.", number=value))
        case "minItems" | "maxItems":
            errors.add(line, _wrong_count(key, len(value), schema), _add(key, schema))
        case "minimum":
            errors.add(line, Phrase("{key} cannot be negative.", key=quoted(key)))
        case "enum":
            pass  # The same value has failed `type`, which says more.
        case _:
            errors.add(line, Phrase("{key} does not fit the schema: {reason}.", key=quoted(key), reason=error.message))


def _meant_key(key: str, schema: Schema) -> str | None:
    known = schema["properties"]
    if key in known:
        return key
    return vocabulary.meant_key(key, known) or vocabulary.nearest(key, known)


def _meant_keys(value: Map, schema: Schema) -> set[str | None]:
    """A key that is only misspelt is not reported as missing too."""
    return {_meant_key(key, schema) for key in islice(value, MOST_REPORTED)}


def _unknown_key(key: str, holder: Map, schema: Schema) -> tuple[Phrase, Phrase]:
    cause = Phrase("{key} is not a key here.", key=quoted(key))
    meant = _meant_key(key, schema)
    if meant and vocabulary.meant_key(key, [meant]) and meant != vocabulary.lookup_key(key):
        return cause, Phrase("Keys are fixed English words: write `{key}`.", key=meant)
    if key in game_schema()["properties"]:
        return cause, Phrase("It belongs at the top level: remove its indentation.")
    if home := _home_of(key, holder):
        return cause, Phrase("Indent it under `{key}`.", key=home)
    if holder[key] is None and not meant:
        return cause, Phrase("If it is part of a list, put the list in square brackets.")
    if not meant and len(holder) == 1 and "actions" in schema["properties"]:
        return cause, Phrase("For a turn on one line, leave out the colon.")
    if meant:
        return cause, did_you_mean(meant)
    return cause, Phrase("The keys are: {keys}.", keys=", ".join(schema["properties"]))


def _home_of(key: str, document: Map) -> str | None:
    """The top-level key under which this one belongs, if it has only lost its indentation."""
    parts = game_schema()["properties"]
    players = document.get("players")
    if (
        isinstance(players, Seq)
        and vocabulary.find_player(key, [name for name in players[:5] if isinstance(name, str)]) is not None
    ):
        line = document.lines[key]
        above = [name for name, at in document.lines.items() if name in parts and at < line]
        return above[-1] if above and parts[above[-1]].get("additionalProperties") else None
    inner = ((name, part.get("items") or part.get("additionalProperties") or part) for name, part in parts.items())
    return next((name for name, part in inner if key in part.get("properties", ())), None)


def _wrong_type(key: str, value: Any, schema: Schema, *, in_list: bool) -> Phrase:
    if isinstance(value, Seq) and len(value) == 2 and all(isinstance(n, str) and n.isdigit() for n in value):
        return bare_pair()
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    if in_list:
        sentence = N_("Each entry of {key} must be written like `{example}`.")
        return Phrase(sentence, key=quoted(key), example=_example(schema))
    return Phrase(_EXPECTED[kind], key=quoted(key), example=f"{key[:40]}: {_example(schema)}")


def _wrong_count(key: str, count: int, schema: Schema) -> Phrase:
    fewest, most = schema.get("minItems", 0), schema["maxItems"]
    if fewest == most:
        one, many = Nn_("`{key}` has {n} entry, but needs {most}.", "`{key}` has {n} entries, but needs {most}.")
    else:
        one, many = Nn_(
            "`{key}` has {n} entry, but needs {fewest} to {most}.",
            "`{key}` has {n} entries, but needs {fewest} to {most}.",
        )
    return Counted(one, many, count, key=key, fewest=fewest, most=most)


def missing_key(key: str) -> tuple[Phrase, Phrase]:
    return Phrase("`{key}` is missing or empty.", key=key), _add(key, game_schema()["properties"][key])


def _add(key: str, schema: Schema) -> Phrase:
    return Phrase("Write it as in `{example}`.", example=f"{key}: {_example(schema)}")


def _example(schema: Schema) -> str:
    return json.dumps((schema.get("examples") or schema.get("enum") or VOCABULARIES[schema["words"]].ids)[0]).replace(
        '"', ""
    )
