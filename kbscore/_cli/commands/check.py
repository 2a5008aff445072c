"""`kbscore check`."""

from typing import Annotated

from typer import Argument

from kbscore._cli.console import Exit
from kbscore._cli.parameters import (
    ACTIONS_HELP,
    AnyOrder,
    Encoding,
    File,
    Placed,
    Player,
    RulingFormat,
    Terrain,
    Tiles,
    Turn,
)
from kbscore._cli.ruling import Plea, hear
from kbscore._language.translate import N_

SUMMARY = N_("Rule on a disputed move or a whole turn.")
DETAILS = N_(
    "The actions go on from where the file ends. They continue its last turn if --player names that turn's player, "
    "or if neither --player nor --terrain is given. Otherwise they start a new turn."
)
EXAMPLES = (
    "kbscore check examples/dispute.yaml --player blue --terrain desert C19",
    "kbscore check examples/dispute.yaml --player blue --terrain desert --placed A19",
    "kbscore check examples/dispute.yaml --player blue --terrain desert --placed --any-order B18 C18",
)


def run(
    file: File,
    actions: Annotated[list[str], Argument(metavar="ACTION...", help=ACTIONS_HELP)],
    player: Player = None,
    terrain: Terrain = None,
    tiles: Tiles = None,
    placed: Placed = False,
    any_order: AnyOrder = False,
    turn: Turn = None,
    encoding: Encoding = None,
    format: RulingFormat = "text",
) -> Exit:
    return hear(Plea(file, actions, player, terrain, tiles, placed, turn, any_order, encoding=encoding), format)
