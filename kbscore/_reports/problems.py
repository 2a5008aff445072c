"""Problems as lines of text, in the `file:line: severity: message` form that editors can jump to."""

from collections import Counter
from collections.abc import Sequence

from kbscore._language.names import name_of
from kbscore._language.problems import Problem
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, ngettext

from .outcome import Outcome

_STATUSES = {"valid": N_("has warnings"), "illegal": N_("illegal"), "unusable": N_("unusable")}


def _turn_and_action(problem: Problem) -> str:
    if problem.turn is None:
        return ""
    if problem.action is None:
        return _("turn {turn}", turn=problem.turn)
    return _("turn {turn}, action {action}", turn=problem.turn, action=problem.action)


def whereabouts(path: str, problem: Problem) -> str:
    return f"{path}:{problem.line}" if problem.line else path


def statement(problem: Problem) -> str:
    return ": ".join(filter(None, (_turn_and_action(problem), f"{problem.message} [{problem.rule}]")))


def problem_line(path: str, problem: Problem) -> str:
    return inert(f"{whereabouts(path, problem)}: {name_of(problem.severity)}: {statement(problem)}")


def failure_line(outcome: Outcome) -> str:
    """A failing file with the place, player and rule of its first problem."""
    first = outcome.failures[0]
    details = ", ".join(filter(None, (_turn_and_action(first), first.player, first.rule)))
    return inert(f"{whereabouts(outcome.path, first)}: {_(_STATUSES[outcome.status])} ({details})")


def summary(outcomes: Sequence[Outcome]) -> str:
    counts = Counter(outcome.status for outcome in outcomes)
    warnings = sum(problem.severity == "warning" for outcome in outcomes for problem in outcome.problems)
    parts = [
        ngettext("{n} valid", "{n} valid", counts["valid"]),
        ngettext("{n} illegal", "{n} illegal", counts["illegal"]),
        ngettext("{n} unusable", "{n} unusable", counts["unusable"]),
    ]
    if warnings:
        parts.append(ngettext("{n} warning", "{n} warnings", warnings))
    return ngettext("{n} file: {counts}.", "{n} files: {counts}.", len(outcomes), counts=", ".join(parts))
