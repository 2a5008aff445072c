"""jsonschema's Draft 2020-12 validator for game files, made to reuse its work.

On entering each value, jsonschema builds a new validator for that part of the schema, and on a log that is most of
the time it takes. Here `properties` and `items` keep one for each part. That is sound for a schema with no `$ref`,
`$id` or `prefixItems`, and a test holds the result to that of the stock validator.
"""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.protocols import Validator

from .shape import Schema, game_schema

_prepared: dict[int, Validator] = {}
"""By the identity of a part of the schema, which lives as long as the process."""


def schema_errors(document: Any) -> Iterator[ValidationError]:
    return _validator_for(game_schema()).iter_errors(document)


def _validator_for(part: Schema) -> Validator:
    if id(part) not in _prepared:
        # With `$schema` left in, jsonschema would go back to its stock validator for the parts below.
        _prepared[id(part)] = _Reusing({key: value for key, value in part.items() if key != "$schema"})
    return _prepared[id(part)]


def _properties(_validator: Validator, parts: Schema, value: Any, _schema: Schema) -> Iterator[ValidationError]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if key in parts:
                for error in _validator_for(parts[key]).iter_errors(inner):
                    error.path.appendleft(key)
                    yield error


def _items(_validator: Validator, part: Schema, value: Any, _schema: Schema) -> Iterator[ValidationError]:
    if isinstance(value, list):
        errors_of = _validator_for(part).iter_errors
        for index, inner in enumerate(value):
            for error in errors_of(inner):
                error.path.appendleft(index)
                yield error


_Reusing = validators.extend(Draft202012Validator, {"properties": _properties, "items": _items})  # type: ignore[no-untyped-call]
