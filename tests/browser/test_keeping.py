"""No work is ever lost."""

from playwright.sync_api import expect

from tests.browser.table import Table, only
from tests.support import POSITION, hex_set, read

NO_UNLOAD = "addEventListener('beforeunload', event => event.stopImmediatePropagation(), true)"
"""As on iOS, where that event never comes."""


def orange(text):
    return read(text).settlements[0]


@only("phone")
def test_unsaved_work_survives_a_server_restart_and_a_closed_tab(open_table):
    table = open_table(POSITION, command=[], script=NO_UNLOAD)
    table.tap("A1")
    table.saved()
    table.host.stop()
    table.tap("B1")
    table.expect_text("#save-error", "No connection")
    url = table.host.start()
    table.expect_text("#save-error", "Open the new address")
    table.visit(url)
    assert orange(table.saved()) == hex_set("A1 B1 B6 C6 D7")


@only("phone")
def test_kept_work_is_offered_if_the_file_has_changed_meanwhile(open_table):
    table = open_table(POSITION, command=[], script=NO_UNLOAD)
    table.host.stop()
    table.tap("B1")
    table.change_outside(POSITION.replace("B6 ", ""))
    table.visit(table.host.start())
    table.press("Changed elsewhere")
    table.press("Keep my version")
    assert orange(table.saved()) == hex_set("B1 B6 C6 D7")
    table.press("Undo")
    assert orange(table.saved()) == hex_set("C6 D7")


def test_a_change_outside_is_never_overwritten_and_loading_it_can_be_undone(open_table):
    table = open_table(POSITION)
    theirs = POSITION.replace("B6 ", "")
    table.change_outside(theirs + "oops: [")
    table.expect_text("#save-error", "Changed elsewhere")
    table.tap("A1")
    table.change_outside(theirs)
    table.press("Changed elsewhere")
    assert orange(table.download("Download my version").path().read_text()) == hex_set("A1 B6 C6 D7")
    assert table.host.read(table.page, "game.yaml") == theirs
    table.change_outside(theirs + "oops: [")
    table.press("Load the file")
    table.expect_text("dialog", "Line 8:")
    table.change_outside(theirs)
    table.press("Load the file")
    table.expect_pieces(5)
    assert table.saved() == theirs
    table.reload()
    table.press("Undo")
    assert orange(table.saved()) == hex_set("A1 B6 C6 D7")


def test_a_comment_added_outside_does_not_stop_saving(open_table):
    table = open_table(POSITION)
    table.change_outside("# table 2\n" + POSITION)
    table.tap("A1")
    assert table.saved().startswith("# table 2\n") and orange(table.saved()) == hex_set("A1 B6 C6 D7")


def test_edits_to_an_incomplete_board_survive_a_reload(open_table):
    table = open_table(POSITION, script=NO_UNLOAD)
    table.tab("Set up")
    table.press("Remove paddock")
    table.press("Yes")
    table.press("Miners")
    table.answer("Merchants")
    table.wait_until_idle()
    table.reload()
    table.press("tower")
    game = read(table.saved())
    assert (game.board.sections[1], game.cards[-1]) == ("tower", "miners")


@only("phone", "desktop")
def test_without_a_connection_the_score_is_marked_stale_and_nothing_moves(open_table):
    table = open_table(POSITION)
    places = "[board, panel, sheet].map(part => part.getBoundingClientRect().toJSON())"
    before = table.page.evaluate(places)
    table.page.route("**/api/*", lambda route: route.abort())
    table.tap("A1")
    table.expect_text("#sheet", "Out of date")
    assert table.page.evaluate(places) == before
    table.press("No connection")
    table.expect_text("dialog", "Your work is kept on this device.")
    assert orange(table.download("Download my version").path().read_text()) == hex_set("A1 B6 C6 D7")
    table.page.unroute("**/api/*")
    assert orange(table.saved()) == hex_set("A1 B6 C6 D7")
    expect(table.page.locator("#sheet")).not_to_contain_text("Out of date")


@only("phone")
def test_a_save_whose_answer_is_lost_does_not_cause_a_conflict(open_table):
    table = open_table(POSITION)
    table.page.route("**/api/save", lambda route: (route.fetch(), route.abort()), times=1)
    table.tap("A1")
    table.expect_text("#save-error", "No connection")
    table.tap("B1")
    assert orange(table.saved()) == hex_set("A1 B1 B6 C6 D7")


@only("site")
def test_work_on_a_full_device_stays_listed_and_can_be_downloaded(open_table):
    table = open_table(POSITION)
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    table.tap("A1")
    table.press("Cannot save")
    table.expect_text("dialog", "Your work is only on this page")
    table.press("Close")
    table.press("Games")
    table.expect_text(".evening.notice", "Your work is only on this page")
    assert orange(table.download("Download game").path().read_text()) == hex_set("A1 B6 C6 D7")
    table.hit(table.page.locator(".notice button.game"))
    table.expect_pieces(7)


@only("phone")
def test_games_started_in_two_tabs_are_two_games_and_a_conflict_can_keep_both(open_table):
    first = open_table(folder=True)
    second = Table(first.page.context.new_page(), first.host, first.page.url, touch=True)
    for table, section in ((first, "barn"), (second, "tower")):
        table.press(section)
    for table in (first, second):
        for section in ("farm", "oasis", "tavern"):
            table.press(section)
    assert [read(table.saved()).board.sections[0] for table in (first, second)] == ["barn", "tower"]

    second.visit(first.page.url)
    first.tab("Paint")
    second.page.route("**/api/*", lambda route: route.abort())
    second.tap("B10")
    first.tap("A10")
    first.saved()
    second.page.unroute("**/api/*")
    second.press("Changed elsewhere")
    second.press("Keep both")
    assert [orange(table.saved()) for table in (first, second)] == [hex_set("A10"), hex_set("B10")]
    second.press("Games")
    expect(second.page.locator("button.game")).to_have_count(3)
