"""Finding the rules that answer a question in everyday words, in any language.

Each language has an index of the rules. It holds the words of each rule's text, and the phrases that point straight to
the rule: its names, its heading, and the everyday words that the language's catalogue lists for it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from math import log
from typing import NamedTuple

import snowballstemmer

from kbscore._core.sets import EXPANSIONS
from kbscore._core.sets.base import BASE

from . import rulebook
from .sets import ENTRIES, GLOSSARIES
from .text import quoted
from .translate import _, catalogue_data, current_language, languages, speaking, translated
from .vocabulary import fold, nearest

Terms = frozenset[str]
"""The stems of the words that matter in a text."""

_MOST_RESULTS = 4
_LONGEST_QUERY = 300
_NAME_WEIGHT = 4.0
_EVERYDAY_WEIGHT = 3.0
"""A word in a rule's text has a weight of about 1."""
_FILE_PROBLEM_FACTOR = 0.5
"""People ask about the game far more often than about problems with a file."""
_CUTOFF = 0.35
"""A rule is left out if it scores less than this share of the best score."""


class _Rule(NamedTuple):
    text: Terms
    names: list[Terms]
    everyday: list[Terms]

    @property
    def terms(self) -> Terms:
        return self.text.union(*self.names, *self.everyday)


def search(query: str, expansions: Collection[str] = ()) -> list[str]:
    """The ids of the few rules that fit best, the best first. The rules of `expansions` rank with the base game's."""
    words = _words(query[:_LONGEST_QUERY])
    candidates = [current_language(), *languages()]
    index = max(map(_index, candidates), key=lambda index: index.words_understood(words))
    return index.search(index.terms_of(words), expansions)


def nothing_found(query: str) -> str:
    """What to say when no rule fits."""
    said = _("No rule matches {words}.", words=quoted(query))
    if meant := nearest(query, [*rulebook.every_word(), *_index(current_language()).everyday_words]):
        return f"{said} {_('Did you mean {word}?', word=meant)}"
    return f"{said} {_('Try other words, such as the name of a card or a tile.')}"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", fold(text)))


class _Index:
    """The rules in one language. Build it while that is the current language."""

    def __init__(self, language: str) -> None:
        settings = catalogue_data(language, "search")
        self._stemmer = snowballstemmer.stemmer(settings["stemmer"]) if "stemmer" in settings else None
        self._ignored = set(_words(settings.get("ignored", "")))
        self._unstemmed = set(_words(settings.get("unstemmed", "")))
        self._synonyms = {
            self._stem(other): self._stem(fold(word))
            for word, others in catalogue_data(language, "synonyms").items()
            for other in _words(others)
        }
        names, topics = catalogue_data(language, "names"), catalogue_data(language, "topics")
        everyday = catalogue_data(language, "everyday")
        self.everyday_words = [phrase for phrases in everyday.values() for phrase in phrases]
        self._rules = {
            id: _Rule(
                text=self.terms_of(_words(translated(rulebook.TEXTS[id]))),
                names=self._phrases([rulebook.heading(id), *names.get(id, ()), *topics.get(id, ())]),
                everyday=self._phrases(everyday.get(id, ())),
            )
            for id in rulebook.without_repeats(rulebook.TEXTS)
        }
        self._expansion_names = {
            box: self._phrases([translated(GLOSSARIES[box].name), *names.get(box, ())]) for box in EXPANSIONS
        }
        self._base_terms = Terms().union(*(rule.terms for id, rule in self._rules.items() if _set_of(id) == BASE.id))
        counts = Counter(term for rule in self._rules.values() for term in rule.terms)
        self._rarity = {term: log(1 + len(self._rules) / count) for term, count in counts.items()}

    def terms_of(self, words: Iterable[str]) -> Terms:
        stems = (self._stem(word) for word in words if word not in self._ignored)
        return Terms(self._synonyms.get(stem, stem) for stem in stems)

    def words_understood(self, words: list[str]) -> int:
        """How many of the words belong to this language, as far as the rules show."""
        return sum(self.terms_of([word]) <= self._rarity.keys() for word in words)

    def search(self, query: Terms, expansions: Collection[str]) -> list[str]:
        """Other expansions are searched only if the query names them, or if the base game has no answer."""
        scores = {id: score for id in self._rules if (score := self._score(id, query))}
        named = self._expansions_named(query)
        for id in scores:
            if _set_of(id) in named:
                scores[id] *= 2
        wanted = {BASE.id, *expansions, *named}
        found = [id for id in scores if _set_of(id) in wanted] or list(scores)
        best = sorted(found, key=lambda id: -scores[id])[:_MOST_RESULTS]
        return [id for id in best if scores[id] >= _CUTOFF * scores[best[0]]]

    def _expansions_named(self, query: Terms) -> set[str]:
        """The expansions that the query names, or whose elements it names in words that the base game does not use."""
        named = {box for box, names in self._expansion_names.items() if any(name <= query for name in names)}
        for id, rule in self._rules.items():
            own_names = [name for name in (*rule.names, *rule.everyday) if not name <= self._base_terms]
            if id in ENTRIES and any(name <= query for name in own_names):
                named.add(_set_of(id))
        return named - {BASE.id}

    def _score(self, id: str, query: Terms) -> float:
        """Each word of the query counts by its rarity: once for its best phrase, and once if the text has it."""
        rule = self._rules[id]
        weights: dict[str, float] = {}
        for phrases, weight in ((rule.names, _NAME_WEIGHT), (rule.everyday, _EVERYDAY_WEIGHT)):
            for phrase in phrases:
                if phrase <= query:
                    for term in phrase:  # A longer phrase is a better match.
                        weights[term] = max(weights.get(term, 0), weight + len(phrase) - 1)
        text_weight = 0.7 + 3 / (3 + len(rule.text))  # A word says more about a short text than about a long one.
        for term in query & rule.text:
            weights[term] = weights.get(term, 0) + text_weight
        score = sum(weight * self._rarity[term] for term, weight in sorted(weights.items()))
        return score * _FILE_PROBLEM_FACTOR if id in rulebook.FILE_PROBLEMS else score

    def _phrases(self, texts: Iterable[str]) -> list[Terms]:
        return [terms for text in texts if (terms := self.terms_of(_words(text)))]

    def _stem(self, word: str) -> str:
        if self._stemmer is None or word in self._unstemmed:
            return word
        return str(self._stemmer.stemWord(word))


@cache
def _index(language: str) -> _Index:
    with speaking(language):
        return _Index(language)


def _set_of(id: str) -> str:
    return next((box for box, chapter in rulebook.BOXES.items() if id in chapter.entries), BASE.id)
