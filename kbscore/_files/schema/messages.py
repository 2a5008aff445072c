"""Saying in plain words why a value does not fit the schema, and what to write instead."""

from itertools import islice
from typing import TYPE_CHECKING, Any

from kbscore._files.errors import MOST_REPORTED, ErrorList, did_you_mean
from kbscore._files.read.notation import as_typed, numbers_are_no_hex, unknown_word
from kbscore._files.text.nodes import NO_COLON, Map, Seq
from kbscore._files.text.syntax_errors import missing_space, unquoted_question_mark
from kbscore._language import vocabulary
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Counted, Nn_, Phrase

from .build import VOCABULARIES, Schema, game_schema
from .lists import player_names

if TYPE_CHECKING:
    from jsonschema import ValidationError

_WRONG_TYPE = {
    "object": N_("{key} must hold keys with values, as in `{example}`."),
    "array": N_("{key} must be a list, as in `{example}`."),
    "string": N_("{key} must be text, as in `{example}`."),
    "integer": N_("{key} must be a whole number, as in `{example}`."),
}


def report(violation: "ValidationError", line: int, errors: ErrorList) -> None:
    schema: Any = violation.schema
    value: Any = violation.instance
    key = next((step for step in reversed(violation.path) if isinstance(step, str)), "")
    match violation.validator:
        case "additionalProperties":
            for name in value:
                if name not in schema["properties"]:
                    errors.add(value.lines[name], *_unknown_key(name, value, schema))
        case "required":
            present = intended_keys(value, schema)
            for name in schema["required"]:
                if name not in present:
                    errors.add(value.lines.get(name, line), *missing_key(name, schema))
        case "oneOf" | "dependentRequired":
            _report_board(value, schema, line, errors)
        case "type":
            errors.add(line, _wrong_type(key, value, schema, in_list=isinstance(violation.path[-1], int)))
        case "enum":
            _report_choice(value, schema, line, errors)
        case "minItems" | "maxItems":
            errors.add(line, _wrong_count(key, len(value), schema), how_to_write(key, schema))
        case "minimum":
            errors.add(line, Phrase("{key} cannot be negative.", key=quoted(key)))
        case _:
            reason = violation.message
            errors.add(line, Phrase("{key} does not fit the schema: {reason}.", key=quoted(key), reason=reason))


def _report_board(board: Any, schema: Schema, line: int, errors: ErrorList) -> None:
    if not isinstance(board, Map):
        return
    intended = intended_keys(board, schema)
    only_misspelt = intended != set(board) and intended & {"sections", "map"}
    if not only_misspelt:
        cause = Phrase("`board` takes `sections`, with `rotated` and `custom`, or else `map`, with `locations`.")
        errors.add(line, cause)


def _report_choice(value: Any, schema: Schema, line: int, errors: ErrorList) -> None:
    """A value of the wrong type has been reported for that, which says more."""
    if isinstance(value, str) and "words" in schema:
        errors.add(line, *unknown_word(value, VOCABULARIES[schema["words"]]))
    elif isinstance(value, int):
        errors.add(line, Phrase("There is no format {number}. Write `format: 1`.", number=value))


def intended_keys(mapping: Map, schema: Schema) -> set[str | None]:
    """The keys that the writer meant, so that one which is only misspelt is not also reported as missing."""
    return {_intended_key(key, schema) for key in islice(mapping, MOST_REPORTED)}


def _intended_key(key: str, schema: Schema) -> str | None:
    known = schema["properties"]
    if key in known:
        return key
    key = key.partition(":")[0]
    return vocabulary.meant_key(key, known) or vocabulary.nearest(key, known)


def _unknown_key(key: str, holder: Map, schema: Schema) -> tuple[Phrase, ...]:
    is_whole_turn = len(holder) == 1 and "actions" in schema["properties"]
    if holder[key] is NO_COLON and is_whole_turn:  # YAML reads `- ? B5 A5 B7` as a mapping with one key.
        return (unquoted_question_mark(),)
    if holder[key] is NO_COLON and ":" in key:
        return (missing_space(key),)
    cause = Phrase("{key} is not a key here.", key=quoted(key))
    intended = _intended_key(key, schema)
    if intended and vocabulary.meant_key(key, [intended]) and intended != vocabulary.lookup_key(key):
        return cause, Phrase("Keys are fixed English words: write `{key}`.", key=intended)
    if key in game_schema()["properties"]:
        return cause, Phrase("It belongs at the top level: remove its indentation.")
    if parent := _parent_of(key, holder):
        return cause, Phrase("Indent it under `{key}`.", key=parent)
    if intended:
        return cause, did_you_mean(intended)
    if holder[key] is None or holder[key] is NO_COLON:
        return cause, Phrase("If it is part of a list, put the list in square brackets.")
    if is_whole_turn:
        return cause, Phrase("For a turn on one line, leave out the colon.")
    return cause, Phrase("The keys are: {keys}.", keys=", ".join(schema["properties"]))


def _parent_of(key: str, document: Map) -> str | None:
    """The top-level key that this one belongs under, if it has only lost its indentation."""
    top_level: dict[str, Schema] = game_schema()["properties"]
    if vocabulary.find_player(key, player_names(document)) is not None:
        above = [name for name, line in document.lines.items() if name in top_level and line < document.lines[key]]
        return above[-1] if above and top_level[above[-1]].get("additionalProperties") else None
    for name, schema in top_level.items():
        inner = schema.get("items") or schema.get("additionalProperties") or schema
        if key in inner.get("properties", ()):
            return name
    return None


def entry_without_colon(entry: str, schema: Schema) -> tuple[Phrase, Phrase]:
    """For an entry in braces such as `blue 6`, or the `000` of `1,000`."""
    cause = Phrase("{entry} stands alone, without a colon and a value.", entry=quoted(entry))
    values = schema.get("additionalProperties") or {"type": ""}
    if entry.isdigit() and "integer" in values["type"]:
        return cause, Phrase("A comma starts a new entry, so write whole numbers without commas.")
    if "array" in values["type"] and " " not in entry:
        return cause, Phrase("If it is part of a list, put the list in square brackets.")
    if entry in schema.get("properties", ()):
        return cause, how_to_write(entry, schema["properties"][entry])
    example = next(example for example in schema["examples"] if isinstance(example, dict))
    return cause, Phrase("Write it as in `{example}`.", example=_in_brackets(example))


def missing_key(key: str, schema: Schema) -> tuple[Phrase, Phrase]:
    return Phrase("`{key}` is missing or empty.", key=key), how_to_write(key, schema["properties"][key])


def how_to_write(key: str, schema: Schema) -> Phrase:
    return Phrase("Write it as in `{example}`.", example=f"{key}: {_example(schema)}")


def _wrong_type(key: str, value: Any, schema: Schema, *, in_list: bool) -> Phrase:
    if isinstance(value, Seq) and len(value) == 2 and all(isinstance(n, str) and n.isdigit() for n in value):
        return numbers_are_no_hex()
    if in_list:
        sentence = N_("Each entry of {key} must be written like `{example}`.")
        return Phrase(sentence, key=quoted(key), example=_example(schema))
    kind = schema["type"] if isinstance(schema["type"], str) else schema["type"][0]
    return Phrase(_WRONG_TYPE[kind], key=quoted(key), example=f"{key[:40]}: {_example(schema)}")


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


def _example(schema: Schema) -> str:
    examples = schema.get("examples") or schema.get("enum") or VOCABULARIES[schema["words"]].ids
    return _in_brackets(examples[0])


def _in_brackets(value: object) -> str:
    """An example as YAML on one line. Its values, and the keys that are players, are in the current language."""
    if isinstance(value, dict):
        entries = (
            f"{as_typed(key) if key in vocabulary.COLOURS.ids else key}: {_in_brackets(item)}"
            for key, item in value.items()
        )
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_in_brackets, value)) + "]"
    return " ".join(map(as_typed, str(value).split(" ")))
