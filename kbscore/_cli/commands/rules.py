"""`kbscore rules`."""

from collections.abc import Iterable, Sequence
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
    query = " ".join(words or ())
    named = rulebook.rules_named(query)
    chapters = [*rulebook.CHAPTERS, *(rulebook.BOXES[box] for box in expansions)]
    ids = named or (_search(query, expansions) if words else [id for chapter in chapters for id in chapter.entries])
    sections = [SECTIONS[id] for id in of_sets(SECTIONS, *expansions)]
    if output is not None:
        if named != ["sections"] or not output.lower().endswith(".svg"):
            raise TyperException(_("--output draws the sections, as in `kbscore rules sections --output x.svg`."))
        check_replaceable(output)
        console.write(output, sections_as_svg(sections).encode())
    elif format == "json":
        console.out_json({"rules": [{"id": id, "text": _(rulebook.TEXTS[id])} for id in ids]})
    elif not words:
        console.out(_whole_book(chapters))
    elif named == ["sections"]:
        console.out(f"{_entries(ids)}\n\n{sections_as_text(sections)}")
    else:
        console.out(_entries(ids))
        if ids[0] == "sections":
            console.out("\n" + _("`kbscore rules sections` draws them."))
    return Exit.FINE


def _search(query: str, expansions: list[str]) -> list[str]:
    from kbscore._language.search import nothing_found, search  # The stemmer is slow to import.

    if found := search(query, expansions):
        return found
    raise TyperException(nothing_found(query))


def _whole_book(chapters: Sequence[rulebook.Chapter]) -> str:
    """The rules of the game in full. The messages about files come last, and are only named."""
    parts = []
    for title, entries in chapters:
        if rules := [id for id in entries if id not in rulebook.FILE_PROBLEMS]:
            parts += [_(title).upper(), _entries(rules)]
    messages = [id for chapter in chapters for id in chapter.entries if id in rulebook.FILE_PROBLEMS]
    advice = _("Look one up by its id, as in `kbscore rules deck-count`:")
    return "\n\n".join([*parts, _("Problems with a file").upper(), paragraph(f"{advice} {', '.join(messages)}.")])


def _entries(ids: Iterable[str]) -> str:
    return "\n".join(map(_entry, rulebook.without_repeats(ids)))


def _entry(id: str) -> str:
    heading = rulebook.heading(id)
    label = heading if heading.lower() == id else f"{heading} ({id})"
    return f"{label}\n{paragraph(_(rulebook.TEXTS[id]), '    ')}"
