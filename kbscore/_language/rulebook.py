"""The rules as `kbscore rules` prints them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kbscore._core.sets import EXPANSIONS, TILES
from kbscore._core.sets.base import BASE

from . import vocabulary
from .glossary import Glossary
from .names import name_of
from .sets import ENTRIES, GLOSSARIES
from .translate import N_, catalogue_data, current_language


class Chapter(NamedTuple):
    title: str
    entries: Mapping[str, str]
    """The text of each rule, by id."""


_OPTIONS = {
    "duplicate_tiles": N_(
        "This decides whether two tiles of the same kind give two actions, on which the rulebook is "
        "unclear. With `once`, the default, the action works once a turn. With `each`, each tile works once "
        "a turn, as on Board Game Arena and in the official app; if you lose one of the two, you lose the "
        "used one first."
    ),
    "lords_empty_sector": N_(
        "This decides whether Lords pays a player who has no settlement in a sector. With `pays`, the "
        "default, a count of zero can come first or second, as on Board Game Arena: counts of 5 and 0 pay "
        "12 and 6. With `unpaid`, a player needs a settlement in the sector."
    ),
}


def _about(glossary: Glossary, ids: Iterable[str]) -> dict[str, str]:
    return {id: about for id in ids if (about := glossary.entries[id].about)}


def _turn_rules(glossary: Glossary) -> dict[str, str]:
    """The rules of a turn. The tiles' own conditions are checked just before adjacency, which comes last."""
    rules = {**glossary.rules, **{rule: texts.about for rule, texts in glossary.conditions.items()}}
    return {rule: rules[rule] for rule in sorted(rules, key=lambda rule: rule == "must-be-adjacent")}


def _base_chapters(glossary: Glossary) -> list[Chapter]:
    return [
        Chapter(N_("The game"), glossary.topics),
        Chapter(
            N_("Gold"), _about(glossary, [*(card.id for card in BASE.cards), *(bonus.id for bonus in BASE.bonuses)])
        ),
        Chapter(N_("Tiles"), _about(glossary, [tile.id for tile in BASE.tiles])),
        Chapter(N_("Rules of a turn, in the order in which they are checked"), _turn_rules(glossary)),
        Chapter(N_("Rules that groups play differently"), _OPTIONS),
        Chapter(N_("Problems with a file"), glossary.findings),
    ]


def _expansion(glossary: Glossary) -> Chapter:
    return Chapter(
        glossary.name,
        {**glossary.topics, **_about(glossary, glossary.entries), **_turn_rules(glossary), **glossary.findings},
    )


CHAPTERS = _base_chapters(GLOSSARIES[BASE.id])
BOXES = {box: _expansion(GLOSSARIES[box]) for box in EXPANSIONS}
TEXTS = {id: text for chapter in (*CHAPTERS, *BOXES.values()) for id, text in chapter.entries.items()}
FILE_PROBLEMS = {id for glossary in GLOSSARIES.values() for id in glossary.findings}

_TOPICS = vocabulary.Vocabulary(TEXTS, group="topics")
_NAMES = vocabulary.Vocabulary(TEXTS)


def without_repeats(ids: Iterable[str]) -> list[str]:
    """The ids, less the tiles whose family is among them. The seven donations share one rule, for example."""
    listed = list(ids)
    members = {member for id in listed if id in TILES for member in TILES[id].members}
    return [id for id in listed if id not in members]


def every_word() -> list[str]:
    return [*_TOPICS.words, *_NAMES.words]


def rules_named(name: str) -> list[str]:
    """The rule that has exactly this name, or all the rules of the expansion that has it."""
    found = _TOPICS.find(name) or _NAMES.find(name)
    if box := vocabulary.EXPANSIONS.find(name):
        return sorted(BOXES[box].entries, key=lambda id: id != found)
    return [found] if found else []


def heading(id: str) -> str:
    """A rule's heading in the current language. In English, a rule that is not about one element has just its id."""
    if id in ENTRIES:
        return name_of(id)
    return str(catalogue_data(current_language(), "headings").get(id, id))
