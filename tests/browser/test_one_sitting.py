"""Sequences of actions in one sitting: no state outlives its purpose, and no tap acts on what the user has not seen."""

import re

import pytest
from playwright.sync_api import expect

from kbscore._editor.storage import links
from tests.browser.table import Table, only
from tests.browser.test_refereeing import LOG, turns_of
from tests.browser.test_table_now import GAME, photo_after
from tests.support import EXAMPLES, POSITION, SET_UP, example, hex_set, read

DOUBTS = "doubts: {A1: [empty, blue], B1: [empty, blue]}\n"
FIRST_TURN = POSITION + "turns: [orange flowers B5 A5 B7]\n"


@only("phone")
def test_each_question_starts_empty(open_table):
    table = open_table(example("dispute.yaml"))
    table.tab("Dispute")
    table.tap("A19")
    table.press("Several pieces")
    table.tap("H11", "I11", "J11")
    table.expect_text("#verdict", "Legal.")
    table.press("Another question")
    table.expect_lit("", "marked")
    expect(table.button("Several pieces")).to_have_attribute("aria-pressed", "false")
    table.tap("A19")
    table.tab("Score")
    table.tab("Dispute")
    table.expect_text(".prompt", "Tap the piece in question")


@only("phone")
@pytest.mark.parametrize("milliseconds", [100, 350])
def test_a_double_tap_on_the_third_card_answers_no_doubt(open_table, milliseconds):
    table = open_table(POSITION.replace(", merchants", "") + DOUBTS)
    table.tab("Score")
    table.double_tap("Miners", milliseconds=milliseconds)
    game = read(table.saved())
    assert (game.cards[-1], len(game.doubts)) == ("miners", 2)


@only("phone")
def test_no_tap_acts_on_a_control_that_has_only_just_appeared(open_table):
    table = open_table(folder=True)
    table.visit(table.page.url.partition("#")[0] + "#link=" + links.pack(POSITION + DOUBTS))
    table.double_tap("Count it")
    assert len(read(table.saved()).doubts) == 2
    table.press("empty", within="What stands on A1?")
    table.expect_text("#doubt", "B1")
    table.button("blue", within="What stands on B1?").tap()  # No time has passed, and it is another spot.
    assert list(read(table.saved()).doubts) == [hex_set("B1")]


@only("phone")
def test_a_fourth_card_replaces_the_one_that_the_user_names(open_table):
    table = open_table(POSITION)
    table.tab("Set up")
    table.press("Miners")
    table.expect_text("dialog", "Which card does Miners replace?")
    table.answer("Knights")
    assert read(table.saved()).cards == ("fishermen", "miners", "merchants")


@only("phone")
def test_the_order_and_the_players_are_corrected_after_turns_have_been_added(open_table, tmp_path):
    table = open_table(example("game.yaml").partition("turns:")[0].replace("black, white]", "black, white, red]"))
    table.tab("Record")
    table.choose_file("Photo of the table now", photo_after(4, tmp_path))
    table.press("Add these turns")
    table.choose_file("Photo of the table now", photo_after(8, tmp_path))
    table.expect_text("#verdict", "red has no piece on the board. Are they playing?")
    table.press("red is not playing")
    table.press("Add these turns")
    table.tab("Set up")
    table.press("Change the order")
    table.answer("orange")
    table.answer("black")
    table.answer("Save")
    game = read(table.saved())
    assert (game.players, len(game.turns)) == (("orange", "black", "blue", "white"), 8)


@only("phone")
def test_two_photos_from_the_middle_of_a_game_get_a_ruling(open_table, tmp_path):
    table = open_table()
    table.tab("Record")
    table.choose_file("Photo of the table now", photo_after(20, tmp_path))
    table.press("Start from this table")
    table.choose_file("Photo of the table now", photo_after(24, tmp_path))
    table.expect_text("#verdict", "Legal.")


@only("phone")
def test_undo_shows_what_it_undid(open_table):
    table = open_table(LOG)
    table.press("flowers", within="Next: the card of orange")
    table.tap("A6")
    table.press("Previous turn")
    table.press("Previous turn")
    table.tab("Score")
    table.press("Undo")
    table.expect_text("#record-screen .stepper", "Turn 3 of 3")
    assert turns_of(table)[-1] == ""


@only("phone")
def test_undo_does_not_overtake_a_tap(open_table):
    table = open_table(POSITION + "turns: [orange flowers B5]\n")
    waiting = []
    table.page.route("**/api/record", lambda route: waiting.append(route), times=2)
    table.tap("A5")
    table.let_through(waiting)
    table.wait_until_idle()
    table.tap("B7")
    table.hit(table.button("Undo"))
    table.let_through(waiting)
    assert turns_of(table) == ["B5 A5"]


@only("phone")
def test_a_game_that_is_begun_without_a_connection_is_listed_and_saved_once(open_table):
    table = open_table(folder=True)
    table.page.route("**/api/*", lambda route: route.abort())
    for name in ("barn", "farm", "oasis", "tower", "Games"):
        table.press(name)
    table.expect_text(".evening.notice", "New game")
    table.hit(table.page.locator("button.primary"))
    table.page.unroute("**/api/*")
    assert read(table.saved()).board.sections[0] == "barn"
    assert len(list(table.host.path.parent.glob("*.yaml"))) == 1


@only("phone")
def test_a_painting_survives_a_reload_is_corrected_by_dragging_and_is_undone_on_dispute(open_table):
    table = open_table(FIRST_TURN)
    table.tab("Dispute")
    table.press("Paint the table now")
    table.wait_until_idle()
    table.tap("K16", "H9", "H10")
    table.reload()
    table.expect_pieces(12)
    table.tab("Score")
    table.press("Go to that table")
    table.brush("orange")
    table.press("Find the turns")
    table.expect_text("#verdict", "Illegal: the turn of blue.")
    lit = table.page.locator("#lit").get_attribute("data-hexes")
    table.press("Correct the table")
    table.expect_text(".brush[aria-pressed=true]", "blue")
    table.expect_lit(lit)
    table.tap("H9", "H10")
    table.drag("K17", "L17")
    table.press("Find the turns")
    table.press("Add these turns")
    assert len(turns_of(table)) == 2
    table.press("Undo")
    assert len(turns_of(table)) == 1


@only("phone")
def test_typed_names_and_corrections_outlast_photos_and_a_table_counts_once(open_table):
    table = open_table(folder=True)
    for number, name in enumerate(("first", "second", "third", "fourth"), 1):
        table.type(f"Name of player {number}", name)
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    for card in GAME.cards:
        table.press(card.title())
    while table.page.locator("#doubt").count():
        table.hit(table.page.locator("#doubt [aria-pressed=true]"))
        table.wait_until_idle()
    before = read(table.saved())
    assert before.players == ("first", "second", "third", "fourth")

    table.tab("Paint")
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    table.expect_toast("This is the same table.")
    assert read(table.saved()) == before
    table.press("Next game")
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    table.answer("Open that game")
    table.press("Games")
    expect(table.page.locator("button.game")).to_have_count(1)


@only("phone")
def test_score_goes_on_asking_who_played_until_every_colour_is_answered(open_table):
    names = "players: [first, second, third, fourth]\nresult: {first: 4, second: 3, third: 2, fourth: 1}"
    table = open_table(names)
    table.press("Next game")
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    table.answer("fourth")
    table.saved()
    table.reload()
    for card in GAME.cards:
        table.press(card.title())
    table.hit(table.page.locator("#actions .primary"))
    for name in ("first", "second", "third", "fourth"):
        table.wait_until_idle()
        table.answer(name)
    table.expect_text("#actions", "Next game")
    expect(table.page.locator("#actions .primary")).to_have_count(0)


@only("phone")
def test_an_empty_game_has_no_name_and_no_date_to_get_in_the_way(open_table, tmp_path_factory):
    table = open_table(folder=True)
    today = table.page.locator("h1").inner_text()
    path = tmp_path_factory.mktemp("elsewhere") / f"{today}.yaml"
    path.write_text(POSITION)
    table.press("Games")
    table.choose_file("Open a file", path)
    table.expect_pieces(6)

    table.press("Games")
    table.press("New game")
    table.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 24 * 3600 * 1000; }")
    expect(table.page.locator("h1")).not_to_have_text(today)
    for section in ("barn", "farm", "oasis", "tower"):
        table.press(section)
    assert read(table.saved()).date == table.page.locator("h1").inner_text() > today


@only("phone")
def test_a_link_opens_while_a_dialog_is_open_and_back_skips_a_closed_dialog(open_table):
    table = open_table(SET_UP.replace("paddock", "tower"))
    table.tab("Score")
    table.press("Rules")
    table.answer("Close")
    table.page.go_back()
    expect(table.page.locator("#paint-screen")).to_be_visible()
    table.press("Rules")
    table.page.goto(table.page.url.partition("#")[0] + "#link=" + links.pack(example("finished.yaml")))
    table.expect_text(".announcement", "Winner: white")
    expect(table.page.locator("dialog")).to_be_hidden()


@only("site")
def test_making_room_saves_every_unsaved_game(open_table):
    table = open_table(POSITION, others={"other.yaml": POSITION})
    table.page.evaluate("() => { window.set = Storage.prototype.setItem; Storage.prototype.setItem = null; }")
    table.tap("A1")
    table.press("Games")
    table.press(re.compile("^other"))
    table.expect_pieces(6)
    table.tap("B1")
    table.press("Games")
    expect(table.page.locator(".notice button.game")).to_have_count(2)
    table.page.evaluate("() => { Storage.prototype.setItem = set; }")
    expect(table.page.locator(".notice button.game")).to_have_count(0)
    saved = [read(table.host.read(table.page, name)).settlements[0] for name in ("game.yaml", "other.yaml")]
    assert saved == [hex_set("A1 B6 C6 D7"), hex_set("B1 B6 C6 D7")]


@only("phone")
def test_a_tab_with_no_changes_of_its_own_follows_another(open_table):
    first = open_table(POSITION)
    second = Table(first.page.context.new_page(), first.host, first.page.url, touch=True)
    first.tap("A1")
    first.saved()
    second.expect_pieces(7)
    second.tap("B1")
    assert read(second.saved()).settlements[0] == hex_set("A1 B1 B6 C6 D7")


@only("phone")
def test_a_message_goes_with_its_screen(open_table):
    table = open_table(POSITION)
    table.tap("B6")
    table.expect_toast("B6 is taken")
    table.tab("Score")
    assert table.page.locator("#toast").inner_text() == ""
