"""`kbscore timeline`."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option

from kbscore._cli import console
from kbscore._cli.batch import Job, examine, exit_status
from kbscore._cli.console import Exit
from kbscore._cli.output import Report
from kbscore._cli.parameters import SHEET_FORMATS, Encoding, File, KeepGoing, Rule, SheetFormat
from kbscore._core.game.record import Record
from kbscore._core.review.timeline import Milestone, timeline
from kbscore._files.discovery import Found
from kbscore._files.errors import input_problem
from kbscore._files.read.rules import read_rules
from kbscore._language.sentences.sheet import figure
from kbscore._language.text import abridged
from kbscore._language.translate import N_, _
from kbscore._pictures.chart import timeline_chart
from kbscore._reports import documents, markdown, spreadsheet, table
from kbscore._reports.outcome import Outcome

SUMMARY = N_("Show every player's gold after each turn.")
DETAILS = N_("Each total is counted as if the game had ended after that turn.")
EXAMPLES = ("kbscore timeline examples/game.yaml", "kbscore timeline examples/game.yaml --output gold.svg")


def run(
    file: File,
    keep_going: KeepGoing = False,
    rule: Rule = None,
    encoding: Encoding = None,
    format: SheetFormat = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help=N_("Write to this file. A name that ends in .svg gets a chart.")),
    ] = None,
) -> Exit:
    report = Report(output, format, (*SHEET_FORMATS, "svg"), [file])
    outcome = examine(Found(file), Job(keep_going, to_score=True, encoding=encoding, rules=read_rules(rule)))
    if outcome.assessment and not outcome.assessment.game.turns:
        message = _("A timeline needs `turns`, and this file has none. `kbscore score` gives its totals.")
        outcome = Outcome(file, "unusable", [input_problem(None, message)])
    assessed, problems = outcome.assessment, outcome.problems
    milestones = list(timeline(assessed)) if assessed else []
    if report.format == "json":
        players = assessed.game.players if assessed else ()
        report.add(console.as_json(documents.timeline(milestones, players, problems)))
    else:
        known = [milestone for milestone in milestones if milestone.is_known]
        shown = known if report.format == "svg" else milestones
        if assessed and shown:
            report.add(_formatted(assessed.game, shown, report.format))
        if known and known != milestones:
            gap = _(
                "The totals before turn {turn} are unknown, because the turns were worked out from snapshots.",
                turn=known[0].turn,
            )
            console.err(gap)
        console.report(file, problems)
    report.save()
    return exit_status([outcome])


def _formatted(game: Record, milestones: Sequence[Milestone], format: str) -> str:
    if format == "svg":
        return timeline_chart(game, milestones)
    names = list(map(abridged, game.players))
    if format == "csv":
        rows = [(turn, names[player], *totals) for turn, player, totals in milestones]
        return spreadsheet.figures(("turn", "player", *game.players), rows)
    draw = markdown.table if format == "markdown" else table.figures
    cells = [[str(turn), names[player], *map(figure, totals)] for turn, player, totals in milestones]
    return draw([_("Turn"), _("Player"), *game.players], cells, names=2)
