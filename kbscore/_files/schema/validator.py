"""Checking a document against the schema: quickly whether it fits and, only if not, why."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import fastjsonschema

from .build import game_schema

if TYPE_CHECKING:
    from jsonschema import ValidationError


def schema_errors(document: Any) -> Iterator["ValidationError"]:
    if not fits(document):
        from jsonschema import Draft202012Validator

        yield from Draft202012Validator(game_schema()).iter_errors(document)


def fits(document: Any) -> bool:
    try:
        _compiled()(document)
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True


@cache
def _compiled() -> Callable[[Any], object]:
    """fastjsonschema speaks draft 7, which differs in the name of one keyword that is used here."""
    keys = game_schema()["properties"]
    board = keys["board"] | {"dependencies": keys["board"]["dependentRequired"]}
    schema = {
        **game_schema(),
        "$schema": "http://json-schema.org/draft-07/schema#",
        "properties": keys | {"board": board},
    }
    check: Callable[[Any], object] = fastjsonschema.compile(schema, use_default=False, detailed_exceptions=False)
    return check
