"""Settle a dispute, record a game, and lose nothing."""

import json

from playwright.sync_api import expect

from kbscore._files.notation import write_action
from kbscore._files.writing import write_game
from tests.support import POSITION, SMALL_GAME, diagram, example, hex_set, kbscore, read


def test_a_dispute_changes_nothing_in_the_file(open_table):
    text = POSITION.replace("L16]", "L16, K18]")
    table = open_table(text)
    table.press("Dispute")
    table.press("blue")
    table.press("grass")
    table.expect_lit("K16 K17 L17 M17 L18 K19")
    table.tap("K17")
    table.expect_text("#verdict", "Legal.K17 is free grass. It touches K18.")
    table.press("farm", within="Action")
    table.press("farm M16")
    table.tap("K16")
    table.expect_text("#verdict", "[tile-not-held]")
    table.press("build")
    table.press("Mark pieces")
    table.tap("K18")
    table.expect_text("#verdict", "K16, L17 and M17 are free grass and touch one. [must-be-adjacent]")
    table.expect_lit("K16 L17 M17")
    assert table.saved() == text


def test_recording_a_game(open_table):
    game = diagram("L . . G\n . . . . . . .\n\n\n\n. . . . . D D D D", locations={"A1": "paddock"})
    table = open_table(write_game(game, json_format=False))
    table.press("Record")
    table.press("flowers")
    table.expect_text(".turn", "Turn of orange")
    table.tap("B1", "K9")
    table.expect_text("#verdict", "[must-be-adjacent]")
    table.expect_lit("C1 A2 B2")
    table.tap("B2", "A2")
    table.expect_text("[aria-label='Tiles held']", "paddock")
    table.press("grass", within="Next: the card of blue")
    table.expect_lit("D1")
    table.tap("D1")
    table.press("desert", within="The new card")
    table.expect_lit("F6 G6 H6 I6")
    table.tap("F6", "G6")
    table.press("flowers", within="Next: the card of orange")
    table.press("paddock", within="Action")
    table.tap("B2")
    table.expect_lit("D2 A4 C4")
    table.tap("D2")
    table.expect_text(".turn", "paddock B2 D2")
    table.tap("E2")
    table.expect_text(".turn", "2 builds are still owed")
    table.press("Undo")
    turns = [" ".join(map(write_action, turn.actions)) for turn in read(table.saved()).turns]
    assert turns == ["B1 B2 A2", "D1 redraw desert F6 G6", "paddock B2 D2"]
    assert kbscore("validate", table.path).status == 0


def test_recording_on_drops_a_result_that_no_longer_holds(open_table):
    table = open_table(SMALL_GAME)
    table.press("grass")
    table.expect_lit("K16 L17 M17")
    table.tap("K16")
    table.expect_text(".turn", "K16")
    assert "result" not in table.saved()
    assert kbscore("validate", table.path).status == 0


def test_stepping_through_a_log(open_table):
    table = open_table(example("game.yaml"))
    table.expect_text("#panel", "Winner: white, with 64 gold.")
    table.page.get_by_role("slider").fill("2")
    expect(table.page.locator("#pieces use")).to_have_count(6)
    table.press("Previous turn")
    table.expect_text(".turn", "Turn of orange")
    expect(table.page.locator("#pieces use")).to_have_count(3)
    assert table.saved() == example("game.yaml")


def test_a_change_on_disk_is_reported_and_never_overwritten(open_table):
    table = open_table(POSITION)
    theirs = POSITION.replace("B6 ", "")
    table.path.write_text(theirs)
    table.expect_text("#banner", "changed on disk")
    table.tap("A1")
    with table.page.expect_download() as download:
        table.press("Download my version")
    assert read(download.value.path().read_text()).settlements[0] == hex_set("A1 B6 C6 D7")
    assert table.path.read_text() == theirs
    table.page.on("dialog", lambda dialog: dialog.accept())
    table.path.write_text(theirs + "oops: [")
    table.press("Load the file")
    table.expect_text("#banner", "game.yaml:8: error")
    table.path.write_text(theirs)
    table.press("Load the file")
    expect(table.page.locator("#pieces use")).to_have_count(5)
    expect(table.button("Undo")).to_be_disabled()
    assert table.saved() == theirs


def test_a_lost_connection_keeps_the_work_even_through_a_reload(open_table):
    table = open_table(POSITION)
    table.page.route("**/api/save*", lambda route: route.abort())
    table.tap("A1")
    table.expect_text("#banner", "connection to kbscore is lost")
    table.tap("B1")
    table.page.on("dialog", lambda dialog: dialog.accept())
    table.page.reload()
    table.expect_text(".brushes", "5 of 40")
    assert table.path.read_text() == POSITION
    table.page.unroute("**/api/save*")
    assert read(table.saved()).settlements[0] == hex_set("A1 B1 B6 C6 D7")
    expect(table.page.locator("#banner")).to_be_empty()


def test_work_can_be_downloaded_when_the_server_is_gone(open_table):
    table = open_table(POSITION)
    table.editor.process.kill()
    table.expect_text("#banner", "connection to kbscore is lost")
    table.tap("A1")
    with table.page.expect_download() as download:
        table.press("Download my version")
    assert "A1" in json.loads(download.value.path().read_text())["settlements"]["orange"]


def test_a_ruling_is_never_shown_for_another_question(open_table):
    table = open_table(POSITION)
    for name in ("Dispute", "blue", "grass"):
        table.press(name)
    table.tap("K16")
    table.expect_text("#verdict", "Legal.")
    table.page.route("**/api/ruling*", lambda route: route.abort())
    table.tap("K17")
    expect(table.page.locator("#verdict")).to_have_count(0)
    table.expect_text("#banner", "connection to kbscore is lost")
    table.page.unroute("**/api/ruling*")
    table.expect_text("#verdict", "[must-be-adjacent]")


def test_taking_back_waits_for_a_slow_ruling(open_table):
    table = open_table(POSITION + "turns: [{player: orange, terrain: flowers, actions: [B5]}]\n")
    waiting = []
    table.page.route("**/api/ruling*", lambda route: waiting.append(route), times=1)
    table.tap("A5")
    table.press("Take back the last action")
    table.tap("B7")
    waiting[0].continue_()
    table.expect_text(".turn", "B5, B7")
    assert "actions: [B5, B7]" in table.saved()


def test_a_save_whose_answer_is_lost_is_no_conflict(open_table):
    table = open_table(POSITION)
    table.page.route("**/api/save*", lambda route: (route.fetch(), route.abort()), times=1)
    table.tap("A1")
    table.expect_text("#banner", "connection to kbscore is lost")
    table.tap("B1")
    assert read(table.saved()).settlements[0] == hex_set("A1 B1 B6 C6 D7")
