"""The schemas that `kbscore schema` prints, and that the folder `schemas` holds."""

import json
import re
from copy import deepcopy
from pathlib import Path
from typing import Any

from kbscore._language.vocabulary import Vocabulary, fold, lookup_key

from .build import VOCABULARIES, game_schema, parts_of

_PACKAGE = Path(__file__).parents[2]
_ACCENTED = [chr(code) for code in range(0xC0, 0x100)]
_NUMBER = r"^\s*([+-]?[0-9]{1,9}(\.0+)?)?\s*$"


def schema_text(name: str) -> str:
    if name == "game":
        return _as_json(_for_editors()) + "\n"
    packaged = _PACKAGE / "_schemas"  # A wheel has them here. A checkout has them beside the package.
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "schemas"
    return (folder / f"{name}.schema.json").read_text(encoding="utf-8")


def _for_editors() -> dict[str, Any]:
    """The game's schema, widened to every spelling that kbscore accepts, so that an editor underlines none of them."""
    schema = deepcopy(dict(game_schema()))
    schema["$comment"] = "Written by `kbscore schema`. Each enum lists the English ids first."
    schema["$defs"] = {}
    parts = list(parts_of(schema))
    list_entries = [part["items"] for part in parts if "items" in part]
    required = [part["properties"][key] for part in parts for key in part.get("required", ())]
    for part in parts[1:]:
        needs_a_value = any(part is other for other in (*list_entries, *required))
        _widen(part, schema["$defs"], may_be_empty=not needs_a_value)
    schema["anyOf"] = [{"required": ["board"]}, {"required": ["result"]}]
    _restrict_sections_unless_custom(schema["properties"]["board"])
    return schema


def _restrict_sections_unless_custom(board: dict[str, Any]) -> None:
    """Only a board with `custom` may name sections other than the printed ones."""
    printed = {}
    for key in ("sections", "rotated"):
        printed[key] = {"items": {"$ref": board["properties"][key]["items"].pop("$ref")}}
    board |= {"if": {"required": ["custom"]}, "else": {"properties": printed}}


def _widen(part: dict[str, Any], definitions: dict[str, Any], *, may_be_empty: bool) -> None:
    kinds = [part["type"]] if isinstance(part["type"], str) else list(part["type"])
    if words := part.pop("words", None):
        name = words.replace(" ", "-")
        definitions[name] = _spellings(VOCABULARIES[words])
        reference = {"$ref": f"#/$defs/{name}"}
        others = [value for value in part.pop("enum", ()) if value not in VOCABULARIES[words].ids]
        part |= {"anyOf": [reference, {"enum": others}]} if others else reference
    elif kinds == ["string"]:  # An editor takes `007` and `true` for other types, but kbscore reads them as text.
        kinds += ["number", "boolean"]
    elif "integer" in kinds and "string" not in kinds:
        kinds.append("string")
        part["pattern"] = _NUMBER
        if "enum" in part:
            part["enum"] += [*map(str, part["enum"]), None]
    elif kinds == ["array"] and "properties" not in part["items"]:  # A list of names needs no brackets.
        kinds.append("string")
    if may_be_empty:
        kinds.append("null")
    part["type"] = kinds[0] if len(kinds) == 1 else kinds


def _spellings(vocabulary: Vocabulary) -> dict[str, Any]:
    """An enum, from which an editor offers words, and a pattern that accepts them in any case and with any accents."""
    words = dict.fromkeys(map(lookup_key, vocabulary.words))
    pattern = "|".join("".join(map(_any_form, word)) for word in words)
    return {"anyOf": [{"enum": list(vocabulary.words)}, {"pattern": rf"^\s*({pattern})\s*$"}]}


def _any_form(letter: str) -> str:
    """A pattern for one letter of a word. An s may have an apostrophe before it, as in "forester's lodge"."""
    if letter == "-":
        return "[-_ ]+"
    accented = [form for form in _ACCENTED if fold(form) == letter]
    apostrophe = "['’]?" if letter == "s" else ""
    return f"{apostrophe}[{re.escape(letter + letter.upper())}{''.join(accented)}]"


def _as_json(value: Any, indent: str = "") -> str:
    """A short value stays on one line."""
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or len(line) < 70:
        return line
    entries = (f"{indent}  {json.dumps(key)}: {_as_json(item, indent + '  ')}" for key, item in value.items())
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
