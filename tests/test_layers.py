"""Imports run one way, and the rules stand on the standard library alone."""

import ast

import pytest

from tests.support import ROOT

BELOW = {
    "_core": set(),
    "_language": {"_core"},
    "_files": {"_core", "_language"},
    "_reports": {"_core", "_language"},
    "_pictures": {"_core", "_language"},
    "_editor": {"_core", "_language", "_files", "_reports", "_pictures"},
    "_cli": {"_core", "_language", "_files", "_reports", "_pictures", "_editor", ""},
}


def imports(layer):
    """Each import's level and first name."""
    for path in (ROOT / "kbscore" / layer).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield node.level, (node.module or "").partition(".")[0]
            elif isinstance(node, ast.Import):
                yield from ((0, alias.name.partition(".")[0]) for alias in node.names)


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_imports_only_those_below(layer):
    assert {name for level, name in imports(layer) if level == 2 or name == "kbscore"} <= BELOW[layer]


def test_the_rules_know_nothing_of_files_terminals_languages_or_chance():
    outside = {name for level, name in imports("_core") if not level}
    assert outside <= {"collections", "copy", "dataclasses", "functools", "itertools", "types", "typing"}
