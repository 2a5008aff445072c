"""`kbscore schema`."""

from typing import Annotated, Literal

from typer import Argument, Option

from kbscore._cli.console import Exit
from kbscore._cli.output import Delivery
from kbscore._files.schema.export import schema_text
from kbscore._language.translate import N_

SUMMARY = N_("Print the JSON Schema of game files.")
DETAILS = N_("An editor can use it for completion. `output` is the schema of what --format json prints.")
EXAMPLES = ("kbscore schema --output game.schema.json", "kbscore schema output")


def run(
    name: Annotated[
        Literal["game", "output"], Argument(metavar="[game|output]", help=N_("Which schema. The default is game."))
    ] = "game",
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help=N_("Write to this file, as UTF-8."))
    ] = None,
) -> Exit:
    delivery = Delivery(output, "json", ["json"])
    delivery.say(schema_text(name).rstrip("\n"))
    delivery.finish()
    return Exit.FINE
