"""`kbscore score`."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option

from kbscore._cli import console
from kbscore._cli.batch import Job, examine, exit_status
from kbscore._cli.console import Exit
from kbscore._cli.output import Report
from kbscore._cli.parameters import SHEET_FORMATS, Encoding, KeepGoing, Output, Paths, Rule, SheetFormat, Turn
from kbscore._core.validation.assessment import Assessment
from kbscore._files.discovery import discover
from kbscore._files.read.rules import read_rules
from kbscore._language.text import inert
from kbscore._language.translate import N_, _
from kbscore._reports import documents, markdown, spreadsheet, table
from kbscore._reports.outcome import Outcome

SUMMARY = N_("Count every player's gold, per card and per castle.")
DETAILS = N_("If the file has turns, they are checked first. A game that is not over is scored as if it ended now.")
EXAMPLES = ("kbscore score examples/finished.yaml", "kbscore score examples/finished.yaml --explain")


def run(
    paths: Paths,
    explain: Annotated[bool, Option("--explain", help=N_("Give the reason for every coin."))] = False,
    all_cards: Annotated[bool, Option("--all-cards", help=N_("Also show what the other cards would pay."))] = False,
    keep_going: KeepGoing = False,
    turn: Turn = None,
    rule: Rule = None,
    encoding: Encoding = None,
    format: SheetFormat = None,
    output: Output = None,
) -> Exit:
    report = Report(output, format, SHEET_FORMATS, paths)
    job = Job(keep_going, to_score=True, turn=turn, encoding=encoding, rules=read_rules(rule))
    outcomes = [examine(found, job) for found in discover(paths, but=[report.path])]
    if report.format == "json":
        entries = [
            documents.file_entry(outcome)
            | documents.score_entry(outcome.scored, all_cards=all_cards, explained=explain)
            for outcome in outcomes
        ]
        report.add(console.as_json({"files": entries}))
    elif report.format == "csv":
        if explain:
            console.err(_("--explain is ignored for CSV. Choose another format to see the reasons."))
        _add_csv(report, outcomes, all_cards=all_cards)
    else:
        _add_sheets(report, outcomes, all_cards=all_cards, explain=explain)
    report.save()
    return exit_status(outcomes)


def _add_csv(report: Report, outcomes: Sequence[Outcome], *, all_cards: bool) -> None:
    rows: list[dict[str, object]] = []
    for outcome in outcomes:
        if outcome.scored:
            rows += spreadsheet.score_rows(outcome.path, outcome.scored, all_cards=all_cards)
        console.report(outcome.path, outcome.problems)
    if rows or not report.path:  # Headings alone are not worth replacing an existing file with.
        report.add(spreadsheet.score_table(rows))


def _add_sheets(report: Report, outcomes: Sequence[Outcome], *, all_cards: bool, explain: bool) -> None:
    separator = ""
    for outcome in outcomes:
        if outcome.scored:
            if report.format == "markdown":
                sheet = markdown.score_sheet(outcome.path, outcome.scored, all_cards=all_cards, explained=explain)
            else:
                label = f"{inert(outcome.path)}\n" if len(outcomes) > 1 else ""
                sheet = label + _plain_sheet(outcome.scored, all_cards=all_cards, explain=explain)
            report.add(separator + sheet)
            separator = "\n"
        console.report(outcome.path, outcome.problems)


def _plain_sheet(assessment: Assessment, *, all_cards: bool, explain: bool) -> str:
    sheet = table.score_sheet(assessment, all_cards=all_cards)
    return f"{sheet}\n\n{table.explanation(assessment)}" if explain else sheet
