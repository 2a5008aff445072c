"""The rules as `kbscore rules` tells them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kbscore._core.sets import EXPANSIONS
from kbscore._core.sets.base import BASE

from . import vocabulary
from .glossary import Glossary
from .sets import GLOSSARIES
from .translate import N_


class Chapter(NamedTuple):
    title: str
    entries: Mapping[str, str]


_OPTIONS = {
    "duplicate_tiles": N_(
        "The rulebook can be read either way. `once`, the default: an action works once a turn, even with two of "
        "its tiles. `each`: every tile works once a turn, as on Board Game Arena and in the official app; when one "
        "of a pair is lost, a spent one goes first."
    ),
    "lords_empty_sector": N_(
        "`pays`, the default: for Lords, a count of zero can take a place, as on Board Game Arena, so 5 and 0 pay "
        "12 and 6. `unpaid`: a player needs a settlement in the sector."
    ),
}


def _about(glossary: Glossary, ids: Iterable[str]) -> dict[str, str]:
    return {id: about for id in ids if (about := glossary.entries[id].about)}


def _of_a_turn(glossary: Glossary) -> dict[str, str]:
    """A tile's own condition is cited just before adjacency, which comes last."""
    rules = {**glossary.rules, **{rule: terms.about for rule, terms in glossary.conditions.items()}}
    return {rule: rules[rule] for rule in sorted(rules, key=lambda rule: rule == "must-be-adjacent")}


def _base_chapters(words: Glossary) -> list[Chapter]:
    return [
        Chapter(N_("The game"), words.topics),
        Chapter(N_("Gold"), _about(words, [*(card.id for card in BASE.cards), *(bonus.id for bonus in BASE.bonuses)])),
        Chapter(N_("Tiles"), _about(words, [tile.id for tile in BASE.tiles])),
        Chapter(N_("Rules of a turn, in the order in which they are cited"), _of_a_turn(words)),
        Chapter(N_("Where tables disagree"), _OPTIONS),
        Chapter(N_("Findings about a file"), words.findings),
    ]


def _expansion(words: Glossary) -> Chapter:
    return Chapter(words.name, {**words.topics, **_about(words, words.entries), **_of_a_turn(words), **words.findings})


CHAPTERS = _base_chapters(GLOSSARIES[BASE.id])
BOXES = {box: _expansion(GLOSSARIES[box]) for box in EXPANSIONS}
TEXTS = {id: text for chapter in (*CHAPTERS, *BOXES.values()) for id, text in chapter.entries.items()}

_TOPICS = vocabulary.Vocabulary(TEXTS, group="topics")
_VOCABULARIES = (_TOPICS, vocabulary.Vocabulary(TEXTS))


def every_word() -> list[str]:
    return [word for words in _VOCABULARIES for word in words.words]


def find_entry(word: str) -> str | None:
    return next(filter(None, (words.find(word) for words in _VOCABULARIES)), None)
