"""Examining files one by one, so that a bad file spares the rest."""

from typing import NamedTuple

from kbscore._core.score.review import review
from kbscore._files.discovery import Found
from kbscore._files.errors import Unusable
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
        if found.faults:
            raise Unusable(found.faults)
        file = after_turn(read_path(found.path, to_score=job.to_score, encoding=job.encoding), job.turn)
    except Unusable as unusable:
        return Outcome(found.path, "unusable", unusable.findings())
    reviewed = review(file.game, keep_going=job.keep_going, gold=job.to_score)
    worded = file.worded((*reviewed.problems, *reviewed.league_notes))
    findings = [finding for finding in worded if finding.rule not in job.ignored]
    illegal = any(finding.severity == "error" for finding in findings)
    outcome = Outcome(found.path, "illegal" if illegal else "valid", findings)
    return outcome._replace(review=reviewed, lines=file.lines) if job.to_score else outcome
