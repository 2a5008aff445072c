"""The gold of a reconstructed game, which comes from the last table and not from the turns that were found."""

import re
from pathlib import Path

import pytest

import kbscore as api
from kbscore._files.write.document import write_game
from tests.snapshots.series import ask, problems
from tests.support import ROOT, diagram, kbscore, totals

SERIES = ROOT / "tests/fixtures/series"


def totals_in(answer):
    return [player["total"] for player in answer["score"]["players"]]


def copy_of(name, write, change):
    for path in (SERIES / name).iterdir():
        write(change(path.read_text(encoding="utf-8")), f"{name}/{path.name}")
    return name


@pytest.mark.parametrize(
    ("name", "gold"),
    [("red-cards", [44, 47, 50, 40]), ("earned", [64, 60]), ("treasure.yaml", [4, 5, 1, 1, 1])],
)
def test_the_totals_are_those_of_the_last_snapshot(name, gold, write):
    answer = ask(SERIES / name, "--from-start", "--output", "log.yaml")
    assert (answer["legal"], problems(answer)) == (True, [])
    assert totals_in(answer) == totals(Path("log.yaml").read_text()) == gold
    assert [player.total for player in api.reconstruct(SERIES / name, from_start=True).score.players] == gold


def test_gold_that_the_snapshots_do_not_state_gives_no_winner_until_it_is_entered(write):
    folder = copy_of("red-cards", write, lambda text: text.partition("earned:")[0])
    answer = ask(folder, "--from-start", "--output", "log.yaml")
    assert (answer["legal"], answer["score"]["winners"], totals_in(answer)) == (True, [], [None] * 4)
    assert [problem["rule"] for problem in answer["problems"]] == ["gold-unknown"]
    assert "Winner" not in kbscore("score", "log.yaml").out
    assert kbscore("validate", "log.yaml", "--strict").status == 1
    assert "gold-unknown" in kbscore("standings", "log.yaml").err

    write(Path("log.yaml").read_text() + "earned: {orange: 26}\n", "begun.yaml")
    assert "Winner" not in kbscore("score", "begun.yaml").out

    earned = "earned:" + (SERIES / "red-cards/11.yaml").read_text().partition("earned:")[2]
    assert totals(Path("log.yaml").read_text() + earned) == [44, 47, 50, 40]


def test_gold_from_an_earlier_snapshot_is_out_of_date_if_red_cards_have_paid_since(write):
    folder = copy_of("red-cards", write, lambda text: text)
    write(Path(folder, "11.yaml").read_text().partition("earned:")[0], f"{folder}/11.yaml")
    assert ask(folder, "--from-start")["score"]["winners"] == []


def test_the_result_of_the_last_snapshot_is_checked(write):
    folder = copy_of("earned", write, lambda text: text.replace("orange: 64", "orange: 54"))
    run = kbscore("reconstruct", folder, "--from-start", "--output", "log.yaml")
    assert run.status == 1 and re.search(r"11\.yaml: error: .*\[result-mismatch\]", run.err)
    assert "result-mismatch" in kbscore("validate", "log.yaml").err


def test_a_doubt_of_the_last_snapshot_stays_open(write):
    answer = ask(SERIES / "last-doubt", "--output", "log.yaml")
    [doubts] = answer["problems"]
    assert (doubts["rule"], doubts["severity"], "D19" in doubts["message"]) == ("open-doubts", "warning", True)
    assert re.search(r"warning: .*D19.*\[open-doubts\]", kbscore("score", "log.yaml").err)


def test_a_doubt_stays_open_although_a_found_turn_built_there(write):
    def counted(text):
        return text.replace("[empty, black]", "[black, empty]").replace("T18 T19}", "T18 T19 D19}")

    answer = ask(copy_of("last-doubt", write, counted), "--output", "log.yaml")
    assert any(action.endswith("D19") for action in answer["turns"][-1]["actions"])
    assert re.search(r"warning: .*D19.*\[open-doubts\]", kbscore("score", "log.yaml").err)


def test_a_nomad_tile_may_have_been_taken_before_the_first_snapshot():
    answer = ask(SERIES / "nomad-advice", "--from-start")
    assert answer["legal"]
    assert any(action.startswith("sword") for action in answer["turns"][4]["actions"])


def test_a_gap_of_six_turns_at_the_end_is_bridged():
    answer = ask(SERIES / "gap-at-the-end")
    assert (answer["legal"], answer["score"]["final"], len(answer["turns"])) == (True, True, 7)


def test_an_impossible_set_up_is_reported_from_the_start_too():
    answer = ask(SERIES / "crash-from-start.yaml", "--from-start")
    assert (answer["legal"], problems(answer)) == (None, [("impossible-position", None, 1)])


def test_a_log_that_the_release_reconstructed_opens_as_it_did_and_can_be_corrected():
    stored = (ROOT / "tests/fixtures/reconstructed-by-release.yaml").read_text(encoding="utf-8")
    earned = "earned:" + (SERIES / "red-cards/11.yaml").read_text().partition("earned:")[2]
    assert totals(stored) == [44, 52, 48, 41]
    assert totals(f"{stored}reconstructed: 44\n{earned}") == [44, 47, 50, 40]


def test_treasure_that_a_log_has_paid_is_kept_if_no_new_turn_takes_any(write):
    game = diagram("N", cards=["knights"], nomads={"A1": "treasure"}, turns=["orange flowers B1 C1 D1"])
    log = write(write_game(game, json_format=False), "log.yaml")
    later = write(write_game(diagram("N 1 1 1 . 2 2 2", cards=["knights"]), json_format=False), "later.yaml")
    assert totals_in(ask(log, later)) == [6 + 3, 6]
    assert totals_in(ask(write(write_game(game.until(0), json_format=False), "empty.yaml"), later)) == [None, None]


def test_treasure_that_was_taken_in_a_turn_that_cannot_be_logged_is_unknown(write):
    tiles = {"orange": [], "blue": []}
    before = diagram("N . 1 . . . . 2", cards=["knights"], nomads={"A1": "treasure"}, tiles=tiles)
    later = diagram("N 1 1 1 . . . 2 2 2 2", cards=["knights"])
    names = [
        write(write_game(game, json_format=False), f"{number}.yaml") for number, game in enumerate((before, later))
    ]
    answer = ask(*names, "--player", "orange")
    assert (answer["legal"], answer["score"]["winners"]) == (None, [])


def test_a_doubt_about_a_city_hall_stays_open(write):
    keys = {"locations": {"T20": "city-hall"}, "pieces": {"orange": {"city-hall": "E5"}}}
    rows = "\n" + ".\n" * 18 + ". " * 19 + "L"
    before = diagram(". . . . . . . 2" + rows, **keys)
    later = diagram(". . . . . . . 2 2 2 2" + rows, doubts={"E5": ["orange city-hall", "empty"]}, **keys)
    names = [
        write(write_game(game, json_format=False), f"{number}.yaml") for number, game in enumerate((before, later))
    ]
    assert ask(*names, "--output", "log.yaml")["legal"]
    assert "E5: [orange city-hall, empty]" in Path("log.yaml").read_text()
