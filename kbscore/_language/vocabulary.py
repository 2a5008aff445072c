"""The words that files and arguments accept, whatever the language of the output.

Each language lists its words in the JSON files of its catalogue folder. They are part of the file format, so a word
may be added but never removed.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from kbscore._core import sets
from kbscore._core.game import record

from .translate import catalogue_data, languages

LONGEST_NAME = 3
"""The most words that one name can have."""
_MOST_NORMALISED = 500
"""Normalising takes quadratic time and can make a text 18 times as long, so it stops after this many characters."""
_JOINERS = str.maketrans({" ": "-", "_": "-", "'": None, "’": None})


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The word without case, accents, invisible marks or extra spaces."""
    if not word.isascii():
        start = unicodedata.normalize("NFKD", word[:_MOST_NORMALISED])
        letters = (character for character in start if unicodedata.category(character) not in ("Mn", "Cf"))
        word = "".join(letters) + word[_MOST_NORMALISED:]
    return " ".join(word.casefold().split())


@lru_cache(maxsize=256)
def caseless(name: str) -> str:
    """The name without case or extra spaces. Accents stay: Peña and Pena may sit at one table."""
    normalised = unicodedata.normalize("NFKC", name[:_MOST_NORMALISED]) + name[_MOST_NORMALISED:]
    return " ".join(normalised.casefold().split())


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is most likely a misspelling of."""
    from difflib import get_close_matches

    by_folded = {fold(choice[:80]): choice for choice in choices}
    matches = get_close_matches(fold(word[:40]), by_folded, n=1, cutoff=0.65)
    return by_folded[matches[0]] if matches else None


@cache
def _accepted(group: str) -> dict[str, list[str]]:
    """The words that stand for each id, from every language's list."""
    words: dict[str, list[str]] = {}
    for language in languages():
        for id, others in catalogue_data(language, group).items():
            words.setdefault(id, []).extend(others)
    return words


def lookup_key(word: str) -> str:
    """The word as it is looked up: `Forester's Lodge` is `foresters-lodge`."""
    return fold(word).translate(_JOINERS)


class Vocabulary:
    """English ids, each with the other words that stand for it."""

    def __init__(self, ids: Iterable[str], also: Mapping[str, str] | None = None, *, group: str = "names") -> None:
        """`also` maps further ids to the ids that they stand for. `group` is the key of the words in the JSON files."""
        self.ids = tuple(ids)
        self._meanings = {id: id for id in self.ids} | dict(also or {})
        self._group = group

    @property
    def offered(self) -> list[str]:
        """The ids that an error message lists: only those of the base game, if it has any."""
        return list(self.ids) if self is EXPANSIONS else sets.of_sets(self.ids) or list(self.ids)

    @cached_property
    def words(self) -> dict[str, str]:
        """Every accepted word with its id, the ids first."""
        others = _accepted(self._group)
        return self._meanings | {
            word: meaning
            for id, meaning in self._meanings.items()
            for word in others.get(id, ())
            if word not in self._meanings
        }

    @cached_property
    def _by_key(self) -> dict[str, str]:
        return {lookup_key(word): id for word, id in self.words.items()}

    def find(self, word: str) -> str | None:
        return self._meanings.get(word) or self._by_key.get(lookup_key(word))

    def leading(self, words: Sequence[str]) -> tuple[str | None, int]:
        """The id of the longest name that these words start with, and how many of them it takes."""
        for count in range(min(len(words), LONGEST_NAME), 0, -1):
            if found := self.find(" ".join(words[:count])):
                return found, count
        return None, 0

    def grouped(self, words: Sequence[str]) -> list[str]:
        """The words, with those joined that make one name."""
        names, at = [], 0
        while at < len(words):
            count = self.leading(words[at : at + LONGEST_NAME])[1] or 1
            names.append(" ".join(words[at : at + count]))
            at += count
        return names


TERRAINS = Vocabulary(sets.TERRAINS)
TERRAIN_CARDS = Vocabulary(sets.ALL_TERRAIN_CARDS)
BASE_TERRAIN_CARDS = Vocabulary(sets.of_sets(sets.ALL_TERRAIN_CARDS))
SECTIONS = Vocabulary(
    sets.SECTIONS, {tile: row.id for row in sets.SECTIONS.values() for tile in (row.locations or {}).values()}
)
TILES = Vocabulary(sets.TILES)
LOCATIONS = Vocabulary(sets.LOCATION_TILES)
NOMAD_TILES = Vocabulary(sets.NOMAD_TILES)
CARDS = Vocabulary(sets.CARDS)
TASKS = Vocabulary(sets.TASKS)
GOLD = Vocabulary([*sets.CARDS, *sets.TASKS, *sets.BONUSES, *(id for id, tile in sets.TILES.items() if tile.gold)])
"""Everything that pays gold."""
EXPANSIONS = Vocabulary(sets.EXPANSIONS)
COLOURS = Vocabulary(record.COLOURS)
ALL_COLOURS = Vocabulary(record.ALL_COLOURS)
"""This includes colours that are in no box, for pieces borrowed from another game."""
REDRAW = Vocabulary(["redraw"])
OFF = Vocabulary(["off"])
ANSWERS = Vocabulary(["true", "false"], group="answers")
READINGS = Vocabulary(["empty", "hidden"], group="readings")
"""The readings of a hex in doubt that name no piece."""
NO_TILES = Vocabulary(["none"])
SETTINGS = {option: Vocabulary(settings) for option, settings in record.OPTIONS.items()}


def meant_key(word: str, keys: Iterable[str]) -> str | None:
    """The key that a word such as `jugadores` was meant as. Only English keys are accepted, so this is for errors."""
    return Vocabulary(keys, group="keys").find(word)


def find_player(word: str, players: Sequence[str]) -> int | None:
    """The one player that the word names: as typed, in any case, without accents, or as a colour in Spanish."""
    if players.count(word) == 1:
        return players.index(word)
    for simplified in (caseless, fold, COLOURS.find):
        wanted = simplified(word)
        matches = [number for number, name in enumerate(players) if simplified(name) == wanted]
        if wanted and matches:
            return matches[0] if len(matches) == 1 else None
    return None
