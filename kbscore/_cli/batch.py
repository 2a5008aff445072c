"""Examining files one by one, so that a bad file spares the rest."""

from typing import NamedTuple

from .._core.review import review
from .._files.discovery import Found
from .._files.faults import Unusable
from .._files.reading import read_path
from .._language.findings import word
from .._reports.outcome import Outcome


class Job(NamedTuple):
    keep_going: bool = False
    to_score: bool = False
    ignored: frozenset[str] = frozenset()


def examine(found: Found, job: Job) -> Outcome:
    try:
        if found.faults:
            raise Unusable(found.faults)
        game, lines, *_source = read_path(found.path, to_score=job.to_score)
    except Unusable as unusable:
        return Outcome(found.path, "unusable", unusable.findings())
    reviewed = review(game, keep_going=job.keep_going)
    findings = [word(problem, game.players, lines) for problem in reviewed.problems if problem.rule not in job.ignored]
    illegal = any(finding.severity == "error" for finding in findings)
    return Outcome(found.path, "illegal" if illegal else "valid", findings, reviewed if job.to_score else None)
