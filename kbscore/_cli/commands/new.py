"""`kbscore new`."""

from random import Random
from typing import Annotated

from typer import Argument, Option

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.parameters import words
from kbscore._files.read.new_game import Choices, set_up
from kbscore._files.text.load import STANDARD_INPUT
from kbscore._files.write.document import write_game
from kbscore._files.write.template import template
from kbscore._language import vocabulary
from kbscore._language.text import inert
from kbscore._language.translate import N_, _

SUMMARY = N_("Write a commented game file to fill in.")
DETAILS = N_("Without options it holds the rulebook's first game. An existing file is never overwritten.")
EXAMPLES = (
    "kbscore new tonight.yaml --random",
    "kbscore new --sections barn,harbor,tower,oracle --rotated tower --players 3",
)


def run(
    file: Annotated[
        str | None, Argument(metavar="FILE", help=N_("The file to create. Without one, the text is printed."))
    ] = None,
    sections: parameters.Sections = None,
    rotated: parameters.Rotated = None,
    cards: parameters.Cards = None,
    tasks: parameters.Tasks = None,
    players: Annotated[
        str, Option("--players", metavar="A,B|N", help=N_("Names in turn order, or how many. The default is 4."))
    ] = "4",
    random: Annotated[bool, Option("--random", help=N_("Draw four sections and three cards."))] = False,
    seed: Annotated[int | None, Option("--seed", metavar="N", help=N_("Draw the same ones every time."))] = None,
    sets: parameters.Sets = None,
) -> Exit:
    boxes, chance = parameters.expansions(sets), Random(seed) if random or seed is not None else None
    seated = parameters.players(players)
    chosen = Choices(
        words(sections, vocabulary.SECTIONS),
        words(rotated, vocabulary.SECTIONS),
        words(cards, vocabulary.CARDS),
        words(tasks, vocabulary.TASKS),
        seated,
    )
    game = set_up(chosen, boxes, chance)
    if file is None or file == STANDARD_INPUT:
        console.write_utf8()
        console.out(template(game, boxes).rstrip("\n"))
        return Exit.FINE
    text = write_game(game, json_format=True) if file.lower().endswith(".json") else template(game, boxes)
    console.write(file, text.encode(), overwrite=False)
    console.out(inert(_("Wrote {path}. Fill it in, or paint it with `kbscore edit {path}`.", path=file)))
    return Exit.FINE
