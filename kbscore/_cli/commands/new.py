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
DETAILS = N_("Without options, it has the set-up of the rulebook's first game. An existing file is never overwritten.")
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
        str,
        Option(
            "--players",
            metavar="A,B|N",
            help=N_("The names in turn order, or the number of players. The default is 4."),
        ),
    ] = "4",
    random: Annotated[bool, Option("--random", help=N_("Draw four sections and three cards at random."))] = False,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help=N_("Draw at random, with the same result for the same number."))
    ] = None,
    sets: parameters.Sets = None,
    rule: parameters.Rule = None,
    title: parameters.Title = None,
    date: parameters.Date = None,
) -> Exit:
    boxes = parameters.expansions(sets)
    chance = Random(seed) if random or seed is not None else None
    chosen = Choices(
        sections=words(sections, vocabulary.SECTIONS),
        rotated=words(rotated, vocabulary.SECTIONS),
        cards=words(cards, vocabulary.CARDS),
        tasks=words(tasks, vocabulary.TASKS),
        players=parameters.players(players),
        rules=rule,
    )
    game = parameters.with_title_and_date(set_up(chosen, boxes, chance), title, date)
    if file is None or file == STANDARD_INPUT:
        console.write_utf8()
        console.out(template(game, boxes).rstrip("\n"))
        return Exit.FINE
    text = write_game(game, json_format=True) if file.lower().endswith(".json") else template(game, boxes)
    console.write(file, text.encode(), overwrite=False)
    console.out(inert(_("Wrote {path}. Fill it in, or paint it with `kbscore edit {path}`.", path=file)))
    return Exit.FINE
