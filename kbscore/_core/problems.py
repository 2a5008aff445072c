"""A problem is a rule id with the facts that decide it. Words come later."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from .hexes import Hexes

Severity = Literal["error", "warning", "note"]
Place = tuple[str | int, ...]
"""A part of the record, such as `("action", turn, number)`. Whoever read the record knows its line."""

WARNINGS = ("card-count", "deck-count", "game-unfinished")
NOTES = ("option-matters", "tiles-assumed")


class Problem(NamedTuple):
    rule: str
    facts: Mapping[str, Any] = MappingProxyType({})
    player: int | None = None
    place: Place = ()
    turn: int | None = None
    action: int | None = None
    legal: Hexes | None = None
    """Where the same action could have gone."""

    @property
    def severity(self) -> Severity:
        return "warning" if self.rule in WARNINGS else "note" if self.rule in NOTES else "error"


def by_severity(problems: Iterable[Problem]) -> list[Problem]:
    """Errors, then warnings, then notes, each in the order found."""
    return sorted(problems, key=lambda problem: ("error", "warning", "note").index(problem.severity))
