"""`kbscore moves`."""

from typing import Annotated

from typer import Argument, Option

from kbscore._cli import parameters
from kbscore._cli.console import Exit
from kbscore._cli.ruling import Query, answer_query
from kbscore._cli.verdict import print_answer
from kbscore._files.read.rules import read_rules
from kbscore._language.translate import N_

from . import check

SUMMARY = N_("List everything that a player may do next.")
DETAILS = check.DETAILS
EXAMPLES = ("kbscore moves examples/dispute.yaml --player orange --terrain grass",)


def run(
    file: parameters.FileOrPhoto,
    actions: Annotated[list[str] | None, Argument(metavar="ACTION...", help=parameters.ACTIONS_HELP)] = None,
    player: parameters.Player = None,
    terrain: parameters.Terrain = None,
    tiles: parameters.Tiles = None,
    placed: parameters.Placed = False,
    any_order: parameters.AnyOrder = False,
    turn: parameters.Turn = None,
    gold: Annotated[
        bool, Option("--gold", help=N_("Show the gold that each move would gain, with the best first."))
    ] = False,
    best: Annotated[
        bool, Option("--best", help=N_("Show the way to end the turn that gains most gold at once."))
    ] = False,
    rule: parameters.Rule = None,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    query = Query(
        file,
        actions or [],
        player=player,
        terrain=terrain,
        tiles=tiles,
        placed=placed,
        any_order=any_order,
        turn=turn,
        list_moves=True,
        gold=gold,
        best=best,
        encoding=encoding,
        rules=read_rules(rule),
    )
    return print_answer(query, answer_query(query), format)
