"""`kbscore rules`."""

from collections.abc import Iterable
from typing import Annotated, Literal

from typer import Argument, Option, TyperException

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.parameters import FORMAT_HELP
from kbscore._language import rulebook, vocabulary
from kbscore._language.names import name_of
from kbscore._language.sets import ENTRIES
from kbscore._language.text import paragraph, quoted
from kbscore._language.translate import N_, _

SUMMARY = N_("Explain a rule id, card, tile or option.")
DETAILS = N_("It also answers for setup, turn, deck, tiles, end, ties and rulings. Without a name it prints them all.")
EXAMPLES = ("kbscore rules knights", "kbscore rules must-be-adjacent", "kbscore rules ties")


def run(
    name: Annotated[str | None, Argument(metavar="NAME", help=N_("What to explain."))] = None,
    sets: parameters.Sets = None,
    format: Annotated[Literal["text", "json"], Option("--format", help=FORMAT_HELP)] = "text",
) -> Exit:
    chapters = [*rulebook.CHAPTERS, *(rulebook.BOXES[box] for box in parameters.expansions(sets))]
    ids = [id for chapter in chapters for id in chapter.entries] if name is None else _find(name)
    if format == "json":
        console.out_json({"rules": [{"id": id, "text": _(rulebook.TEXTS[id])} for id in ids]})
    elif name is not None:
        console.out(_entries(ids))
    else:
        console.out("\n\n".join(f"{_(chapter.title).upper()}\n\n{_entries(chapter.entries)}" for chapter in chapters))
    return Exit.FINE


def _find(name: str) -> list[str]:
    """An expansion's name stands for all that is in it."""
    found = rulebook.find_entry(name)
    if box := vocabulary.EXPANSIONS.find(name):
        return sorted(rulebook.BOXES[box].entries, key=lambda id: id != found)
    if found:
        return [found]
    meant = vocabulary.nearest(name, rulebook.every_word())
    advice = _("Did you mean {word}?", word=meant) if meant else _("`kbscore rules` lists them all.")
    raise TyperException(f"{_('{word} is not a rule, card or tile.', word=quoted(name))} {advice}")


def _entries(ids: Iterable[str]) -> str:
    return "\n".join(map(_entry, rulebook.without_repeats(ids)))


def _entry(id: str) -> str:
    title = name_of(id) if id in ENTRIES else id
    label = title if title.lower() == id else f"{title} ({id})"
    return f"{label}\n{paragraph(_(rulebook.TEXTS[id]), '    ')}"
