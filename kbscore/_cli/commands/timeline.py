"""`kbscore timeline`."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option

from kbscore._cli import console
from kbscore._cli.batch import Job, examine
from kbscore._cli.console import EXITS, Exit
from kbscore._cli.output import Delivery
from kbscore._cli.parameters import SHEET_FORMATS, Encoding, File, KeepGoing, SheetFormat
from kbscore._core.game.record import Record
from kbscore._core.score.timeline import Milestone, timeline
from kbscore._files.discovery import Found
from kbscore._files.errors import input_problem
from kbscore._language.text import abridged
from kbscore._language.translate import N_, _
from kbscore._pictures.chart import timeline_chart
from kbscore._reports import documents, markdown, spreadsheet, table

SUMMARY = N_("Follow every player's gold through a log, turn by turn.")
DETAILS = N_("Each total is as if the game had ended after that turn.")
EXAMPLES = ("kbscore timeline examples/game.yaml", "kbscore timeline examples/game.yaml --output gold.svg")


def run(
    file: File,
    keep_going: KeepGoing = False,
    encoding: Encoding = None,
    format: SheetFormat = None,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help=N_("Write to this file. A name that ends in .svg gets a chart.")),
    ] = None,
) -> Exit:
    delivery = Delivery(output, format, (*SHEET_FORMATS, "svg"), [file])
    _path, status, problems, reviewed, _lines = examine(Found(file), Job(keep_going, to_score=True, encoding=encoding))
    if reviewed and not reviewed.game.turns:
        message = _("A timeline follows `turns`, and this file has none. `kbscore score` gives its totals.")
        status, problems = "unusable", [input_problem(None, message)]
    milestones = list(timeline(reviewed)) if reviewed else []
    if delivery.format == "json":
        players = reviewed.game.players if reviewed else ()
        delivery.say(console.as_json(documents.timeline(milestones, players, problems)))
    else:
        if reviewed and milestones:
            delivery.say(_drawn(reviewed.game, milestones, delivery.format))
        console.report(file, problems)
    delivery.finish()
    return EXITS[status]


def _drawn(game: Record, milestones: Sequence[Milestone], format: str) -> str:
    if format == "svg":
        return timeline_chart(game, milestones)
    rows = [(turn, abridged(game.players[player]), *totals) for turn, player, totals in milestones]
    if format == "csv":
        return spreadsheet.figures(("turn", "player", *game.players), rows)
    draw = markdown.table if format == "markdown" else table.figures
    return draw([_("Turn"), _("Player"), *game.players], [list(map(str, row)) for row in rows], names=2)
