"""`kbscore score`."""

from collections.abc import Iterable
from typing import Annotated

from typer import Option

from kbscore._cli import console
from kbscore._cli.batch import Job, examine
from kbscore._cli.console import EXITS, Exit
from kbscore._cli.output import Delivery
from kbscore._cli.parameters import SHEET_FORMATS, Encoding, KeepGoing, Output, Paths, SheetFormat, Turn
from kbscore._core.score.review import Review
from kbscore._files.discovery import discover
from kbscore._language.text import inert
from kbscore._language.translate import N_, _
from kbscore._reports.outcome import Outcome

SUMMARY = N_("Count every player's gold, per card and per castle.")
DETAILS = N_("A log is replayed first. A game that is not over is scored as if it ended now.")
EXAMPLES = ("kbscore score examples/finished.yaml", "kbscore score examples/finished.yaml --explain")


def run(
    paths: Paths,
    explain: Annotated[bool, Option("--explain", help=N_("Give the reason for every coin."))] = False,
    all_cards: Annotated[bool, Option("--all-cards", help=N_("Also show what the other cards would pay."))] = False,
    keep_going: KeepGoing = False,
    turn: Turn = None,
    encoding: Encoding = None,
    format: SheetFormat = None,
    output: Output = None,
) -> Exit:
    delivery = Delivery(output, format, SHEET_FORMATS, paths)
    files = list(discover(paths, but=[delivery.path]))
    outcomes = (examine(found, Job(keep_going, to_score=True, turn=turn, encoding=encoding)) for found in files)
    worst = _deliver(outcomes, delivery, explain=explain, all_cards=all_cards, several=len(files) > 1)
    delivery.finish()
    return worst


def _deliver(outcomes: Iterable[Outcome], delivery: Delivery, *, explain: bool, all_cards: bool, several: bool) -> Exit:
    format = delivery.format
    if format == "json":
        from kbscore._reports.documents import file_entry, score_entry

        entries = [file_entry(o) | score_entry(o.scored, all_cards=all_cards, explained=explain) for o in outcomes]
        delivery.say(console.as_json({"files": entries}))
        return max((EXITS[entry["status"]] for entry in entries), default=Exit.FINE)
    if format == "csv":
        if explain:
            console.err(_("CSV has no place for --explain. The other formats do."))
        return _csv(outcomes, delivery, all_cards)
    worst, gap = Exit.FINE, ""
    for outcome in outcomes:
        worst = max(worst, EXITS[outcome.status])
        if outcome.scored:
            label = f"{inert(outcome.path)}\n" if format == "table" and several else ""
            delivery.say(gap + label + _sheet(outcome.path, outcome.scored, format, explain, all_cards))
            gap = "\n"
        console.report(outcome.path, outcome.problems)
    return worst


def _csv(outcomes: Iterable[Outcome], delivery: Delivery, all_cards: bool) -> Exit:
    from kbscore._reports import spreadsheet

    worst, rows = Exit.FINE, list[dict[str, object]]()
    for outcome in outcomes:
        worst = max(worst, EXITS[outcome.status])
        if outcome.scored:
            rows += spreadsheet.score_rows(outcome.path, outcome.scored, all_cards=all_cards)
        console.report(outcome.path, outcome.problems)
    if rows or not delivery.path:
        delivery.say(spreadsheet.score_table(rows))
    return worst


def _sheet(path: str, review: Review, format: str, explain: bool, all_cards: bool) -> str:
    if format == "markdown":
        from kbscore._reports import markdown

        return markdown.score_sheet(path, review, all_cards=all_cards, explained=explain)
    from kbscore._reports import table

    sheet = table.score_sheet(review, all_cards=all_cards)
    return f"{sheet}\n\n{table.explanation(review)}" if explain else sheet
