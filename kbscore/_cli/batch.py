"""Examining files one by one, so that a bad file spares the rest."""

from typing import NamedTuple

from kbscore._core.score.review import review
from kbscore._files.discovery import Found
from kbscore._files.errors import InputError
from kbscore._files.read.earlier_turn import after_turn
from kbscore._files.read.game import read_path
from kbscore._reports.outcome import Outcome


class Job(NamedTuple):
    keep_going: bool = False
    to_score: bool = False
    ignored: frozenset[str] = frozenset()
    turn: int | None = None
    encoding: str | None = None


def examine(found: Found, job: Job) -> Outcome:
    try:
        if found.errors:
            raise InputError(found.errors)
        file = after_turn(read_path(found.path, to_score=job.to_score, encoding=job.encoding), job.turn)
    except InputError as error:
        return Outcome(found.path, "unusable", list(error.problems))
    reviewed = review(file.game, keep_going=job.keep_going, gold=job.to_score)
    worded = file.worded((*reviewed.findings, *reviewed.league_notes))
    problems = [problem for problem in worded if problem.rule not in job.ignored]
    illegal = any(problem.severity == "error" for problem in problems)
    outcome = Outcome(found.path, "illegal" if illegal else "valid", problems)
    return outcome._replace(review=reviewed, lines=file.lines) if job.to_score else outcome
