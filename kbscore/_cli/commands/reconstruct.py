"""`kbscore reconstruct`."""

from typing import Annotated

from typer import Argument, Option

from kbscore._cli import parameters
from kbscore._cli.console import Exit
from kbscore._files.read.rules import read_rules
from kbscore._language import vocabulary
from kbscore._language.translate import N_

SUMMARY = N_("Work out the turns between snapshots of a table, and rule on them.")
DETAILS = N_(
    "Take a snapshot about once a round. The verdict is legal if some legal turns lead from each snapshot to the "
    "next, and illegal if no card, order or tile explains a change."
)
EXAMPLES = (
    "kbscore reconstruct examples/before.yaml examples/after.yaml",
    "kbscore reconstruct examples/rounds --from-start --output log.yaml",
)


def run(
    snapshots: Annotated[
        list[str],
        Argument(metavar="SNAPSHOT...", help=N_("Game files or photos in order, a folder of them, or one video.")),
    ],
    from_start: Annotated[
        bool, Option("--from-start", help=N_("The game began on an empty board, before the first snapshot."))
    ] = False,
    player: Annotated[str | None, Option("--player", metavar="NAME", help=N_("Who had the first turn."))] = None,
    terrain: Annotated[
        str | None, Option("--terrain", metavar="CARD", help=N_("The terrain card of the first turn."))
    ] = None,
    mid_turn: Annotated[bool, Option("--mid-turn", help=N_("The last turn may be unfinished."))] = False,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FILE", help=N_("Write the log, if it is legal. No file is overwritten.")),
    ] = None,
    keep_going: Annotated[
        bool, Option("--keep-going", help=N_("Record an illegal turn as one that the table let stand, and go on."))
    ] = False,
    players: Annotated[
        str | None,
        Option("--players", metavar="A,B", help=N_("For photos: the players in turn order, each as Name (blue).")),
    ] = None,
    cards: parameters.Cards = None,
    tasks: parameters.Tasks = None,
    rule: parameters.Rule = None,
    encoding: parameters.Encoding = None,
    format: parameters.RulingFormat = "text",
) -> Exit:
    from kbscore._cli.reconstruction import carry_out
    from kbscore._snapshots.load import SetUp
    from kbscore._snapshots.series import Request

    set_up = SetUp(
        players=None if players is None else parameters.players(players),
        cards=parameters.words(cards, vocabulary.CARDS),
        tasks=parameters.words(tasks, vocabulary.TASKS),
        rules=read_rules(rule),
        encoding=encoding,
    )
    return carry_out(snapshots, set_up, Request(from_start, player, terrain, mid_turn, keep_going), output, format)
