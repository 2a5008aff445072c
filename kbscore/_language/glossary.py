"""The kinds of row that say in words what a set's elements are. `sets` has one glossary for each set."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    about: str = ""
    """What `kbscore rules` says of it. A point that the rulebook leaves open follows the word "Ruling"."""
    earned: str | tuple[str, str] = ""
    """Why it paid, with `{hexes}`, `{n}` for their number, `{row}` and `{through}`. A pair is singular and plural."""
    one: str = ""
    """A piece's or marker's name, with its article."""
    effect: str = ""
    """What a tile does, if its action names no hex."""


class ConditionTexts(NamedTuple):
    """The sentences of a tile's own condition. They may use `{player}`, `{tile}`, `{source}` and `{hex}`."""

    about: str
    demand: str
    unmet: str
    met: str


class Glossary(NamedTuple):
    name: str
    entries: Mapping[str, Entry]
    conditions: Mapping[str, ConditionTexts] = MappingProxyType({})
    topics: Mapping[str, str] = MappingProxyType({})
    rules: Mapping[str, str] = MappingProxyType({})
    """The other rules of a turn."""
    findings: Mapping[str, str] = MappingProxyType({})
