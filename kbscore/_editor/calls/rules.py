"""Searching the rules from the page."""

import re
from collections.abc import Sequence
from typing import TypedDict

from kbscore._language import rulebook
from kbscore._language.sentences.plain import unmarked
from kbscore._language.translate import _

_SENTENCE_ABOUT_A_KEY = re.compile(r"[^.]*(_|`earned`|`scouts:)[^.]*\.")
"""Such a sentence names a key of the file, which means nothing to a user of the page."""


class RuleText(TypedDict):
    heading: str
    text: str


class FoundRules(TypedDict):
    rules: list[RuleText]
    message: str | None


def find_rules(query: str, sets: Sequence[str] = ()) -> FoundRules:
    """The same rules as `kbscore rules` finds. With no query, those of a turn."""
    from kbscore._language.search import nothing_found, search  # The stemmer is slow to import.

    ids = rulebook.rules_named(query.strip() or "turn") or search(query, sets)
    texts = {id: rule_text(id) for id in rulebook.without_repeats(ids)}
    return {
        "rules": [{"heading": _heading(id), "text": text} for id, text in texts.items() if text],
        "message": None if any(texts.values()) else nothing_found(query),
    }


def rule_text(id: str) -> str:
    return unmarked(_SENTENCE_ABOUT_A_KEY.sub("", _(rulebook.TEXTS[id]))).strip()


def _heading(id: str) -> str:
    """The heading with a capital letter. An id such as `must-be-adjacent` becomes ordinary words."""
    words = rulebook.heading(id).replace("-", " ").replace("_", " ")
    return words[0].upper() + words[1:]
