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
        return _laid_out(_for_editors()) + "\n"
    packaged = _PACKAGE / "_schemas"  # In a wheel. In a checkout they lie beside the package.
    folder = packaged if packaged.is_dir() else _PACKAGE.parent / "schemas"
    return (folder / f"{name}.schema.json").read_text(encoding="utf-8")


def _for_editors() -> dict[str, Any]:
    """The game's schema, widened to each spelling that the reader evens out, so that an editor underlines none."""
    schema = deepcopy(dict(game_schema()))
    schema["$comment"] = "Written by `kbscore schema`. Each enum lists the English ids first."
    schema["$defs"] = {}
    parts = list(parts_of(schema))
    entries = [id(part["items"]) for part in parts if "items" in part]
    required = [id(part["properties"][key]) for part in parts for key in part.get("required", ())]
    for part in parts[1:]:
        _widen(part, schema["$defs"], may_be_empty=id(part) not in (*entries, *required))
    schema["anyOf"] = [{"required": ["board"]}, {"required": ["result"]}]
    board = schema["properties"]["board"]
    printed = {
        key: {"items": {"$ref": board["properties"][key]["items"].pop("$ref")}} for key in ("sections", "rotated")
    }
    board |= {"if": {"required": ["custom"]}, "else": {"properties": printed}}
    return schema


def _widen(part: dict[str, Any], definitions: dict[str, Any], *, may_be_empty: bool) -> None:
    kinds = [part["type"]] if isinstance(part["type"], str) else list(part["type"])
    if words := part.pop("words", None):
        name = words.replace(" ", "-")
        definitions[name] = _spellings(VOCABULARIES[words])
        reference = {"$ref": f"#/$defs/{name}"}
        others = [value for value in part.pop("enum", ()) if value not in VOCABULARIES[words].ids]
        part |= {"anyOf": [reference, {"enum": others}]} if others else reference
    elif "string" in kinds:  # YAML's `007` and `true` are read as they were typed.
        kinds += ["number", "boolean"] if kinds == ["string"] else []
    elif "integer" in kinds:
        kinds, part["pattern"] = [*kinds, "string"], _NUMBER
        if "enum" in part:
            part["enum"] += [*map(str, part["enum"]), None]
    elif kinds == ["array"] and "properties" not in part["items"]:  # A list of names needs no brackets.
        kinds += ["string"]
    kinds += ["null"] * may_be_empty
    part["type"] = kinds[0] if len(kinds) == 1 else kinds


def _spellings(vocabulary: Vocabulary) -> dict[str, Any]:
    """The words, for an editor to offer, or any of them in another case or with other accents."""
    words = dict.fromkeys(map(lookup_key, vocabulary.words))
    pattern = "|".join("".join(map(_any_form, word)) for word in words)
    return {"anyOf": [{"enum": list(vocabulary.words)}, {"pattern": rf"^\s*({pattern})\s*$"}]}


def _any_form(letter: str) -> str:
    if letter == "-":
        return "[-_ ]+"
    accented = [form for form in _ACCENTED if fold(form) == letter]
    apostrophe = "['’]?" if letter == "s" else ""
    return f"{apostrophe}[{re.escape(letter + letter.upper())}{''.join(accented)}]"


def _laid_out(value: Any, indent: str = "") -> str:
    line = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict) or len(line) < 70:
        return line
    entries = (f"{indent}  {json.dumps(key)}: {_laid_out(item, indent + '  ')}" for key, item in value.items())
    return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
