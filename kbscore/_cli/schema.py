"""`kbscore schema`."""

from typing import Annotated, Literal

from typer import Argument, Option

from .._files.schema_files import schema_text
from .._language.translate import N_
from .console import Exit
from .delivery import Delivery

SUMMARY = N_("Print the JSON Schema of game files.")
DETAILS = N_("An editor can use it for completion. `output` is the schema of what --format json prints.")
EXAMPLES = ("kbscore schema --output game.schema.json", "kbscore schema output")


def run(
    name: Annotated[Literal["game", "output"], Argument(metavar="NAME", help=N_("Which schema."))] = "game",
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE", help=N_("Write to this file, as UTF-8."))
    ] = None,
) -> Exit:
    delivery = Delivery(output, "json", ["json"])
    delivery.say(schema_text(name).rstrip("\n"))
    delivery.finish()
    return Exit.FINE
