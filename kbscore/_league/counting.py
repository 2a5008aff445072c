"""Which games count in the standings, and why the others are left out."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from kbscore._core.game.causes import GameUnfinished, GoldUnknown
from kbscore._core.game.findings import Finding
from kbscore._core.validation.assessment import Assessment
from kbscore._language.dates import day_of, readings
from kbscore._language.names import listing
from kbscore._language.problems import Problem, describe
from kbscore._language.text import quoted
from kbscore._language.translate import _, ngettext
from kbscore._reports.outcome import Outcome

from .season import CountedGame

_NOTES_TO_PASS_ON = ("few-settlements", "unequal-turns", "open-doubts", "encoding-guessed")
"""These notes mean that a game's totals or names may be wrong, or unfair."""


def why_not_counted(assessment: Assessment) -> Finding | None:
    """A game counts if it is legal, is over, and has its cards and all its gold. The command and the page use this."""
    errors = [finding for finding in assessment.findings if finding.severity == "error"]
    unfinished = [finding for finding in assessment.findings if isinstance(finding.cause, GameUnfinished)]
    unknown = [finding for finding in assessment.findings if isinstance(finding.cause, GoldUnknown)]
    reasons = [*errors, *unfinished, *assessment.league_notes, *unknown]
    return reasons[0] if reasons else None


class Period(NamedTuple):
    """The days from `since` to `until`, including both."""

    since: date | None = None
    until: date | None = None

    @property
    def is_limited(self) -> bool:
        return self.since is not None or self.until is not None

    def includes(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


class Entry(NamedTuple):
    """One file of a season, and whether its game counts."""

    outcome: Outcome
    counted: bool
    reason: Problem | None = None
    """Why the game is left out. A game outside the period is left out without a reason."""

    @property
    def warnings(self) -> list[Problem]:
        """What the organiser should know about a game that counts."""
        problems = self.outcome.problems
        return [problem for problem in problems if problem.severity == "warning" or problem.rule in _NOTES_TO_PASS_ON]

    def with_problems(self, problems: Sequence[Problem]) -> "Entry":
        return self._replace(outcome=self.outcome.with_problems(problems))


def enter(outcome: Outcome, period: Period, *, order_matters: bool) -> Entry:
    """Decide whether a file's game counts. If `order_matters`, a date that cannot be read gets a warning."""
    assessment, lines = outcome.assessment, outcome.lines or {}
    if assessment is None:
        return Entry(outcome, False, outcome.problems[0])
    written = assessment.game.date
    day = day_of(written)
    if day and not period.includes(day):
        return Entry(outcome, False)

    reason = None
    if not day and (period.is_limited or (order_matters and written)):
        unclear = unclear_date(written, lines.get(("date",)))
        outcome = outcome.with_problems([unclear])
        if period.is_limited:
            reason = unclear
    if finding := why_not_counted(assessment):
        reason = describe(finding, assessment.game.players, lines)
    return Entry(outcome, reason is None, reason)


def counted_games(entries: Sequence[Entry]) -> list[CountedGame]:
    outcomes = [entry.outcome for entry in entries if entry.counted]
    return [CountedGame(outcome.path, outcome.assessment) for outcome in outcomes if outcome.assessment]


def count_line(entries: Sequence[Entry]) -> str:
    counted = sum(entry.counted for entry in entries)
    left = len(entries) - counted
    return ngettext("{n} game counted, {left} left out.", "{n} games counted, {left} left out.", counted, left=left)


def unclear_date(written: str | None, line: int | None = None) -> Problem:
    """The warning for a date that does not name one day."""
    days = [day.isoformat() for day in readings(written or "")]
    if written is None:
        cause = _("The game has no `date`.")
    elif days:
        cause = _("The date {date} has several readings: {days}.", date=quoted(written), days=listing(days))
    else:
        cause = _("{date} cannot be read as a date.", date=quoted(written))
    advice = _("Write the year, the month and the day, as in 2026-03-14.")
    return Problem(rule="date-unclear", severity="warning", message=f"{cause} {advice}", line=line)
