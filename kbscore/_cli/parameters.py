"""The arguments and options that several commands share."""

from typing import Annotated, Literal

from typer import Argument, Option

from .._language.translate import N_

FORMAT_HELP = N_("How to print the result.")

Paths = Annotated[
    list[str], Argument(metavar="PATH...", help=N_("Game files, folders of them, or - for standard input."))
]
File = Annotated[str, Argument(metavar="FILE", help=N_("A game file, or - for standard input."))]
KeepGoing = Annotated[bool, Option("--keep-going", help=N_("Go on past a broken rule, and report every one."))]
SheetFormat = Annotated[
    Literal["table", "markdown", "csv", "json"], Option("--format", metavar="FORMAT", help=FORMAT_HELP)
]

ACTIONS_HELP = N_("Actions such as D5, farm C4, paddock F3 H3 or redraw forest.")
Player = Annotated[str | None, Option("--player", metavar="NAME", help=N_("Whose turn it is."))]
Terrain = Annotated[str | None, Option("--terrain", metavar="TERRAIN", help=N_("The terrain card of a new turn."))]
Tiles = Annotated[
    list[str] | None,
    Option(
        "--tiles",
        metavar="TILES",
        help=N_("The player's tiles, such as farm,paddock or none, in place of their entry in the file's `tiles`."),
    ),
]
Placed = Annotated[
    bool, Option("--placed", help=N_("The actions already stand on the board: take them back, then judge them."))
]
RulingFormat = Annotated[Literal["text", "json"], Option("--format", metavar="FORMAT", help=FORMAT_HELP)]
