"""`play`, and looking back at a log."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kbscore import load
from kbscore._language.names import notation_of
from tests.support import EXAMPLES, POSITION, SET_UP, SMALL_GAME, example, kbscore, read

GAME = EXAMPLES / "game.yaml"


def test_a_whole_game_is_logged_with_nothing_but_its_actions(write):
    game = read(example("game.yaml"))
    start = example("game.yaml").partition("turns:")[0]
    name = write(start)
    for turn in game.turns:
        builds = [action for action in turn.actions if not action.tile]
        run = kbscore("play", name, *[turn.terrain] * (not builds), *map(notation_of, turn.actions))
        assert (run.status, run.err) == (0, "")
    assert "Winner: white, with 64 gold." in run.out
    text = Path(name).read_text()
    assert read(text).turns == game.turns
    assert text.startswith(start) and text.count("\n") == start.count("\n") + 1 + len(game.turns)


def test_undo_removes_one_action_and_then_the_turn(write):
    name = write(SET_UP + "# the end\n")
    assert kbscore("play", name, "B5").out == "Turn 1, orange, flowers: B5\n2 builds are still owed.\n"
    kbscore("play", name, "A5")
    assert kbscore("play", name, "--undo").out.startswith("Removed A5 from turn 1.")
    kbscore("play", name, "--undo")
    assert Path(name).read_text() == SET_UP + "# the end\n"
    assert kbscore("play", name, "--undo").status == 2


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("C5", 1, "[build-count]"),
        ("blue grass A1 A2 A3", 1, "--stands"),
        ("blue grass Z9", 2, "off the board"),
        ("blue grass L14 --terrain desert", 2, "disagree"),
        ("blue farm L14", 1, "Illegal"),
        ("--undo C5", 2, "cannot be combined"),
        ("", 2, "Write actions like"),
    ],
)
def test_what_is_refused_leaves_the_file_alone(write, words, status, said):
    run = kbscore("play", write(SMALL_GAME), *words.split())
    assert (run.status, said in run.out + run.err, Path("game.yaml").read_text()) == (status, True, SMALL_GAME)


def test_stands_excuses_one_turn_and_no_later_one(write):
    name = write(SET_UP)
    run = kbscore("play", name, "flowers", "B5", "T20", "--stands", "too dark")
    assert (run.status, "[let-stand]" in run.err) == (0, True)
    assert kbscore("play", name, "T19").status == 1
    assert kbscore("validate", name).status == 0
    assert read(Path(name).read_text()).turns[0].stands == "too dark"


def test_a_short_turn_can_be_let_stand(write):
    name = write(SET_UP + "turns:\n  - B5 A5\n")
    assert "--stands with no action" in kbscore("play", name, "blue", "grass").err
    assert kbscore("play", name, "--stands", "forgot one").status == 0
    assert kbscore("play", name, "blue", "grass", "--format", "json").json["legal"] is True


def test_play_removes_a_claimed_result(write):
    run = kbscore("play", write(SMALL_GAME), "blue", "desert")
    assert ("`result`" in run.err, kbscore("validate", "game.yaml").status) == (True, 0)


def test_json_stays_json(write):
    name = write(example("finished.json").partition('"settlements"')[0].rstrip(", \n") + "}", "game.json")
    assert kbscore("play", name, "forest").status == 0
    assert json.loads(Path(name).read_text())["turns"] == ["orange forest"]


def test_any_order_finds_a_legal_order_and_check_mentions_it(write):
    asked = ("check", write(SET_UP + "settlements: {orange: B7 A5 B5 B6}\n"), "--player", "orange", "--placed")
    asked += ("--terrain", "flowers", "A5", "B5", "B7", "--format", "json")
    plain, free = kbscore(*asked), kbscore(*asked, "--any-order")
    assert (plain.status, [problem["rule"] for problem in plain.json["problems"]]) == (
        1,
        ["must-be-adjacent", "order-matters"],
    )
    assert (free.status, free.json["order"]) == (0, ["B5", "A5", "B7"])
    assert "order" not in plain.json


def test_a_tile_that_ignores_the_card_needs_no_terrain(write):
    name = write(POSITION.replace("B6 C6 D7", "B7 E5 F5 G5"))
    run = kbscore("check", name, "--player", "orange", "tavern", "H5", "--format", "json")
    assert (run.status, run.json["terrain"]) == (0, None)
    assert kbscore("check", name, "--player", "orange", "tavern", "A1").status == 1
    assert kbscore("check", name, "--player", "orange", "B5").status == 2


def test_the_timeline_is_the_score_after_each_turn():
    turns = kbscore("timeline", GAME, "--format", "json").json["turns"]
    assert [turn["turn"] for turn in turns] == list(range(1, len(read(example("game.yaml")).turns) + 1))
    for turn in turns[::7] + turns[-1:]:
        [file] = kbscore("score", GAME, "--turn", turn["turn"], "--format", "json").json["files"]
        assert turn["totals"] == {player["name"]: player["total"] for player in file["players"]}
    rows = list(csv.reader(kbscore("timeline", GAME, "--format", "csv").out.splitlines()))
    assert rows[-1][1:] == ["white", "51", "61", "47", "64"]


def test_the_timeline_stops_before_an_illegal_turn():
    run = kbscore("timeline", EXAMPLES / "illegal.yaml", "--format", "json")
    assert (run.status, len(run.json["turns"]) + 1) == (1, run.json["problems"][0]["turn"])


def test_the_chart_keeps_names_as_text(write):
    name = write(SET_UP.replace("blue", "'<b>&'") + "turns: [B5 A5 A6]\n")
    assert kbscore("timeline", name, "--output", "gold.svg").status == 0
    assert "<b>&" in ElementTree.parse("gold.svg").getroot().itertext()


def test_each_gain_is_what_playing_there_would_add():
    def total(game, name):
        return next(player.total for player in game.score().players if player.name == name)

    run = kbscore("moves", GAME, "--turn", 20, "--terrain", "grass", "--gold", "--format", "json").json
    game, name = load(GAME).at(20).start_turn("grass"), run["player"]
    assert len(run["actions"]) > 3
    for entry in run["actions"][:4]:
        lead = " ".join(filter(None, (entry["tile"], entry["from"])))
        assert entry["gold"] == {to: total(game.play(f"{lead} {to}"), name) - total(game, name) for to in entry["to"]}


@pytest.mark.parametrize("words", ["score --turn 99", "check --turn 99 A1", "moves --turn 99", "show --turn 99"])
def test_a_turn_past_the_end_is_refused(words):
    command, *rest = words.split()
    run = kbscore(command, GAME, *rest)
    assert (run.status, "from 0 to " in run.err) == (2, True)


def test_a_single_hex_after_a_complete_turn_asks_for_the_player(write):
    run = kbscore("play", write(SET_UP + "turns: [B5 A5 A6]\n"), "L16")
    assert (run.status, "the turn of blue" in run.err, "--stands" in run.err) == (1, True, False)


def test_stands_reasons_are_joined_and_undone_with_the_last_illegal_action(write):
    name = write(SET_UP)
    kbscore("play", name, "B5", "A5", "B7", "--stands", "dark")
    kbscore("play", name, "--stands", "late")
    assert read(Path(name).read_text()).turns[0].stands == "dark; late"
    kbscore("play", name, "--undo")
    assert read(Path(name).read_text()).turns[0].stands is False


def test_check_takes_the_player_and_the_card_first_too(write):
    assert kbscore("check", write(POSITION), "orange", "flowers", "B5").status == 0


def test_stands_is_read_as_in_a_file_and_alone_keeps_the_result(write):
    assert kbscore("play", write(SMALL_GAME), "C5", "--stands", "no").status == 1
    kbscore("play", "game.yaml", "--stands", "just in case")
    assert read(Path("game.yaml").read_text()).result == {0: 9, 1: 5}
