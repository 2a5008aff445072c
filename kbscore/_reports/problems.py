"""Problems as lines of text, in the `file:line: severity: message` form that editors can jump to."""

from collections.abc import Mapping

from kbscore._language.names import name_of
from kbscore._language.sentences.file_findings import Finding
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, ngettext

from .outcome import Outcome

_STATUSES = {"valid": N_("has warnings"), "illegal": N_("illegal"), "unusable": N_("unusable")}


def _moment(finding: Finding) -> str:
    if finding.turn is None:
        return ""
    if finding.action is None:
        return _("turn {turn}", turn=finding.turn)
    return _("turn {turn}, action {action}", turn=finding.turn, action=finding.action)


def whereabouts(path: str, finding: Finding) -> str:
    return f"{path}:{finding.line}" if finding.line else path


def statement(finding: Finding) -> str:
    return ": ".join(filter(None, (_moment(finding), f"{finding.message} [{finding.rule}]")))


def problem_line(path: str, finding: Finding) -> str:
    return inert(f"{whereabouts(path, finding)}: {name_of(finding.severity)}: {statement(finding)}")


def failure_line(outcome: Outcome) -> str:
    """A failing file with the place, player and rule of its first problem."""
    first = outcome.objections[0]
    details = ", ".join(filter(None, (_moment(first), first.player, first.rule)))
    return inert(f"{whereabouts(outcome.path, first)}: {_(_STATUSES[outcome.status])} ({details})")


def summary(counts: Mapping[str, int]) -> str:
    """`counts` has the files of each status, and the findings of each severity."""
    parts = [
        ngettext("{n} valid", "{n} valid", counts["valid"]),
        ngettext("{n} illegal", "{n} illegal", counts["illegal"]),
        ngettext("{n} unusable", "{n} unusable", counts["unusable"]),
    ]
    if counts["warning"]:
        parts.append(ngettext("{n} warning", "{n} warnings", counts["warning"]))
    files = counts["valid"] + counts["illegal"] + counts["unusable"]
    return ngettext("{n} file: {counts}.", "{n} files: {counts}.", files, counts=", ".join(parts))
