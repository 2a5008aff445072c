"""`kbscore rules`."""

from collections.abc import Iterable
from typing import Annotated, Literal

from typer import Argument, Option, TyperException

from kbscore._cli import console, parameters
from kbscore._cli.console import Exit
from kbscore._cli.output import check_replaceable
from kbscore._cli.parameters import FORMAT_HELP
from kbscore._core.sets import SECTIONS, of_sets
from kbscore._language import rulebook
from kbscore._language.text import paragraph
from kbscore._language.translate import N_, _
from kbscore._pictures.sections import sections_as_svg, sections_as_text

SUMMARY = N_("Look up the rules, by name or in your own words.")
DETAILS = N_(
    "Give a card, a tile or a rule id, or ask a question in any language that kbscore speaks. `sections` shows which "
    "way up each section is. Without words it prints all the rules."
)
EXAMPLES = (
    "kbscore rules knights",
    "kbscore rules can I build on water",
    "kbscore rules must-be-adjacent",
    "kbscore rules sections --output sections.svg",
)


def run(
    words: Annotated[list[str] | None, Argument(metavar="WORDS...", help=N_("A name or a question."))] = None,
    sets: parameters.Sets = None,
    format: Annotated[Literal["text", "json"], Option("--format", help=FORMAT_HELP)] = "text",
    output: Annotated[
        str | None, Option("--output", "-o", metavar="FILE.svg", help=N_("With `sections`, write a picture of them."))
    ] = None,
) -> Exit:
    expansions = parameters.expansions(sets)
    chapters = [*rulebook.CHAPTERS, *(rulebook.BOXES[box] for box in expansions)]
    ids = _look_up(" ".join(words), expansions) if words else [id for chapter in chapters for id in chapter.entries]
    sections = [SECTIONS[id] for id in of_sets(SECTIONS, *expansions)]
    about_sections = bool(words) and ids[0] == "sections"
    if output is not None:
        if not about_sections or not output.lower().endswith(".svg"):
            raise TyperException(_("--output draws the sections, as in `kbscore rules sections --output x.svg`."))
        check_replaceable(output)
        console.write(output, sections_as_svg(sections).encode())
    elif format == "json":
        console.out_json({"rules": [{"id": id, "text": _(rulebook.TEXTS[id])} for id in ids]})
    elif not words:
        console.out("\n\n".join(f"{_(chapter.title).upper()}\n\n{_entries(chapter.entries)}" for chapter in chapters))
    elif about_sections:
        console.out(f"{_entries(ids)}\n\n{sections_as_text(sections)}")
    else:
        console.out(_entries(ids))
    return Exit.FINE


def _look_up(query: str, expansions: list[str]) -> list[str]:
    if named := rulebook.rules_named(query):
        return named
    from kbscore._language.search import nothing_found, search  # The stemmer is slow to import.

    if found := search(query, expansions):
        return found
    raise TyperException(nothing_found(query))


def _entries(ids: Iterable[str]) -> str:
    return "\n".join(map(_entry, rulebook.without_repeats(ids)))


def _entry(id: str) -> str:
    heading = rulebook.heading(id)
    label = heading if heading.lower() == id else f"{heading} ({id})"
    return f"{label}\n{paragraph(_(rulebook.TEXTS[id]), '    ')}"
