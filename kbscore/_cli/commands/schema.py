"""`kbscore schema`."""

from typing import Annotated, Literal

from typer import Argument, Option

from kbscore._cli.console import Exit
from kbscore._cli.output import Report
from kbscore._files.schema.export import schema_text
from kbscore._language.translate import N_

SUMMARY = N_("Print the JSON Schema of game files.")
DETAILS = N_("A text editor can use it to complete keys. The schema `output` describes what --format json prints.")
EXAMPLES = ("kbscore schema --output game.schema.json", "kbscore schema output")


def run(
    name: Annotated[
        Literal["game", "output"], Argument(metavar="[game|output]", help=N_("Which schema. The default is game."))
    ] = "game",
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help=N_("Write to this file, as UTF-8."))
    ] = None,
) -> Exit:
    report = Report(output, "json", ["json"])
    report.add(schema_text(name).rstrip("\n"))
    report.save()
    return Exit.FINE
