"""fastjsonschema says quickly whether a document fits, and jsonschema says why it does not."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import fastjsonschema

from .build import game_schema

if TYPE_CHECKING:
    from jsonschema import ValidationError


def schema_errors(document: Any) -> Iterator["ValidationError"]:
    if not _fits(document):
        from jsonschema import Draft202012Validator

        yield from Draft202012Validator(game_schema()).iter_errors(document)


def _fits(document: Any) -> bool:
    try:
        _compiled()(document)
    except fastjsonschema.JsonSchemaValueException:
        return False
    return True


@cache
def _compiled() -> Callable[[Any], object]:
    """fastjsonschema knows only draft 7, in which `dependentRequired` is called `dependencies`."""
    keys = game_schema()["properties"]
    board = keys["board"] | {"dependencies": keys["board"]["dependentRequired"]}
    schema = {
        **game_schema(),
        "$schema": "http://json-schema.org/draft-07/schema#",
        "properties": keys | {"board": board},
    }
    check: Callable[[Any], object] = fastjsonschema.compile(schema, use_default=False, detailed_exceptions=False)
    return check
