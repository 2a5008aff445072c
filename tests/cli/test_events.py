"""Running an event: points, games stopped on time, itemised claims, titles, and the published page."""

import json
import re
from pathlib import Path

import pytest

from kbscore import load
from kbscore._editor.calls.evenings import list_games
from kbscore._editor.draft import read_draft, write_draft
from kbscore._editor.storage.backends import Folder
from kbscore._editor.storage.store import GameStore
from kbscore._files.read.game import read_data
from kbscore._files.write.edit_in_place import file_for
from tests.support import EXAMPLES, SMALL_GAME, example, kbscore, read

WITHOUT_RESULT = SMALL_GAME.partition("result")[0]


def totals_game(**totals):
    return json.dumps({"players": list(totals), "result": totals})


def points(*words):
    rows = kbscore("standings", *words, "--format", "json").json["players"]
    return [(row["name"], row["points"]) for row in rows]


def problems(name):
    return kbscore("validate", name, "--format", "json").json["files"][0]["problems"]


def test_tied_players_share_the_points_of_their_places(write):
    name = write(totals_game(orange=60, blue=60, black=50, white=40, red=40))
    expected = [("blue", 4), ("orange", 4), ("black", 2), ("red", 0.5), ("white", 0.5)]
    assert points(name, "--points", "5,3,2,1") == expected


def test_players_are_ordered_by_points_and_then_by_total_gold(write):
    write(totals_game(orange=10, blue=10, black=10), "games/1.json")
    write(totals_game(orange=10, blue=10, black=10), "games/2.json")
    write(totals_game(orange=10, blue=10, black=10), "games/3.json")
    write(totals_game(white=29, green=28), "games/4.json")
    write(totals_game(red=31, pink=0), "games/5.json")
    names = [name for name, _points in points("games", "--points", "1")]
    assert names == ["red", "black", "blue", "orange", "white", "green", "pink"]


def test_points_add_a_last_column_to_the_csv(write):
    run = kbscore("standings", write(totals_game(red=2, blue=1)), "--points", "3 1.5", "--format", "csv")
    assert run.out.splitlines()[:2] == [
        "player,games,wins,mean_rank,total_gold,mean_gold,points",
        "red,1,1,1.00,2,2.00,3.00",
    ]


@pytest.mark.parametrize("scale", ["", "five", "5,,3", "nan", "1,2,3"])
def test_a_bad_scale_of_points_is_refused(scale):
    run = kbscore("standings", EXAMPLES / "league", "--points", scale)
    assert (run.status, run.out, "--points" in run.err) == (2, "", True)


@pytest.mark.parametrize(("value", "final"), [("true", True), ("out of time", True), ("false", False), ("", False)])
def test_a_stopped_game_is_final_everywhere(write, value, final):
    name = write(f"{SMALL_GAME}stopped: {value}\n")
    assert kbscore("validate", "--strict", name).status == (0 if final else 1)
    assert kbscore("score", name, "--format", "json").json["files"][0]["final"] is final
    assert kbscore("standings", name, "--format", "json").json["files"][0]["counted"] is final
    assert list_games(GameStore(Folder(Path())))["evenings"][0]["games"][0]["counted"] is final
    assert (load(name).over, load(name).score().final) == (final, final)


def test_a_stopped_game_gives_its_reason_and_was_not_over_earlier(write):
    name = write(SMALL_GAME + "stopped: out of time\n")
    assert "stopped early (out of time). Winner: orange" in kbscore("score", name).out
    assert not kbscore("score", name, "--turn", "0", "--format", "json").json["files"][0]["final"]
    assert not load(name).at(0).over


def test_stopped_does_not_excuse_an_illegal_move(write):
    name = write(WITHOUT_RESULT.replace("A5, B7", "A1") + "stopped: true\n")
    run = kbscore("standings", name, "--format", "json")
    assert (run.status, run.json["players"]) == (1, [])


def test_a_wrong_item_of_a_claim_is_named_with_its_line(write):
    [score, _other] = load(write(SMALL_GAME)).score().players
    claim = f"result:\n  orange:\n    Caballeros: 99\n    castles: {score.castles}\n    total: 9\n  blue: 5\n"
    mismatch, _unfinished = problems(write(WITHOUT_RESULT + claim))
    assert (mismatch["rule"], mismatch["player"], mismatch["line"]) == ("result-mismatch", "orange", 16)
    assert mismatch["message"] == f"orange has {score.cards['knights']} gold from Knights, but `result` claims 99."


@pytest.mark.parametrize(
    ("claim", "rule", "words"),
    [
        ("{nights: 4}", "schema", "Did you mean knights?"),
        ("{nights: }", "schema", "Did you mean knights?"),
        ("{knights: 4, caballeros: 4}", "schema", "twice"),
        ("{knights: many}", "schema", "whole number"),
        ("{knights:99}", None, "99"),
        ("{miners: 3}", "result-mismatch", "0 gold from Miners"),
        ("{total: 10}", "result-mismatch", "has 9 gold"),
    ],
)
def test_a_bad_item_of_a_claim_is_reported(write, claim, rule, words):
    first = problems(write(f"{WITHOUT_RESULT}result: {{orange: {claim}}}\n"))[0]
    assert (first["severity"], words in first["message"]) == ("error", True)
    assert rule in (None, first["rule"])


def test_a_game_of_totals_may_be_itemised_but_needs_each_total(write):
    text = "players: red blue\nresult: {red: {knights: 8, total: 20}, blue: 10}\n"
    assert load(write(text)).totals() == {"red": 20, "blue": 10}
    assert "no total for" in problems(write(text.replace(", total: 20", "")))[0]["message"]


def test_the_editor_keeps_the_new_keys_when_it_saves():
    added = "stopped: out of time # the bell\nresult: {orange: {knights: 4, total: 9}, blue: 5}\n"
    file = read_data((WITHOUT_RESULT + added).encode())
    draft = json.loads(json.dumps(write_draft(file.game))) | {"title": "Table 1"}
    saved = file_for(file, read_draft(draft), json_format=False)
    assert added in saved.text and saved.game.title == "Table 1"
    assert file_for(file, file.game, json_format=True).game == file.game


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_new_writes_a_title_and_a_date(write, name):
    assert kbscore("new", name, "--title", "Final: table #1", "--date", "2026-03-14").err == ""
    game = read(Path(name).read_bytes())
    assert (game.title, game.date) == ("Final: table #1", "2026-03-14")
    assert "[date-unclear]" in kbscore("new", "--date", "03/04/2026").err


def test_scan_writes_a_title_a_date_and_a_rule(write):
    options = ("--title", "Table 1", "--date", "2026-03-14", "--rule", "duplicate_tiles=each")
    assert kbscore("scan", EXAMPLES / "table.jpg", "game.yaml", *options).status == 0
    game = read(Path("game.yaml").read_bytes())
    assert (game.title, game.date, game.options.duplicate_tiles) == ("Table 1", "2026-03-14", "each")


def test_the_page_has_the_title_then_the_points_then_the_games_by_folder(write):
    for folder in ("round 10", "round 2"):
        for table in ("table 2", "table 1"):
            write(totals_game(red=2, blue=1), f"private/cup/{folder}/{table}.json")
    write("{", "private/cup/round 2/table 3.json")
    page = kbscore(
        "standings", Path("private").absolute(), "--points", "3,1", "--title", "A <b> cup", "--format", "html"
    ).out
    headings = [re.sub("<.*?>", "", heading) for heading in re.findall("<h[134].*?</h[134]>", page)]
    assert headings == [
        "A &lt;b&gt; cup",
        "round 2",
        "1. table 1",
        "2. table 2",
        "round 10",
        "3. table 1",
        "4. table 2",
    ]
    assert "Points" in page.partition("</table>")[0]
    assert "<li>round 2/table 3.json: " in page and "private" not in page


def test_the_page_draws_only_the_latest_boards_and_says_so(write, monkeypatch):
    monkeypatch.setattr("kbscore._league.page.MOST_BOARDS", 2)
    for number in range(3):
        write(example("finished.yaml"), f"games/{number}.yaml")
    write(totals_game(red=2, blue=1)[:-1] + ', "date": "2099-01-01"}', "games/last.json")
    page = kbscore("standings", "games", "--format", "html").out
    assert ['href="#frame"' in article for article in page.split("<article")[1:]] == [False, True, True, False]
    assert "only for the latest 2 games" in page
