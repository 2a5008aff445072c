"""The JSON Schema that every file is checked against, once its spelling has been normalised."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from kbscore._core.board.pieces import HOUSE
from kbscore._core.sets import MARKERS, PIECES
from kbscore._language import vocabulary

Schema = Mapping[str, Any]

BY_PLAYER = ("colours", "settlements", "tiles", "supply", "result", "pieces", "earned")
"""The keys that map players' names to something."""
VOCABULARIES = {
    "terrains": vocabulary.TERRAIN_CARDS,
    "base terrains": vocabulary.BASE_TERRAIN_CARDS,
    "sections": vocabulary.SECTIONS,
    "locations": vocabulary.LOCATIONS,
    "nomad tiles": vocabulary.NOMAD_TILES,
    "cards": vocabulary.CARDS,
    "tasks": vocabulary.TASKS,
    "colours": vocabulary.ALL_COLOURS,
    **vocabulary.SETTINGS,
}


@cache
def game_schema() -> Schema:
    schema: dict[str, Any] = json.loads(Path(__file__).with_name("game.json").read_bytes())
    keys = schema["properties"]
    for piece in PIECES.values():
        if piece is not HOUSE:
            holder = keys["pieces"]["additionalProperties"]["properties"] if piece.owned else keys
            holder[piece.key] = _hexes(f"The hex of each {piece.id} before `turns`.")
    for marker in MARKERS.values():
        keys["board"]["properties"][marker.key] = _hexes(f"Each {marker.on} that bears a {marker.id}.")
    for part in parts_of(schema):
        if part.get("words", "sections") != "sections":  # A custom section may have any name.
            part["enum"] = [*VOCABULARIES[part["words"]].ids, *part.get("enum", ())]
    return schema


def parts_of(schema: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The schema of each value, at any depth."""
    yield schema
    for part in (*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")):
        if part:
            yield from parts_of(part)


def _hexes(description: str) -> Schema:
    entry = {"description": "A hex.", "type": "string", "examples": ["L7"]}
    return {"description": description, "type": ["array", "string"], "examples": [["D4"]], "items": entry}
