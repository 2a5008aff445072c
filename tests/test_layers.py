"""Imports run one way, and the rules stand on the standard library alone."""

import ast
import subprocess
import sys

import pytest

from tests.support import EXAMPLES, ROOT

BELOW = {
    "_core": set(),
    "_vision": {"_core"},
    "_language": {"_core"},
    "_files": {"_core", "_vision", "_language"},
    "_reports": {"_core", "_language"},
    "_pictures": {"_core", "_vision", "_language"},
    "_league": {"_core", "_language", "_reports", "_pictures"},
    "_editor": {"_league", "_core", "_vision", "_language", "_files", "_reports", "_pictures"},
    "_cli": {"_league", "_core", "_language", "_files", "_reports", "_pictures", "_editor", ""},
}


def imports(layer):
    """Each import's level and first name. Level 2 leads out of the layer, from any depth of it."""
    for path in (ROOT / "kbscore" / layer).rglob("*.py"):
        depth = len(path.relative_to(ROOT / "kbscore" / layer).parts) - 1
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield node.level and max(1, node.level - depth), (node.module or "").partition(".")[0]
            elif isinstance(node, ast.Import):
                yield from ((0, alias.name.partition(".")[0]) for alias in node.names)


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_imports_only_those_below(layer):
    assert {name for level, name in imports(layer) if level == 2 or name == "kbscore"} <= BELOW[layer]


def test_the_rules_know_nothing_of_files_terminals_languages_or_chance():
    outside = {name for level, name in imports("_core") if not level}
    assert outside <= {
        "collections",
        "copy",
        "dataclasses",
        "enum",
        "functools",
        "itertools",
        "math",
        "types",
        "typing",
    }


def test_the_photo_reader_stands_on_numpy_alone():
    assert {name for level, name in imports("_vision") if not level} - sys.stdlib_module_names == {"numpy"}


def test_only_a_photo_loads_the_libraries_for_one():
    script = """
import sys, kbscore._editor.calls
from kbscore._cli.main import main
main(["--help"]), main(["score", sys.argv[1]]), kbscore.load(sys.argv[1])
sys.exit(", ".join({"numpy", "PIL", "pi_heif"} & set(sys.modules)) or None)"""
    done = subprocess.run([sys.executable, "-c", script, EXAMPLES / "game.yaml"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
