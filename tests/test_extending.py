"""The expansion in examples/tundra.diff works, and leaves base games as they were."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import EXAMPLES, ROOT, SMALL_GAME, Run, kbscore

STEPS = (EXAMPLES / "tundra.diff").read_text(encoding="utf-8")
HUNKS = re.findall(r"(?m)^@@ (\S+)\n((?:[ +].*\n)*)", STEPS)

TUNDRA_GAME = """\
board: {sections: [sledge, paddock, oasis, farm]}
cards: [wardens, knights, merchants]
players: [orange, blue]
settlements: {orange: A1 A2, blue: L15}
"""
TURN = ("--player", "orange", "--terrain", "snow")
TUNDRA_COMMANDS = {
    "build on snow": ("check", "tundra.yaml", *TURN, "B1"),
    "build on grass": ("check", "tundra.yaml", *TURN, "H1"),
    "recall own": ("check", "tundra.yaml", *TURN, "sledge A1"),
    "recall rival's": ("check", "tundra.yaml", *TURN, "sledge L15"),
    "recall placed": ("check", "tundra.yaml", *TURN, "--placed", "sledge C1"),
    "moves": ("moves", "tundra.yaml", *TURN),
    "show": ("show", "tundra.yaml", "--turn", "0"),
    "picture": ("show", "tundra.yaml", "--output", "tundra.svg"),
    "rules": ("rules", "tundra"),
    "score": ("score", "tundra.yaml", "--explain"),
    "snow in a base game": ("check", "base.yaml", "--player", "blue", "--terrain", "snow", "K16"),
    "snow in a base log": ("validate", "snow-card.yaml"),
}
BASE_COMMANDS = [
    ("new", "--random", "--seed", "5"),
    ("new", "--random", "--seed", "5", "--sets", "nomads,crossroads"),
    ("score", "game.yaml", "--format", "json", "--all-cards"),
    ("score", "game.yaml", "--format", "csv", "--all-cards"),
    ("validate", "illegal-turn.yaml"),
    ("validate", "no-such-card.yaml"),
    ("check", "base.yaml", "--player", "blue", "--terrain", "xxxx", "K16"),
    ("check", "base.yaml", "--player", "blue", "--terrain", "grass", "A1", "--lang", "es"),
    ("moves", "base.yaml", "--player", "blue", "--terrain", "grass", "--format", "json"),
    ("show", "game.yaml", "--output", "base.svg"),
    ("rules",),
]
FILES = {
    "tundra.yaml": TUNDRA_GAME,
    "base.yaml": SMALL_GAME,
    "game.yaml": (EXAMPLES / "game.yaml").read_text(encoding="utf-8"),
    "snow-card.yaml": SMALL_GAME.replace("terrain: flowers", "terrain: snow"),
    "no-such-card.yaml": SMALL_GAME.replace("knights", "xxxx"),
    "illegal-turn.yaml": re.sub(r"terrain: \w+", "terrain: desert", (EXAMPLES / "game.yaml").read_text("utf-8")),
}

TURN_CHANGING_TILES = """
from kbscore._core.effects.place import Place
from kbscore._core.sets.nomads.effects import WaiveAdjacency


class SkipABuild(WaiveAdjacency):
    def apply(self, position, turn, action):
        turn.builds_due -= 1


class TurnToGrass(WaiveAdjacency):
    def apply(self, position, turn, action):
        turn.terrain = "grass"


class BuildInstead(Place):
    any_time = True

    def apply(self, position, turn, action):
        turn.builds_due -= 1
        return Place.apply(self, position, turn, action)


ON_WATER = BuildInstead(terrain="water", also_on="water", adjacent=True)
TILES = (Tile("igloo", SkipABuild()), Tile("thaw", TurnToGrass()), Tile("raft", ON_WATER))
TUNDRA = TUNDRA._replace(tiles=(*TUNDRA.tiles, *TILES))
"""
THEIR_NAMES = """
GLOSSARY.entries.update({tile: Entry(tile, effect="It may be used.") for tile in ("igloo", "thaw", "raft")})
"""
ON_A_SMALL_MAP = {
    "igloo": ("B1 igloo C1", "A1 B1 C1"),
    "thaw": ("B1 C1 thaw D1", "A1 B1 C1 D1"),
    "raft": ("B1 raft B2 C1", "A1 B1 C1 B2"),
    "sledge": ("B1 C1 C2 sledge A1", "B1 C1 C2"),
}
"""For each tile: a turn with the flowers card that is legal only with it, and orange's houses after that turn."""

DECKS = """
import json
from kbscore._core.play.deck import full_deck
from kbscore._files.read.game import read_path
print(json.dumps({name: full_deck(read_path(name + ".yaml").game.board) for name in ("base", "tundra")}))
"""
DEAL = """
import json, kbscore
dealer = kbscore.Dealer(seed=3)
print(json.dumps([dealer.deal(kbscore.new(2, seed=7)).terrain for _ in range(30)]))
"""
PAGE_START = """
import json
from kbscore._editor.page_data import page_data
print(json.dumps(page_data()["definitions"]))
"""
RUNNER = """
import contextlib, io, json, sys
from kbscore._cli.main import main
runs = []
for words in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        runs.append((main(words), out.getvalue(), err.getvalue()))
print(json.dumps(runs))
"""


def apply(hunk, path):
    lines = hunk.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if line[0] == " ")
    after = "".join(line[1:] for line in lines)
    if before:
        text = path.read_text(encoding="utf-8")
        assert text.count(before) == 1, f"the page no longer matches {path}"
        after = text.replace(before, after)
    path.parent.mkdir(exist_ok=True)
    path.write_text(after, encoding="utf-8")


def write_files(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")


def python(folder, script, value=None):
    """Run a script against the package in this folder, with JSON going in and coming out."""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=folder, input=json.dumps(value), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def run_all(folder, commands):
    return [Run(*run) for run in python(folder, RUNNER, list(commands))]


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    """A folder with a few game files, and a copy of the package with the page's changes."""
    folder = tmp_path_factory.mktemp("extended")
    shutil.copytree(ROOT / "kbscore", folder / "kbscore", ignore=shutil.ignore_patterns("__pycache__", "*.npz"))
    for name, hunk in HUNKS:
        apply(hunk, folder / "kbscore" / name)
    write_files(folder)
    return folder


@pytest.fixture(scope="module")
def tundra(extended):
    return dict(zip(TUNDRA_COMMANDS, run_all(extended, TUNDRA_COMMANDS.values()), strict=True))


def test_only_the_list_of_sets_changes_outside_the_set_itself():
    assert {name for name, _hunk in HUNKS if "/sets/tundra" not in name} == {"_core/sets/__init__.py"}


def test_the_new_terrain_is_refereed(tundra):
    assert tundra["build on snow"].status == 0
    assert tundra["build on grass"].status == 1
    assert "must build on snow" in tundra["build on grass"].out


def test_the_new_effect_is_judged_listed_and_taken_back(tundra):
    assert "A1 holds one of the player's houses." in tundra["recall own"].out
    assert tundra["recall rival's"].status == 1
    assert "L15 holds a settlement of blue" in tundra["recall rival's"].out
    assert tundra["recall placed"].status == 0
    assert re.search(r"sledge: +A1 A2", tundra["moves"].out)


def test_the_new_rows_are_scored_drawn_and_explained(tundra, extended):
    assert "2 settlements on the rim: A1 and A2." in tundra["score"].out
    assert "01| 1 Z Z Z T" in tundra["show"].out
    picture = (extended / "tundra.svg").read_text(encoding="utf-8")
    assert all(part in picture for part in ('href="#snow"', "#f4f8fb", 'href="#sledge"', "M-9 6H6"))
    assert "Return one of your houses to your supply." in tundra["rules"].out


def test_only_a_game_with_the_new_set_has_its_cards(tundra, extended):
    decks = python(extended, DECKS)
    assert (len(decks["base"]), decks["base"].count("snow")) == (25, 0)
    assert (len(decks["tundra"]), decks["tundra"].count("snow")) == (30, 5)
    for run in (tundra["snow in a base game"], tundra["snow in a base log"]):
        assert run.status == 2
        assert '"snow" is not the terrain of a card' in run.out + run.err


def test_base_games_are_unchanged(extended, tmp_path, monkeypatch):
    write_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert run_all(extended, BASE_COMMANDS) == [kbscore(*words) for words in BASE_COMMANDS]
    assert (extended / "base.svg").read_bytes() == (tmp_path / "base.svg").read_bytes()
    assert python(extended, DEAL) == python(ROOT, DEAL)


def test_a_set_without_drawings_still_works(extended, tmp_path):
    shutil.copytree(extended, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.svg"))
    (tmp_path / "kbscore/_pictures/sets/tundra.py").unlink()
    runs = run_all(tmp_path, [TUNDRA_COMMANDS[name] for name in ("build on snow", "show", "picture")])
    assert [run.status for run in runs] == [0, 0, 0]
    assert 'id="snow"' in python(tmp_path, PAGE_START)


@pytest.fixture(scope="module")
def with_turn_changing_tiles(extended, tmp_path_factory):
    folder = tmp_path_factory.mktemp("turn-changing")
    shutil.copytree(extended, folder, dirs_exist_ok=True)
    for layer, addition in (("_core", TURN_CHANGING_TILES), ("_language", THEIR_NAMES)):
        with (folder / "kbscore" / layer / "sets/tundra/__init__.py").open("a", encoding="utf-8") as module:
            module.write(addition)
    return folder


@pytest.mark.parametrize("tile", ON_A_SMALL_MAP)
def test_reconstruct_finds_a_turn_with_an_effect_that_states_no_bounds(with_turn_changing_tiles, tile):
    turn, houses = ON_A_SMALL_MAP[tile]
    rows = ["FFFG".ljust(20, "F"), "LW".ljust(20, "F"), *["F" * 20] * 18]
    game = {"board": {"map": rows, "locations": {"A2": tile}}, "players": ["orange", "blue"]}
    files = {
        "before.json": game | {"settlements": {"orange": "A1"}},
        "without.json": game | {"settlements": {"orange": "A1"}, "tiles": {"orange": []}},
        "after.json": game | {"settlements": {"orange": houses}},
        "round.json": game | {"settlements": {"orange": houses, "blue": "K9 L9 M9"}},
    }
    for name, document in files.items():
        (with_turn_changing_tiles / name).write_text(json.dumps(document), encoding="utf-8")
    known = ("--player", "orange", "--terrain", "flowers")
    checked, found, refused, whole_round = run_all(
        with_turn_changing_tiles,
        [
            ("check", "before.json", *known, turn),
            ("reconstruct", "before.json", "after.json", *known, "--format", "json"),
            ("reconstruct", "without.json", "after.json", *known),
            ("reconstruct", "before.json", "round.json", *known),
        ],
    )
    assert (checked.status, found.status, refused.status, whole_round.status) == (0, 0, 1, 0)
    assert any(action.startswith(tile) for action in found.json["turns"][0]["actions"])
