"""`kbscore check`."""

from typing import Annotated

from typer import Argument

from kbscore._cli import parameters
from kbscore._cli.console import Exit
from kbscore._cli.ruling import Query, answer_query
from kbscore._cli.verdict import print_answer
from kbscore._files.read.rules import read_rules
from kbscore._language.translate import N_

SUMMARY = N_("Say whether a move or a whole turn is legal.")
DETAILS = N_(
    "The actions are played from where the file ends. They continue the file's last turn if --player names that "
    "turn's player, or if you give neither --player nor --terrain. Otherwise they start a new turn."
)
EXAMPLES = (
    "kbscore check examples/dispute.yaml --player blue --terrain desert C19",
    "kbscore check examples/dispute.yaml --player blue --terrain desert --placed A19",
    "kbscore check examples/dispute.yaml --player blue --terrain desert --placed --any-order B18 C18",
    "kbscore check examples/table.jpg --player blue --terrain desert --placed H20",
)


def run(
    file: parameters.FileOrPhoto,
    actions: Annotated[list[str], Argument(metavar="ACTION...", help=parameters.ACTIONS_HELP)],
    player: parameters.Player = None,
    terrain: parameters.Terrain = None,
    tiles: parameters.Tiles = None,
    placed: parameters.Placed = False,
    any_order: parameters.AnyOrder = False,
    turn: parameters.Turn = None,
    rule: parameters.Rule = None,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    query = Query(
        file,
        actions,
        player=player,
        terrain=terrain,
        tiles=tiles,
        placed=placed,
        any_order=any_order,
        turn=turn,
        encoding=encoding,
        rules=read_rules(rule),
    )
    return print_answer(query, answer_query(query), format)
