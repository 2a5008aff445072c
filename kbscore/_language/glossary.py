"""The types in which a set gives its names and rules. The glossaries themselves are in `sets`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Entry(NamedTuple):
    """The words for one terrain, section, piece, marker, tile, card or task."""

    name: str
    about: str = ""
    """Its rule, as `kbscore rules` prints it. A point that the rulebook leaves open follows the word "Ruling"."""
    earned: str | tuple[str, str] = ""
    """The sentence that explains a payment, or its singular and plural.

    It may use `{hexes}`, their number `{n}`, the `{row}` of the first, and the settlements in `{through}`.
    """
    with_article: str = ""
    """The name of a piece, a marker or a countable terrain in a sentence, such as "a wall" or "a castle"."""
    effect: str = ""
    """Why the tile's action is legal, for an effect that neither places nor moves a piece. It may use `{hex}`."""


class ConditionTexts(NamedTuple):
    """The sentences for a tile's own condition. All but `about` may use `{hex}` and `{source}`."""

    about: str
    """The rule, as `kbscore rules` prints it."""
    demand: str
    """What the player should have done. This and `unmet` may also use `{player}` and `{tile}`."""
    unmet: str
    """Why this hex fails the condition."""
    met: str
    """Why this hex meets it."""


class Glossary(NamedTuple):
    """One set's words. Each mapping is keyed by the id that `kbscore rules` accepts."""

    name: str
    entries: Mapping[str, Entry]
    conditions: Mapping[str, ConditionTexts] = MappingProxyType({})
    topics: Mapping[str, str] = MappingProxyType({})
    """General explanations, such as how the game ends."""
    rules: Mapping[str, str] = MappingProxyType({})
    """The rules of a turn, other than the tiles' own conditions."""
    findings: Mapping[str, str] = MappingProxyType({})
    """What each finding about a whole file means."""
