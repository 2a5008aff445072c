"""A finding is a cause at a place in a record. It has no words: `_language` turns it into a problem."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from kbscore._core.board.hexes import Hexes

from .causes import Cause, Severity

_SEVERITIES = ("error", "warning", "note")

Place = tuple[str | int, ...]
"""A part of the record, such as `("action", turn, number)`. The code that read the record knows its line."""


class LayoutFix(NamedTuple):
    """A change to the board's sections after which the whole record is legal."""

    sections: tuple[str, ...]
    """The sections to turn, or the two to swap."""
    rotated: tuple[str, ...] | None
    """All the sections that are then upside down. None for a swap."""
    unknown: tuple[str, ...] = ()
    """The sections that would fit either way up."""


class Finding(NamedTuple):
    cause: Cause
    player: int | None = None
    place: Place = ()
    turn: int | None = None
    action: int | None = None
    legal: Hexes | None = None
    """Where the same action could have gone."""
    fix: LayoutFix | None = None

    @property
    def rule(self) -> str:
        return self.cause.rule

    @property
    def severity(self) -> Severity:
        return self.cause.severity


class _HasSeverity(Protocol):
    @property
    def severity(self) -> str: ...


_FindingOrProblem = TypeVar("_FindingOrProblem", bound=_HasSeverity)


def by_severity(findings: Iterable[_FindingOrProblem]) -> list[_FindingOrProblem]:
    """Errors, then warnings, then notes, each in the order found."""
    return sorted(findings, key=lambda finding: _SEVERITIES.index(finding.severity))
