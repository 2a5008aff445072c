"""`kbscore schema`."""

from typing import Annotated, Literal

from typer import Argument

from .._files.schema_files import schema_text
from .._language.translate import N_
from . import console
from .console import Exit

SUMMARY = N_("Print the JSON Schema of game files.")
DETAILS = N_("An editor can use it for completion. `output` is the schema of what --format json prints.")
EXAMPLES = ("kbscore schema > game.schema.json", "kbscore schema output")


def run(
    name: Annotated[Literal["game", "output"], Argument(metavar="NAME", help=N_("Which schema."))] = "game",
) -> Exit:
    console.write_utf8()
    console.out(schema_text(name).rstrip("\n"))
    return Exit.FINE
