"""`kbscore standings`."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, Literal

from typer import Option, TyperException

from kbscore._cli import console
from kbscore._cli.batch import Job, examine
from kbscore._cli.console import EXITS, Exit
from kbscore._cli.output import Delivery
from kbscore._cli.parameters import FORMAT_HELP, SHEET_FORMATS, Encoding, Output, Paths
from kbscore._files.discovery import discover, distinct
from kbscore._files.errors import InputError
from kbscore._files.read.roster import read_roster
from kbscore._language.dates import day_of
from kbscore._language.names import listing
from kbscore._language.text import inert
from kbscore._language.translate import N_, _, ngettext
from kbscore._league.admission import Admission, Period, how_to_write_a_date, why_unclear
from kbscore._league.people import same_spelling
from kbscore._league.season import Season
from kbscore._league.tables import Table, tables
from kbscore._reports import markdown, spreadsheet, table
from kbscore._reports.documents import file_entry
from kbscore._reports.problems import problem_line

SUMMARY = N_("Add the legal, finished games up into a league table.")
DETAILS = N_("Players are ordered by wins and then by mean gold. A shared win counts for each.")
EXAMPLES = (
    "kbscore standings examples/league",
    "kbscore standings examples/league --since 2026-01-01 --rating --head-to-head",
    "kbscore standings examples/league --output league.html",
)


def run(
    paths: Paths,
    roster: Annotated[
        str | None, Option("--roster", metavar="FILE", help=N_("A file that gives each player's other names."))
    ] = None,
    since: Annotated[str | None, Option("--since", metavar="DATE", help=N_("Count games from this day on."))] = None,
    until: Annotated[str | None, Option("--until", metavar="DATE", help=N_("Count games up to this day."))] = None,
    rating: Annotated[bool, Option("--rating", help=N_("Add ratings, which allow for who played whom."))] = False,
    head_to_head: Annotated[bool, Option("--head-to-head", help=N_("Add each pair's record."))] = False,
    by_card: Annotated[bool, Option("--by-card", help=N_("Add each player's mean gold from each card."))] = False,
    encoding: Encoding = None,
    format: Annotated[
        Literal["table", "markdown", "csv", "json", "html"] | None,
        Option("--format", help=FORMAT_HELP),
    ] = None,
    output: Output = None,
) -> Exit:
    period = Period(_day("--since", since), _day("--until", until))
    if period.since and period.until and period.since > period.until:
        raise TyperException(_("--since comes after --until, so no game can count. Swap them."))
    delivery = Delivery(output, format, (*SHEET_FORMATS, "html"), [*paths, roster])
    try:
        names = None if roster is None else read_roster(roster, same_spelling, encoding)
    except InputError as error:
        console.report(roster or "", error.problems)
        return Exit.UNUSABLE
    whole = delivery.format == "html"
    files = distinct(discover(paths, but=[delivery.path, roster]))
    outcomes = [examine(found, Job(to_score=True, encoding=encoding)) for found in files]
    admitted = Admission(outcomes, period, names, in_order=rating or whole)
    season = admitted.season
    shown = list(tables(season, rating=rating or whole, head_to_head=head_to_head or whole, by_card=by_card or whole))
    if delivery.format != "json":
        for remark in _remarks(admitted):
            console.err(inert(remark))
    delivery.say(_written(delivery.format, admitted, shown))
    delivery.finish(usable=any(outcome.review for outcome in outcomes))
    return max((EXITS[outcome.status] for outcome in outcomes), default=Exit.FINE)


def _day(option: str, written: str | None) -> date | None:
    if written is not None and (why := why_unclear(written)):
        raise TyperException(f"{option}: {why} {how_to_write_a_date()}")
    return day_of(written)


def _remarks(admitted: Admission) -> Iterator[str]:
    for entry in admitted.entries:
        if entry.counted:
            yield from (problem_line(entry.outcome.path, problem) for problem in entry.worth_a_look)
        elif entry.left_out:
            yield entry.left_out
    yield from _twins(admitted.season)
    people = admitted.season.people
    for names in people.lookalikes():
        yield _("{names} count as different players. If they are one, use one spelling.", names=listing(names))
    for names in people.kept_apart:
        yield _("{names} count as different players, because such names share a game.", names=listing(names))


def _twins(season: Season) -> Iterator[str]:
    seen: dict[object, str] = {}
    for path, review in season.matches:
        first = seen.setdefault(tuple(review.replay.position.settlements), path)
        if first != path and not review.game.totals_only:
            yield _("{path} ends on the same table as {other}. Both are counted.", path=path, other=first)


def _written(format: str, admitted: Admission, shown: Sequence[Table]) -> str:
    if format == "json":
        rows = {one.id: [dict(zip(one.keys, row, strict=True)) for row in one.rows] for one in shown}
        files = [file_entry(entry.outcome) | {"counted": entry.counted} for entry in admitted.entries]
        return console.as_json(rows | {"files": files})
    if format == "csv":
        return "\n\n".join(spreadsheet.figures(("player", *one.keys[1:]), one.rows) for one in shown)
    games = len(admitted.season.matches)
    left = len(admitted.entries) - games
    tally = ngettext("{n} game counted, {left} left out.", "{n} games counted, {left} left out.", games, left=left)
    if format == "html":
        from kbscore._league.page import page

        return page(admitted.season, shown, tally, [entry.notice for entry in admitted.entries if entry.reason])
    draw, mark = (markdown.table, "### ") if format == "markdown" else (table.figures, "")
    parts = []
    for one in (one for one in shown if one.rows):
        parts += [mark + one.title] * (one is not shown[0]) + [draw(one.headings, one.cells(), names=one.names)]
    return "\n\n".join([*parts, tally])
