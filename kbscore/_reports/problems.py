"""Problems as lines of text, in the `file:line: severity: message` form that editors can jump to."""

from collections.abc import Mapping

from kbscore._language.names import name_of
from kbscore._language.problems import Problem
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, ngettext

from .outcome import Outcome

_STATUSES = {"valid": N_("has warnings"), "illegal": N_("illegal"), "unusable": N_("unusable")}


def _moment(problem: Problem) -> str:
    if problem.turn is None:
        return ""
    if problem.action is None:
        return _("turn {turn}", turn=problem.turn)
    return _("turn {turn}, action {action}", turn=problem.turn, action=problem.action)


def whereabouts(path: str, problem: Problem) -> str:
    return f"{path}:{problem.line}" if problem.line else path


def statement(problem: Problem) -> str:
    return ": ".join(filter(None, (_moment(problem), f"{problem.message} [{problem.rule}]")))


def problem_line(path: str, problem: Problem) -> str:
    return inert(f"{whereabouts(path, problem)}: {name_of(problem.severity)}: {statement(problem)}")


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
