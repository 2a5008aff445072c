"""Checking what the page sends. A call's signature says what it takes, for this check and for the page's types."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from kbscore._core.board import hexes

T = TypeVar("T")


class BadRequest(Exception):
    """A request that the page would not have sent."""


def fits(value: object, kind: Any) -> bool:
    """Whether a value from JSON has this type. An object may have further keys."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin in (list, Sequence):
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(fits(item, parts[1]) for item in value.values())
    if origin is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(fits, value, parts))
    if is_typeddict(kind):
        return isinstance(value, dict) and all(
            fits(value[key], part) if key in value else is_optional for key, part, is_optional in keys_of(kind)
        )
    if kind is float:
        return type(value) in (int, float)
    return kind is Any or type(value) is (kind or NoneType)


@cache
def keys_of(typed_dict: Any) -> list[tuple[str, Any, bool]]:
    """Each key, its type, and whether it may be missing."""
    return [
        (key, get_args(kind)[0] if get_origin(kind) is NotRequired else kind, key in typed_dict.__optional_keys__)
        for key, kind in get_type_hints(typed_dict, include_extras=True).items()
    ]


def one_of(value: T, choices: Collection[T]) -> T:
    if value not in choices:
        raise BadRequest
    return value


def hex_named(name: str) -> hexes.Hexes:
    return hexes.BY_NAME[one_of(name, hexes.BY_NAME)]
