"""Files that a release wrote still open, score and save as they did. Also the later key `colours`."""

import json

import pytest

import kbscore as api
from kbscore._language.colours import colours_of
from tests.support import POSITION, ROOT, faults, kbscore, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

FIXTURES = ROOT / "tests/fixtures/format-1"
RELEASED = sorted((ROOT / "tests/fixtures/f9d8506").iterdir())
"""What the commands and the API of that commit wrote. `f9d8506.json` has what it read from them."""


def test_released_files_score_as_they_did(monkeypatch):
    monkeypatch.chdir(FIXTURES)
    then = json.loads(FIXTURES.with_name("format-1-scores.json").read_text(encoding="utf-8"))
    now = kbscore("score", ".", "--format", "json", "--explain").json
    players = [player for file in now["files"] for player in file["players"]]
    assert [(player.pop("tasks"), player.pop("extras")) for player in players] == [({}, {})] * len(players)
    assert now == then


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_released_files_open_whole(path):
    game = api.load(path)
    settlements = {name: len(own) for name, own in game.settlements.items()}
    then = json.loads(path.parent.with_suffix(".json").read_text(encoding="utf-8"))[path.name]
    assert {"totals": game.totals(), "turns": len(game.turns), "settlements": settlements} == then


@pytest.mark.parametrize("path", [*sorted(FIXTURES.iterdir()), *RELEASED], ids=lambda path: path.name)
def test_released_files_are_saved_unchanged(path, tmp_path):
    api.load(path).save(tmp_path / path.name)
    assert (tmp_path / path.name).read_bytes() == path.read_bytes()


def test_a_stated_colour_wins_over_a_name():
    assert colours_of(read(POSITION + "colours: {orange: Rojo}\n")) == ["red", "blue"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("colours: {orange: red, blue: red}", "Two players have red. Give one another colour."),
        ("colours: {orange: bleu}", '"bleu" is not a colour. Did you mean blue?'),
        ("colors: {orange: red}", '"colors" is not a key here. Keys are fixed English words: write `colours`.'),
    ],
)
def test_bad_colours(line, message):
    assert faults(f"{POSITION}{line}\n") == [(8, "schema", message)]
