"""Watching the table, with a file as Chromium's camera. The file has one frame, and a test overwrites it."""

import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.gestures import tables_after_each_turn
from tests.browser.hosts import Server, Site, StaticHost
from tests.browser.table import DRAW_MS, HANG_MS, SETTINGS, Table, launch, only
from tests.support import hex_set, read
from tests.watch.clips import frame
from tests.watch.films import GAME, TABLES
from training.clip import camera_options, show_to_a_browser

_NOTE_SOUNDS_AND_LOCKS = """
window.beeps = window.locks = 0;
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => beeps += 0.5;
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => (locks++, {release: () => locks--})}});
"""


@pytest.fixture(params=["phone", "site"])
def watching(request, browser, playwright, tmp_path):
    """A page with no game on either host, in a browser of its own, and a way to show its camera some houses."""
    camera = tmp_path / "camera.y4m"

    def show(houses):
        show_to_a_browser(camera, frame(houses))

    show(TABLES[0])
    own = launch(playwright, shutil.which("chromium"), *camera_options(camera))
    page = own.new_context(**SETTINGS["phone"], service_workers="block").new_page()
    page.set_default_timeout(DRAW_MS)
    page.add_init_script(_NOTE_SOUNDS_AND_LOCKS)
    errors = []
    page.on("pageerror", errors.append)
    server = StaticHost(request.getfixturevalue("built")) if request.param == "site" else Server(tmp_path, folder=True)
    host = Site(server.url) if request.param == "site" else server
    yield Table(page, host, host.start(page), touch=True), show
    own.close()
    server.stop()
    assert errors == []


def expect_soon(table, selector, text):
    expect(table.page.locator(selector)).to_contain_text(text, timeout=HANG_MS // 10)


def expect_houses(table, houses):
    expect(table.page.locator("#pieces use")).to_have_count(len(houses), timeout=HANG_MS // 10)


def test_a_game_is_followed_through_a_warning_a_pause_and_a_reload(watching):
    table, show = watching
    table.tab("Record")
    table.press("Watch the table")
    expect_soon(table, "#standing", "The board is in view")
    for name in (*(card.title() for card in GAME.cards), "Warn with a sound"):
        table.press(name)
    for houses in TABLES[1:6]:
        show(houses)
        expect_houses(table, houses)
    expect_soon(table, "#standing [aria-current=true]", "blue")

    show(TABLES[5] | dict.fromkeys(map(hex_set, ("G11", "F12", "T20")), "blue"))
    expect_soon(table, "#verdict", "blue, check T20.")
    table.expect_in_view("#verdict strong")
    table.page.wait_for_function("() => beeps === 2 && locks === 1")
    show(TABLES[6])
    expect_soon(table, "#standing [aria-current=true]", "black")
    expect(table.page.locator("#verdict")).to_have_count(0)

    table.press("Pause")
    table.page.wait_for_function("() => locks === 0 && !document.querySelector('video').srcObject.active")
    show(TABLES[7])
    table.press("Go on")
    expect_soon(table, "#standing [aria-current=true]", "white")
    assert tables_after_each_turn(read(table.saved())) == TABLES[:8]

    show(TABLES[9])
    table.reload()
    expect_houses(table, TABLES[9])
    expect_soon(table, "#standing [aria-current=true]", "blue")
    table.press("Stop watching")
    assert tables_after_each_turn(read(table.saved())) == TABLES[:10]
    assert len(table.sheet()["Total"]) == 4


@only("phone")
def test_an_address_with_no_camera_offers_photos(open_table):
    table = open_table(folder=True, script="delete Navigator.prototype.mediaDevices")
    table.tab("Record")
    table.press("Watch the table")
    table.expect_text("#panel", "Browsers give no camera to an address that is not encrypted")
    table.expect_in_view("label[title='Photo of the table now']")
