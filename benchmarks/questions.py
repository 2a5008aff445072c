"""How often the first rule that is found answers a question."""

from pathlib import Path
from statistics import mean

from kbscore._language.rulebook import rules_named
from kbscore._language.search import search
from kbscore._language.translate import speaking


def percent_answered() -> float:
    path = Path(__file__).with_suffix(".tsv")
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return 100 * mean(_is_answered(language, question, rules.split()) for language, question, rules in rows)


def _is_answered(language: str, question: str, rules: list[str]) -> bool:
    with speaking(language):
        found = rules_named(question) or search(question)
    return bool(found) and found[0] in rules
