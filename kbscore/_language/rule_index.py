"""The words of each rule in one language. Stemming is slow, so only words that resemble a question's are stemmed."""

import re
from collections import Counter, defaultdict
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import zip_longest
from unicodedata import normalize

import snowballstemmer

from . import rulebook
from .sets import ENTRIES
from .translate import CATALOGUES, catalogue_data, translated
from .vocabulary import fold

_NAME_COPIES = 3
"""A rule's name counts as much as this many questions."""
_SHORTEST_CORRECTED, _LONGEST_CORRECTED = 5, 20
_MOST_REMEMBERED = 4096


def words_in(text: str) -> list[str]:
    """They keep their accents, which the stemmers need."""
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", normalize("NFC", text).lower()))


@cache
def questions(language: str) -> dict[str, list[list[str]]]:
    """The words of each question in the language's `questions.txt`, by rule."""
    path = CATALOGUES / language / "questions.txt"
    _comment, *parts = re.split(r"(?m)^\[(.+)\]$", path.read_text("utf-8") if path.exists() else "")
    return {id: list(map(words_in, lines.splitlines())) for id, lines in zip(parts[::2], parts[1::2], strict=True)}


@cache
def words_of_the_questions(language: str) -> set[str]:
    """They have no accents."""
    return set(map(fold, {word for lines in questions(language).values() for words in lines for word in words}))


class RuleIndex:
    """Build it while its language is the current one."""

    def __init__(self, language: str) -> None:
        settings = catalogue_data(language, "search")
        self._stemmer = snowballstemmer.stemmer(settings["stemmer"]) if "stemmer" in settings else None
        self._stem = lru_cache(_MOST_REMEMBERED)(self._stem_of)
        self._words_with = lru_cache(_MOST_REMEMBERED)(self._find_words_with)
        self._ignored = set(fold(settings.get("ignored", "")).split())
        self._unstemmed = settings.get("unstemmed", "").split()
        self._synonyms = {
            self._plain_stem(other): self._plain_stem(word)
            for word, others in catalogue_data(language, "synonyms").items()
            for other in others.split()
        }
        self.lengths: dict[str, int] = {}
        """How many words each rule has."""
        self._names: list[tuple[str, list[str]]] = []
        self._uses: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """For each use of a word, the rule and the next word."""
        for id in rulebook.without_repeats(rulebook.TEXTS):
            self._add(id, language)
        self._plain = {word: fold(word) for word in sorted(self._uses, key=lambda word: len(self._uses[word]))}
        self._spellings = {plain: word for word, plain in self._plain.items()}
        """The commonest way to write each word with accents."""

    def _add(self, id: str, language: str) -> None:
        others = (*catalogue_data(language, "names").get(id, ()), *catalogue_data(language, "topics").get(id, ()))
        names = list(map(words_in, (rulebook.heading(id), *others)))
        if id in ENTRIES or id in rulebook.BOXES:
            self._names += [(id, name) for name in names]
        lines = [*names * _NAME_COPIES, words_in(translated(rulebook.TEXTS[id])), *questions(language).get(id, ())]
        self.lengths[id] = sum(map(len, lines))
        for words in lines:
            for word, following in zip_longest(words, words[1:], fillvalue=""):
                self._uses[word].append((id, following))

    def stems_of(self, words: list[str]) -> list[str]:
        return [self._stem(self._corrected(word)) for word in words]

    def says_something(self, words: list[str]) -> bool:
        """Whether a rule has one of the words, apart from those such as "the"."""
        return any(map(self._words_with, self.stems_of([word for word in words if fold(word) not in self._ignored])))

    def count(self, stem: str, next_stem: str | None = None) -> Counter[str]:
        """How often each rule has the stem, or the two stems in a row."""
        uses = (use for word in self._words_with(stem) for use in self._uses[word])
        if next_stem is None:
            return Counter(id for id, _following in uses)
        next_words = self._words_with(next_stem)
        return Counter(id for id, following in uses if following in next_words)

    def named_by(self, stems: list[str]) -> set[str]:
        """The cards, tiles and sets whose names are among the stems."""
        words = {word for stem in stems for word in self._words_with(stem)}
        return {id for id, name in self._names if words.issuperset(name)}

    def _find_words_with(self, stem: str) -> list[str]:
        """A stem is the start of its word, apart from its last letter."""
        stems = [stem, *(other for other, meaning in self._synonyms.items() if meaning == stem)]
        starts = tuple(each[: max(1, len(each) - 1)] for each in stems)
        return [word for word, plain in self._plain.items() if plain.startswith(starts) and self._stem(word) == stem]

    def _corrected(self, word: str) -> str:
        """The word with its accents or, if no rule has its stem, the word that it may be a typing error for."""
        plain = fold(word)
        if plain in self._spellings:
            return self._spellings[plain]
        if not _SHORTEST_CORRECTED <= len(plain) <= _LONGEST_CORRECTED or self._words_with(self._stem(word)):
            return word
        for length in range(len(plain) - 1, _SHORTEST_CORRECTED - 1, -1):  # Without its accent, an ending is not cut.
            if same_stem := self._words_with(plain[:length]):
                return same_stem[-1]
        close = get_close_matches(plain, [other for other in self._spellings if other[:1] == plain[0]], 1, 0.87)
        return self._spellings[close[0]] if close else word

    def _stem_of(self, word: str) -> str:
        stem = self._plain_stem(word)
        return self._synonyms.get(stem, stem)

    def _plain_stem(self, word: str) -> str:
        """The accents go only after stemming, since they tell the endings apart."""
        return fold(word if self._stemmer is None or word in self._unstemmed else self._stemmer.stemWord(word))
