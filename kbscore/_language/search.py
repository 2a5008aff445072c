"""Finding the rules that answer a question in everyday words, in any language.

A rule is known by its names, its text, and the many questions that each language lists for it. Rules are ranked by
BM25, over the stems of the question's words and over each pair of neighbouring stems. In place of its usual
weight for rarity, a word counts by how few rules its uses are concentrated in.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import pairwise
from math import log

from kbscore._core.sets.base import BASE

from . import rulebook
from .rule_index import RuleIndex, words_in, words_of_the_questions
from .text import quoted
from .translate import _, current_language, languages, speaking
from .vocabulary import fold, nearest

_MOST_RESULTS = 4
_LONGEST_QUERY = 300
_CUTOFF = 0.7
"""A rule is left out if it scores less than this share of the best score."""
_LENGTH_EFFECT = 0.3
"""How much less a word counts for a rule that has many words."""
_PAIR_WEIGHT = 0.5
_NAME_BONUS = 2.0
_OTHER_SET_FACTOR = 0.8
_FILE_PROBLEM_FACTOR = 0.5
"""People ask about the game far more often than about problems with a file."""


def search(query: str, expansions: Collection[str] = ()) -> list[str]:
    """The ids of the few rules that fit best, the best first. The rules of `expansions` rank with the base game's."""
    words = words_in(query[:_LONGEST_QUERY])
    index = next((index for index in map(_index, _likeliest_languages(words)) if index.says_something(words)), None)
    if index is None:
        return []
    stems = index.stems_of(words)
    scores = _scores(index, stems)
    named = index.named_by(stems)
    for id in scores:
        is_in_play = _set_of(id) in (BASE.id, *expansions)
        if id in named:
            scores[id] += _NAME_BONUS
        elif not is_in_play:
            scores[id] *= _OTHER_SET_FACTOR
        if id in rulebook.FILE_PROBLEMS:
            scores[id] *= _FILE_PROBLEM_FACTOR
    best, *others = sorted(scores, key=lambda id: -scores[id])
    wanted = (BASE.id, *expansions, _set_of(best))
    close = [id for id in others if _set_of(id) in wanted and scores[id] >= _CUTOFF * scores[best]]
    return [best, *close][:_MOST_RESULTS]


def nothing_found(query: str) -> str:
    """What to say when no rule fits."""
    said = _("No rule matches {words}.", words=quoted(query))
    if meant := nearest(query, rulebook.every_word()):
        return f"{said} {_('Did you mean {word}?', word=meant)}"
    return f"{said} {_('Try other words, such as the name of a card or a tile.')}"


def _likeliest_languages(words: list[str]) -> list[str]:
    """First the one whose questions have most of these words. The current one wins a tie."""

    def words_known(language: str) -> int:
        return sum(fold(word) in words_of_the_questions(language) for word in words)

    return sorted([current_language(), *languages()], key=words_known, reverse=True)


@cache
def _index(language: str) -> RuleIndex:
    with speaking(language):
        return RuleIndex(language)


def _scores(index: RuleIndex, stems: list[str]) -> dict[str, float]:
    features = [(index.count(stem), 1.0) for stem in dict.fromkeys(stems)]
    features += [(index.count(*pair), _PAIR_WEIGHT) for pair in dict.fromkeys(pairwise(stems))]
    usual_length = sum(index.lengths.values()) / len(index.lengths)
    scores: dict[str, float] = defaultdict(float)
    for counts, weight in features:
        weight *= _focus(counts.values())
        for id, count in counts.items():
            length = 1 - _LENGTH_EFFECT + _LENGTH_EFFECT * index.lengths[id] / usual_length
            scores[id] += weight * count / (count + length)
    return scores


def _focus(counts: Collection[int]) -> float:
    """A word says most if all its uses are in one rule, and nothing if they are spread evenly over a hundred."""
    total = sum(counts)
    return max(0.1, log(100) + sum(count / total * log(count / total) for count in counts))


def _set_of(id: str) -> str:
    return next((box for box, chapter in rulebook.BOXES.items() if id in chapter.entries), BASE.id)
