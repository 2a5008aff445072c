"""A problem is what users are told about: a finding or an input error, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kbscore._core.board import hexes
from kbscore._core.game.findings import Finding, Place

from .sentences.context import Context, sentences
from .sentences.file_findings import layout_advice


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A broken rule, a warning or a note. A field is None where it does not apply."""

    rule: str
    severity: str
    message: str
    line: int | None = None
    player: str | None = None
    turn: int | None = None
    action: int | None = None
    legal_hexes: tuple[str, ...] | None = None


def describe(finding: Finding, players: Sequence[str], lines: Mapping[Place, int | None]) -> Problem:
    """Put a finding into the current language. `lines` says where each part of the record is in its file."""
    context = Context.of(finding, players)
    message = sentences(finding.cause, context)
    if finding.fix:
        message += map(str, layout_advice(finding.fix))
    return Problem(
        rule=finding.rule,
        severity=finding.severity,
        message=" ".join(message),
        line=lines.get(finding.place),
        player=None if finding.player is None else context.player,
        turn=finding.turn,
        action=finding.action,
        legal_hexes=None if finding.legal is None else tuple(hexes.names(finding.legal)),
    )
