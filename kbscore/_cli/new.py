"""`kbscore new`."""

import json
from random import Random
from typing import Annotated

from typer import Argument, Option

from .._core.board import FIRST_GAME_SECTIONS
from .._core.game import CARDS_IN_PLAY, COLOURS
from .._core.scoring import CARDS, FIRST_GAME_CARDS
from .._core.sections import SECTIONS
from .._files.faults import Unusable
from .._files.reading import read_data
from .._files.source import STANDARD_INPUT
from .._files.template import template
from .._files.writing import write_game
from .._language.names import name_of
from .._language.text import inert
from .._language.translate import N_, _
from . import console, parameters
from .console import Exit, Refusal
from .parameters import words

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
    players: Annotated[
        str, Option("--players", metavar="A,B|N", help=N_("Names in turn order, or how many. The default is 4."))
    ] = "4",
    random: Annotated[bool, Option("--random", help=N_("Draw four sections and three cards."))] = False,
    seed: Annotated[int | None, Option("--seed", metavar="N", help=N_("Draw the same ones every time."))] = None,
) -> Exit:
    drawn_sections, drawn_cards = list(FIRST_GAME_SECTIONS), list(FIRST_GAME_CARDS)
    if random or seed is not None:
        chance = Random(seed)
        drawn_sections = chance.sample(list(SECTIONS), len(FIRST_GAME_SECTIONS))
        drawn_cards = chance.sample(list(CARDS), CARDS_IN_PLAY)
    seated = parameters.players(players)
    document = {
        "board": {"sections": words(sections) if sections else drawn_sections, "rotated": words(rotated)},
        "cards": words(cards) if cards else drawn_cards,
        "players": [name_of(colour) for colour in COLOURS[:seated]] if isinstance(seated, int) else seated,
    }
    try:
        game = read_data(json.dumps(document).encode()).game
    except Unusable as unusable:
        raise Refusal(*(finding.message for finding in unusable.findings())) from None
    if file is None or file == STANDARD_INPUT:
        console.write_utf8()
        console.out(template(game).rstrip("\n"))
        return Exit.FINE
    text = write_game(game, json_format=True) if file.lower().endswith(".json") else template(game)
    console.write(file, text.encode(), overwrite=False)
    console.out(inert(_("Wrote {path}. Fill it in, or paint it with `kbscore edit {path}`.", path=file)))
    return Exit.FINE
