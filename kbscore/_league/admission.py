"""Which games count in a season, and what there is to say about their dates and names."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from kbscore._language.dates import day_of, readings
from kbscore._language.names import listing
from kbscore._language.problems import Problem
from kbscore._language.text import quoted
from kbscore._language.translate import _
from kbscore._language.vocabulary import nearest
from kbscore._reports.outcome import Outcome
from kbscore._reports.problems import statement, whereabouts

from .people import People, Roster
from .season import CountedGame, Season

_DOUBTS = ("few-settlements", "encoding-guessed")


class Period(NamedTuple):
    """Both ends count."""

    since: date | None = None
    until: date | None = None

    def holds(self, day: date) -> bool:
        return (self.since or date.min) <= day <= (self.until or date.max)


class Candidate(NamedTuple):
    outcome: Outcome
    counted: bool
    reason: Problem | None = None
    """Why it is not counted. A game outside the period needs none."""

    @property
    def worth_a_look(self) -> list[Problem]:
        """Of a game that counts: its warnings, and the notes that its totals or names may be wrong."""
        return [f for f in self.outcome.problems if f.severity == "warning" or f.rule in _DOUBTS]

    @property
    def left_out(self) -> str:
        if self.reason is None:
            return ""
        where = whereabouts(self.outcome.path, self.reason)
        return _("{path}: left out: {reason}", path=where, reason=statement(self.reason))

    @property
    def notice(self) -> str:
        """For publishing, and so without the folders that the file lies in."""
        assert self.reason is not None
        return f"{PurePath(self.outcome.path).name}: {statement(self.reason)}"


class Admission:
    def __init__(self, outcomes: Sequence[Outcome], period: Period, roster: Roster | None, *, in_order: bool) -> None:
        """With `in_order`, the order of play matters, and so does a date that cannot be read."""
        self.entries = [_entry(outcome, period, in_order) for outcome in outcomes]
        counted = [(entry.outcome, entry.outcome.review) for entry in self.entries if entry.counted]
        self.season = Season([CountedGame(outcome.path, review) for outcome, review in counted if review], roster)
        if roster is not None:
            for outcome, _review in counted:
                outcome.problems.extend(_strangers(outcome, self.season.people, roster))


def _entry(outcome: Outcome, period: Period, in_order: bool) -> Candidate:
    review, unclear = outcome.review, None
    if review is None:
        return Candidate(outcome, False, outcome.problems[0])
    written, limited = review.game.date, any(period)
    if (day := day_of(written)) and not period.holds(day):
        return Candidate(outcome, False)
    if not day and (limited or (in_order and written)):
        said = f"{why_unclear(written)} {how_to_write_a_date()}"
        unclear = Problem(
            rule="date-unclear", severity="warning", message=said, line=(outcome.lines or {}).get(("date",))
        )
        outcome = outcome._replace(problems=[*outcome.problems, unclear])
    if outcome.status != "valid":
        return Candidate(outcome, False, outcome.problems[0])
    if not review.final:
        return Candidate(outcome, False, next(f for f in outcome.problems if f.rule == "game-unfinished"))
    return Candidate(outcome, False, unclear) if unclear and limited else Candidate(outcome, True)


def why_unclear(written: str | None) -> str | None:
    """What keeps a date from naming one day."""
    if written is None:
        return _("The game has no `date`.")
    days = [day.isoformat() for day in readings(written)]
    if len(days) > 1:
        return _("The date {date} has several readings: {days}.", date=quoted(written), days=listing(days))
    return None if days else _("{date} cannot be read as a date.", date=quoted(written))


def how_to_write_a_date() -> str:
    return _("Write the year, the month and the day, as in 2026-03-14.")


def _strangers(outcome: Outcome, people: People, roster: Roster) -> Iterator[Problem]:
    assert outcome.review and outcome.lines
    line = outcome.lines.get(("players",))
    for name in (name for name in outcome.review.game.players if not people.listed_as(name)):
        said = _("The roster lacks {name}, who counts under that name.", name=quoted(name))
        meant = nearest(name, (known for player, others in roster.items() for known in (player, *others)))
        advice = _("Did you mean {word}?", word=quoted(meant)) if meant else _("Add them to it.")
        yield Problem(rule="not-in-roster", severity="warning", message=f"{said} {advice}", line=line, player=name)
