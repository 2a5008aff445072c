"""The arguments and options that several commands share."""

import re
from typing import Annotated, Literal

from typer import Argument, Option, TyperException

from kbscore._core.game.record import Record
from kbscore._core.sets import REFEREED_EXPANSIONS
from kbscore._files.read.notation import unknown_word
from kbscore._files.schema.lists import split_players
from kbscore._files.text.encodings import is_encoding, unknown_encoding
from kbscore._language.dates import day_of
from kbscore._language.text import escaped
from kbscore._language.translate import N_, _
from kbscore._language.vocabulary import EXPANSIONS, Vocabulary
from kbscore._league.counting import unclear_date

from . import console

FORMAT_HELP = N_("How to print the result. The first choice is the default.")

Paths = Annotated[
    list[str], Argument(metavar="PATH...", help=N_("Game files, folders of them, or - for standard input."))
]
File = Annotated[str, Argument(metavar="FILE", help=N_("A game file, or - for standard input."))]
FileOrPhoto = Annotated[
    str, Argument(metavar="FILE", help=N_("A game file, a photo of the table, or - for standard input."))
]


def _known_encoding(name: str | None) -> str | None:
    if name is not None and not is_encoding(name):
        raise TyperException(str(unknown_encoding(name)))
    return name


Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        callback=_known_encoding,
        help=N_("The encoding of files that are not Unicode, such as windows-1251."),
    ),
]
Rule = Annotated[
    list[str] | None,
    Option(
        "--rule",
        metavar="NAME=SETTING",
        help=N_("A setting such as duplicate_tiles=each, for games that do not state it. May be repeated."),
    ),
]
KeepGoing = Annotated[bool, Option("--keep-going", help=N_("Continue after a broken rule, and report all of them."))]
SheetFormat = Annotated[Literal["table", "markdown", "csv", "json"] | None, Option("--format", help=FORMAT_HELP)]
SHEET_FORMATS = ("table", "markdown", "csv", "json")
Output = Annotated[
    str | None, Option("--output", "-o", metavar="FILE", help=N_("Write to this file. Its suffix sets the format."))
]
Turn = Annotated[int | None, Option("--turn", metavar="N", min=0, help=N_("Use the game as it stood after this turn."))]

ACTIONS_HELP = N_("Actions such as D5, farm C4, paddock F3 H3 or redraw forest.")
Player = Annotated[str | None, Option("--player", metavar="NAME", help=N_("Whose turn it is."))]
Terrain = Annotated[str | None, Option("--terrain", metavar="TERRAIN", help=N_("The terrain card of a new turn."))]
Tiles = Annotated[
    list[str] | None,
    Option(
        "--tiles",
        metavar="TILES",
        help=N_("The player's tiles, such as farm,paddock or none. This overrides `tiles` in the file."),
    ),
]
Placed = Annotated[
    bool, Option("--placed", help=N_("The pieces are already in the file. Take them back, then judge the actions."))
]
AnyOrder = Annotated[bool, Option("--any-order", help=N_("Accept the actions if they are legal in any one order."))]
RulingFormat = Annotated[Literal["text", "json"], Option("--format", help=FORMAT_HELP)]

Sections = Annotated[
    str | None,
    Option(
        "--sections", metavar="A,B,C,D", help=N_("The sections: top left, top right, bottom left and bottom right.")
    ),
]
Rotated = Annotated[str | None, Option("--rotated", metavar="A,B", help=N_("The sections that lie upside down."))]
Cards = Annotated[str | None, Option("--cards", metavar="A,B,C", help=N_("The three objective cards."))]
Tasks = Annotated[str | None, Option("--tasks", metavar="A,B", help=N_("The tasks, in a game with Crossroads."))]
Title = Annotated[str | None, Option("--title", metavar="TEXT", help=N_("A name for the game."))]
Date = Annotated[str | None, Option("--date", metavar="DATE", help=N_("When the game was played, as in 2026-03-14."))]
Sets = Annotated[
    str | None,
    Option(
        "--sets",
        metavar="A,B",
        help=N_("Expansions to include: {expansions}. `all` means the four whose moves are refereed."),
    ),
]


def words(listed: str | None, known: Vocabulary) -> list[str] | None:
    """Split an option's value into names. A known name of several words stays together."""
    return None if listed is None else known.grouped(re.findall(r"[^\s,;]+", listed))


def expansions(listed: str | None) -> list[str]:
    named = words(listed, EXPANSIONS) or []
    if named == ["all"]:
        return list(REFEREED_EXPANSIONS)
    for word in named:
        if not EXPANSIONS.find(word) and word != "base":
            raise TyperException(" ".join(map(str, unknown_word(word, EXPANSIONS))))
    return [box for box in EXPANSIONS.ids if box in map(EXPANSIONS.find, named)]


def with_title_and_date(game: Record, title: str | None, date: str | None) -> Record:
    """A date may be any text, as in a file. One that the standings could not use gets a warning."""
    title, date = _one_line(title), _one_line(date)
    if date and not day_of(date):
        console.report("--date", [unclear_date(date)])
    return game._replace(title=title, date=date)


def _one_line(text: str | None) -> str | None:
    return escaped(" ".join((text or "").split())) or None


def players(listed: str) -> list[str] | int:
    """The names that --players gives, or the number of players."""
    if listed in ("2", "3", "4", "5"):
        return int(listed)
    names = split_players(listed)
    if len(names) < 2:
        raise TyperException(_("--players takes a number from 2 to 5, or names with commas between them."))
    return names
