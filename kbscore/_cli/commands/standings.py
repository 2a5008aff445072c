"""`kbscore standings`."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal

from typer import Option, TyperException

from kbscore._cli import console
from kbscore._cli.batch import Job, examine, exit_status
from kbscore._cli.console import Exit
from kbscore._cli.output import Report
from kbscore._cli.parameters import FORMAT_HELP, SHEET_FORMATS, Encoding, Output, Paths, Rule
from kbscore._files.discovery import discover, distinct
from kbscore._files.errors import InputError
from kbscore._files.read.roster import read_roster_file
from kbscore._files.read.rules import read_rules
from kbscore._language.dates import day_of
from kbscore._language.text import inert
from kbscore._language.translate import N_, _
from kbscore._league.counting import Entry, Period, count_line, counted_games, enter, unclear_date
from kbscore._league.people import spelling_key
from kbscore._league.points import read_scale
from kbscore._league.season import Season
from kbscore._league.tables import Table, tables
from kbscore._league.warnings import season_warnings, with_roster_warnings
from kbscore._reports import markdown, spreadsheet, table
from kbscore._reports.documents import file_entry
from kbscore._reports.problems import statement, whereabouts

SUMMARY = N_("Make a league table from the legal, finished games.")
DETAILS = N_("Players are ordered by wins and then by mean gold. A shared win counts as a win for each winner.")
EXAMPLES = (
    "kbscore standings examples/league",
    "kbscore standings examples/league --since 2026-01-01 --rating --head-to-head",
    "kbscore standings examples/league --points 5,3,2,1 --title Spring --output league.html",
)


def run(
    paths: Paths,
    roster: Annotated[
        str | None, Option("--roster", metavar="FILE", help=N_("A file that gives each player's other names."))
    ] = None,
    since: Annotated[str | None, Option("--since", metavar="DATE", help=N_("Count games from this day on."))] = None,
    until: Annotated[str | None, Option("--until", metavar="DATE", help=N_("Count games up to this day."))] = None,
    points: Annotated[
        str | None,
        Option("--points", metavar="5,3,2,1", help=N_("Give points for each place, and order the players by them.")),
    ] = None,
    title: Annotated[str | None, Option("--title", metavar="TEXT", help=N_("The title of the page or table."))] = None,
    rating: Annotated[
        bool, Option("--rating", help=N_("Add ratings, which allow for the opponents' strength."))
    ] = False,
    head_to_head: Annotated[
        bool, Option("--head-to-head", help=N_("Add each player's results against each opponent."))
    ] = False,
    by_card: Annotated[bool, Option("--by-card", help=N_("Add each player's mean gold from each card."))] = False,
    rule: Rule = None,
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
    scale = () if points is None else read_scale(points)
    report = Report(output, format, (*SHEET_FORMATS, "html"), [*paths, roster])
    if report.format == "html":  # The page has every table.
        rating = head_to_head = by_card = True
    listed_players = None
    if roster is not None:
        try:
            listed_players, notes = read_roster_file(roster, spelling_key, encoding)
        except InputError as error:
            console.report(roster, error.problems)
            return Exit.UNUSABLE
        console.report(roster, notes)

    files = distinct(discover(paths, but=[report.path, roster]))
    job = Job(to_score=True, encoding=encoding, rules=read_rules(rule))
    outcomes = [examine(found, job) for found in files]
    entries = [enter(outcome, period, order_matters=rating) for outcome in outcomes]
    season = Season(counted_games(entries), listed_players, scale)
    if listed_players is not None:
        entries = with_roster_warnings(entries, season.people, listed_players)

    shown = list(tables(season, rating=rating, head_to_head=head_to_head, by_card=by_card))
    if report.format == "json":
        report.add(_as_json(shown, entries))
    else:
        _print_warnings(entries, season)
        if report.format == "html":
            from kbscore._league.page import page

            report.add(page(season, shown, entries, title))
        elif report.format == "csv":
            report.add("\n\n".join(spreadsheet.figures(("player", *one.keys[1:]), one.rows) for one in shown))
        else:
            report.add(_as_text(shown, entries, title, as_markdown=report.format == "markdown"))
    # If no file could be read, empty standings must not replace an existing file. JSON at least says what went wrong.
    if report.format == "json" or any(outcome.assessment for outcome in outcomes):
        report.save()
    return exit_status(outcomes)


def _day(option: str, written: str | None) -> date | None:
    day = day_of(written)
    if written is not None and day is None:
        raise TyperException(f"{option}: {unclear_date(written).message}")
    return day


def _print_warnings(entries: Sequence[Entry], season: Season) -> None:
    for entry in entries:
        if entry.counted:
            console.report(entry.outcome.path, entry.warnings)
        elif entry.reason:
            place = whereabouts(entry.outcome.path, entry.reason)
            console.err(inert(_("{path}: left out: {reason}", path=place, reason=statement(entry.reason))))
    for warning in season_warnings(season):
        console.err(inert(warning))


def _as_json(shown: Sequence[Table], entries: Sequence[Entry]) -> str:
    document: dict[str, object] = {one.id: one.entries() for one in shown}
    document["files"] = [file_entry(entry.outcome) | {"counted": entry.counted} for entry in entries]
    return console.as_json(document)


def _as_text(shown: Sequence[Table], entries: Sequence[Entry], title: str | None, *, as_markdown: bool) -> str:
    draw = markdown.table if as_markdown else table.figures
    parts = []
    if title:
        parts.append(f"## {markdown.text(title)}" if as_markdown else inert(title))
    for one in shown:
        if not one.rows:
            continue
        if one is not shown[0]:
            parts.append(f"### {one.title}" if as_markdown else one.title)
        if one.places:
            rows = [[place, *row] for place, row in zip(one.place_labels, one.cells(), strict=True)]
            parts += [draw(["#", *one.headings], rows, names=2), one.explanation]
        else:
            parts.append(draw(one.headings, one.grouped_cells(), names=one.name_columns))
    return "\n\n".join([*parts, count_line(entries)])
