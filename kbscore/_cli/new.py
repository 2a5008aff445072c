"""`kbscore new`."""

import json
import re
from pathlib import Path
from random import Random
from typing import Annotated

from typer import Argument, Option

from .._core.board import FIRST_GAME_SECTIONS
from .._core.game import CARDS_IN_PLAY, COLOURS
from .._core.scoring import CARDS, FIRST_GAME_CARDS
from .._core.sections import SECTIONS
from .._files.atomic import write_atomically
from .._files.faults import Unusable
from .._files.reading import read_data
from .._files.source import STANDARD_INPUT
from .._files.template import template
from .._files.writing import write_game
from .._language.names import name_of
from .._language.text import inert
from .._language.translate import N_, _
from . import console
from .console import Exit, Refusal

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
    sections: Annotated[
        str | None,
        Option("--sections", metavar="A,B,C,D", help=N_("Top left, top right, bottom left and bottom right.")),
    ] = None,
    rotated: Annotated[str, Option("--rotated", metavar="A,B", help=N_("The sections that lie upside down."))] = "",
    cards: Annotated[str | None, Option("--cards", metavar="A,B,C", help=N_("The three objective cards."))] = None,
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
    document = {
        "board": {"sections": _words(sections) if sections else drawn_sections, "rotated": _words(rotated)},
        "cards": _words(cards) if cards else drawn_cards,
        "players": _players(players),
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
    try:
        write_atomically(Path(file), text.encode(), overwrite=False)
    except OSError as error:
        raise console.cannot_write(file, error) from None
    console.out(inert(_("Wrote {path}. Fill it in, or paint it with `kbscore edit {path}`.", path=file)))
    return Exit.FINE


def _words(listed: str) -> list[str]:
    return re.findall(r"[^\s,;]+", listed)


def _players(listed: str) -> list[str]:
    if listed not in ("2", "3", "4", "5"):
        names = listed.split(",") if "," in listed else listed.split()
        if len(names) < 2:
            raise Refusal(_("--players takes a number from 2 to 5, or names with commas between them."))
        return names
    return [name_of(colour) for colour in COLOURS[: int(listed)]]
