"""`kbscore reconstruct` on renders of the example rounds."""

from pathlib import Path

import pytest
from PIL import Image

from kbscore._core.board import hexes
from tests.support import EXAMPLES, example, kbscore, read, totals
from training.camera import Conditions
from training.scene import render_game


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    """The first two rounds. The second is seen from the other side of the table."""
    folder = tmp_path_factory.mktemp("photos")
    for number, turn in ((1, 4), (2, 184)):
        table = read(example(f"rounds/{number}.yaml"))
        Image.fromarray(render_game(table, Conditions(turn=turn), seed=number).picture).save(folder / f"{number}.jpg")
    return folder


def ask(*words):
    return kbscore("reconstruct", *words, "--format", "json").json


def test_photos_from_any_side_become_a_log(photos, write):
    set_up = ("--players", "First (orange),Second (blue)", "--cards", "workers,miners,knights")
    answer = ask(photos, "--from-start", *set_up, "--output", "log.yaml")
    assert [turn["player"] for turn in answer["turns"]] == ["First (orange)", "Second (blue)"] * 2
    assert totals(Path("log.yaml").read_text()) == totals(example("rounds/2.yaml"))


def test_a_game_from_the_start_needs_the_order_of_play(photos):
    assert "Add --players" in ask(photos / "1.jpg", "--from-start")["problems"][0]["message"]


def test_players_without_a_colour_are_recognised_by_their_houses(photos, write):
    """The default colours would give the first player the orange houses, which are the second player's here."""
    game = example("rounds/1.yaml").replace("[orange, blue]", "[Second, First]")
    grid = game.index("settlements:")
    swapped = "".join(
        row[:6] + row[6:].translate(str.maketrans("12", "21")) for row in game[grid:].splitlines(keepends=True)
    )
    answer = ask(write(game[:grid] + swapped), photos / "2.jpg")
    played = ask(EXAMPLES / "rounds/1.yaml", EXAMPLES / "rounds/2.yaml")["turns"]
    names = {"orange": "First", "blue": "Second"}
    assert {turn["player"]: turn["actions"] for turn in answer["turns"]} == {
        names[turn["player"]]: turn["actions"] for turn in played
    }


def test_a_photo_of_another_board_is_refused():
    answer = ask(EXAMPLES / "rounds/1.yaml", EXAMPLES / "table.jpg")
    assert (answer["legal"], answer["problems"][0]["snapshot"]) == (None, 2)
    assert f"a different board from {EXAMPLES / 'rounds/1.yaml'}" in answer["problems"][0]["message"]


def test_a_folder_of_photos_with_strays_and_names_in_no_order(photos, write):
    write((photos / "1.jpg").read_bytes(), "game/IMG_9999.JPG")
    write((photos / "2.jpg").read_bytes(), "game/IMG_0001.JPG")
    write('{"title": "IMG_0001.JPG"}', "game/IMG_0001.JPG.json")
    Image.new("RGB", (640, 480), "tan").save("game/IMG_0000.JPG")
    set_up = ("--players", "First (orange),Second (blue)", "--cards", "workers,miners,knights")
    answer = ask("game", "--from-start", *set_up, "--output", "log.yaml")
    assert (answer["legal"], answer["snapshots"]) == (True, ["game/IMG_9999.JPG", "game/IMG_0001.JPG"])
    assert [problem["rule"] for problem in answer["problems"]] == [
        "game-unfinished",
        "skipped-file",
        "skipped-file",
        "reordered",
    ]
    assert read(Path("log.yaml").read_text()).players == ("First (orange)", "Second (blue)")
    assert totals(Path("log.yaml").read_text()) == totals(example("rounds/2.yaml"))


def test_a_photo_that_misses_a_house_is_corrected_by_its_neighbours(photos, write):
    first, second = (read(example(f"rounds/{number}.yaml")) for number in (1, 2))
    missed = hexes.first(first.settlements[1] & second.settlements[1])
    Image.fromarray(render_game(second.cleared(missed), Conditions(), seed=2).picture).save("2.jpg")
    answer = ask(EXAMPLES / "rounds/1.yaml", "2.jpg", EXAMPLES / "rounds/3.yaml")
    [warning] = [problem for problem in answer["problems"] if problem["severity"] == "warning"]
    assert (answer["legal"], warning["rule"], warning["snapshot"]) == (True, "misread", 2)
    assert hexes.name(missed) in warning["message"]


def test_photos_with_a_colour_that_no_player_has_are_not_skipped(photos):
    answer = ask(photos, "--from-start", "--players", "orange,white")
    assert (answer["legal"], answer["problems"][0]["snapshot"]) == (None, 1)
    assert "blue" in answer["problems"][0]["message"]


def test_colours_that_are_only_assumed_are_named(photos):
    [warning] = ask(photos, "--from-start", "--players", "First,Second")["problems"]
    assert (warning["rule"], "First (orange) and Second (blue)" in warning["message"]) == ("colours-assumed", True)
