"""`kbscore moves`."""

from typing import Annotated

from typer import Argument, Option

from kbscore._cli import parameters
from kbscore._cli.console import Exit
from kbscore._cli.ruling import Plea, hear
from kbscore._language.translate import N_

from . import check

SUMMARY = N_("List everything that a player may do next.")
DETAILS = check.DETAILS
EXAMPLES = ("kbscore moves examples/dispute.yaml --player orange --terrain grass",)


def run(
    file: parameters.File,
    actions: Annotated[list[str] | None, Argument(metavar="ACTION...", help=parameters.ACTIONS_HELP)] = None,
    player: parameters.Player = None,
    terrain: parameters.Terrain = None,
    tiles: parameters.Tiles = None,
    placed: parameters.Placed = False,
    any_order: parameters.AnyOrder = False,
    turn: parameters.Turn = None,
    gold: Annotated[bool, Option("--gold", help=N_("Say what each move would add to the player's total."))] = False,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    return hear(
        Plea(file, actions or [], player, terrain, tiles, placed, turn, any_order, True, gold, encoding), format
    )
