"""Searching the rules from the page."""

from collections.abc import Collection

from kbscore._language import rulebook
from kbscore._language.search import nothing_found, search
from kbscore._language.sentences.plain import unmarked
from kbscore._language.translate import _
from kbscore._reports.documents import Json


def find_rules(query: str, expansions: Collection[str]) -> Json:
    """The same rules as `kbscore rules` finds. With no query, those of a turn."""
    ids = rulebook.rules_named(query.strip() or "turn") or search(query, expansions)
    return {
        "rules": [
            {"heading": _heading(id), "text": unmarked(_(rulebook.TEXTS[id]))} for id in rulebook.without_repeats(ids)
        ],
        "message": None if ids else nothing_found(query),
    }


def _heading(id: str) -> str:
    """The heading with a capital letter. An id such as `must-be-adjacent` becomes ordinary words."""
    words = rulebook.heading(id).replace("-", " ").replace("_", " ")
    return words[0].upper() + words[1:]
