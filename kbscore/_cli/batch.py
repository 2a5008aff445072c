"""Reading and checking the files of a batch one by one, so that a bad file does not stop the others."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.validation.assessment import assess
from kbscore._files.discovery import Found
from kbscore._files.errors import InputError, input_problem
from kbscore._files.read.earlier_turn import after_turn
from kbscore._files.read.game import read_path
from kbscore._files.read.rules import Rules
from kbscore._reports.outcome import Outcome

from .console import Exit, bug_report

_EXITS = {"valid": Exit.FINE, "illegal": Exit.RULE_BROKEN, "unusable": Exit.UNUSABLE}


class Job(NamedTuple):
    """What to do with each file."""

    keep_going: bool = False
    to_score: bool = False
    ignored: frozenset[str] = frozenset()
    """The ids of the warnings and notes to leave out."""
    turn: int | None = None
    encoding: str | None = None
    rules: Rules | None = None


def examine(found: Found, job: Job) -> Outcome:
    if found.errors:
        return Outcome(found.path, "unusable", list(found.errors))
    try:
        return _read_and_assess(found.path, job)
    except InputError as error:
        return Outcome(found.path, "unusable", list(error.problems))
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise
        problem = input_problem(None, bug_report(error), rule="unreadable")
        return Outcome(found.path, "unusable", [problem], crashed=True)


def exit_status(outcomes: Iterable[Outcome]) -> Exit:
    """The highest status of any file."""
    statuses = (Exit.BUG if outcome.crashed else _EXITS[outcome.status] for outcome in outcomes)
    return max(statuses, default=Exit.FINE)


def _read_and_assess(path: str, job: Job) -> Outcome:
    file = read_path(path, to_score=job.to_score, encoding=job.encoding, rules=job.rules)
    file = after_turn(file, job.turn)
    assessed = assess(file.game, keep_going=job.keep_going, gold=job.to_score)
    worded = file.worded([*assessed.findings, *assessed.league_notes])
    problems = [problem for problem in worded if problem.rule not in job.ignored]
    is_illegal = any(problem.severity == "error" for problem in problems)
    outcome = Outcome(path, "illegal" if is_illegal else "valid", problems)
    return outcome._replace(assessment=assessed, lines=file.lines) if job.to_score else outcome
