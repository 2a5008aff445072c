"""`kbscore rules`."""

from typing import Annotated, Literal

from typer import Argument, Option

from .._language import rulebook, vocabulary
from .._language.names import name_of
from .._language.text import paragraph, quoted
from .._language.translate import N_, _
from . import console
from .console import Exit, Refusal
from .parameters import FORMAT_HELP

SUMMARY = N_("Explain a rule id, card, tile or option.")
DETAILS = N_("It also answers for setup, turn, deck, tiles, end, ties and rulings. Without a name it prints them all.")
EXAMPLES = ("kbscore rules knights", "kbscore rules must-be-adjacent", "kbscore rules ties")

_NAMED = (*vocabulary.CARDS.ids, *vocabulary.CASTLES.ids, *vocabulary.TILES.ids)


def run(
    name: Annotated[str | None, Argument(metavar="NAME", help=N_("What to explain."))] = None,
    format: Annotated[Literal["text", "json"], Option("--format", metavar="FORMAT", help=FORMAT_HELP)] = "text",
) -> Exit:
    wanted = None if name is None else _find(name)
    if format == "json":
        ids = [wanted] if wanted else rulebook.ENTRIES
        console.out_json({"rules": [{"id": id, "text": _(rulebook.ENTRIES[id])} for id in ids]})
    elif wanted:
        console.out(_entry(wanted))
    else:
        for number, (title, entries) in enumerate(rulebook.CHAPTERS):
            console.out("\n" * bool(number) + _(title).upper() + "\n\n" + "\n".join(map(_entry, entries)))
    return Exit.FINE


def _find(name: str) -> str:
    if found := rulebook.find_entry(name):
        return found
    meant = vocabulary.nearest(name, rulebook.WORDS)
    mend = _("Did you mean {word}?", word=meant) if meant else _("`kbscore rules` lists them all.")
    raise Refusal(f"{_('{word} is not a rule, card or tile.', word=quoted(name))} {mend}")


def _entry(id: str) -> str:
    title = name_of(id) if id in _NAMED else id
    label = title if title.lower() == id else f"{title} ({id})"
    return f"{label}\n{paragraph(_(rulebook.ENTRIES[id]), '    ')}"
