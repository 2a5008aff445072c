"""Imports run one way, and the rules stand on the standard library alone."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support import EXAMPLES, ROOT

PACKAGE = ROOT / "kbscore"
LAYERS = (
    "_core",
    "_language",
    "_files",
    "_pictures",
    "_reports",
    "_photo",
    "_snapshots",
    "_league",
    "_editor",
    "_api",
    "_cli",
)
"""A layer may import only those before it."""


def imports(path):
    """The full name of everything that a module imports."""
    package = path.relative_to(ROOT).parent.parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = ".".join([*(package if node.level else ()), *filter(None, [node.module])])
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def imports_under(folder):
    paths = list((PACKAGE / folder).rglob("*.py"))
    assert paths
    return {name for path in paths for name in imports(path)}


def libraries_used_by(folder):
    return {name.split(".")[0] for name in imports_under(folder)} - {"kbscore"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below(layer):
    used = {name.split(".")[1] for name in imports_under(layer) if name.startswith("kbscore.")}
    assert used.isdisjoint(LAYERS[LAYERS.index(layer) + 1 :])


def test_the_rules_know_nothing_of_files_terminals_languages_or_chance():
    allowed = "abc bisect collections contextlib copy dataclasses enum functools heapq itertools math types typing"
    assert libraries_used_by("_core") <= set(allowed.split())


@pytest.mark.parametrize("folder", ["_photo/vision", "_photo/watch"])
def test_what_runs_in_the_browser_stands_on_numpy_alone(folder):
    assert libraries_used_by(folder) - sys.stdlib_module_names == {"numpy"}


def test_only_a_photo_loads_the_libraries_for_one():
    script = """
import sys, kbscore._editor.calls.dispatch
from kbscore._cli.main import main
main(["--help"]), main(["score", sys.argv[1]]), kbscore.load(sys.argv[1])
sys.exit(", ".join({"numpy", "PIL", "pillow_heif"} & set(sys.modules)) or None)"""
    done = subprocess.run([sys.executable, "-c", script, EXAMPLES / "game.yaml"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


CORE_LAYERS = (
    "board",
    "game",
    "effects",
    "sets",
    "setup",
    "play",
    "score",
    "photo",
    "doubts",
    "validation",
    "dispute",
    "reconstruct",
    "watch",
    "review",
)


@pytest.mark.parametrize("folder", CORE_LAYERS)
def test_a_folder_of_the_core_imports_only_those_below(folder):
    used = {name.split(".")[2] for name in imports_under(f"_core/{folder}") if name.startswith("kbscore.")}
    assert used.isdisjoint(CORE_LAYERS[CORE_LAYERS.index(folder) + 1 :])


def test_every_package_has_its_place_among_the_layers():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)
    assert {path.parent.name for path in PACKAGE.glob("_core/*/__init__.py")} == set(CORE_LAYERS)


def test_no_modules_import_each_other_in_a_cycle():
    """A package's `__init__` is left out, because Python runs it for any import from the package."""
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    graph = {
        module: {other for name in imports(path) for other in (name, name.rpartition(".")[0]) if other in modules}
        for module, path in modules.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)
