"""What only the static site does: load, install, update, and share by link."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from kbscore._editor.site.__main__ import build
from tests.browser.hosts import Site, StaticHost, visit_once
from tests.browser.table import HANG_MS, SETTINGS, Table, only, wait_until
from tests.support import EXAMPLES, POSITION, ROOT, example, hex_set, read

STORED = json.loads((ROOT / "tests/fixtures/site-storage.json").read_text(encoding="utf-8"))


@only("site", "offline")
def test_a_link_holds_its_game(open_table):
    table = open_table(example("game.yaml"))
    table.tab("Score")
    table.press("Share a link")
    link = table.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(table.host.url + "#link=") and len(link) < 2000
    table.page.evaluate("localStorage.clear()")
    table.visit(link)
    table.expect_text(".announcement", "Winner: white, with 64 gold.")
    assert table.saved() == example("game.yaml")
    table.page.goto(link[:-20])
    table.expect_toast("cut short")
    table.page.goto(link)
    table.expect_text(".announcement", "Winner: white, with 64 gold.")
    table.press("Games")
    expect(table.page.locator("button.game")).to_have_count(1)


@only("offline")
def test_what_the_first_site_stored_and_shared_still_opens(open_table):
    page = open_table(POSITION).page
    page.evaluate("entries => Object.assign(localStorage, entries)", STORED["storage"])
    page.close()
    table = open_table(folder=True)
    table.hit(table.page.locator(".notice button.game"))
    table.press("tower")
    assert read(table.saved()).settlements[0] == hex_set("A1 B6 C6 D7")
    table.page.goto(table.host.url + STORED["link"])
    table.expect_text(".announcement", "Winner: white, with 64 gold.")


@only("offline")
def test_the_games_settings_and_link_of_the_release_open_whole(open_table):
    release = json.loads((ROOT / "tests/fixtures/site-storage-f9d8506.json").read_text(encoding="utf-8"))
    text = release["storage"]["kbscore:game:2027-01-02.yaml"]
    table = open_table(folder=True)
    table.visit(table.host.url + release["link"])
    assert table.saved() == text

    table.page.evaluate(
        "entries => { localStorage.clear(); Object.assign(localStorage, entries); }", release["storage"]
    )
    table.visit(table.host.url + release["address"])
    assert (table.sheet()["Shepherds"], table.saved()) == ([0, 6, 0], text)
    table.press("Games")
    table.expect_text("#games-screen", "it has not been added to your standings")
    table.hit(table.page.locator(".notice button.game"))
    for section in ("moor", "quarry", "farm"):
        table.press(section)
    game = read(table.saved())
    assert (game.board.sections, game.players) == (("barn", "moor", "quarry", "farm"), read(text).players)


@only("site")
def test_a_game_is_deleted_only_when_the_user_is_sure(open_table):
    table = open_table(POSITION)
    table.press("Games")
    table.press("Remove game")
    table.press("Cancel")
    assert table.host.read(table.page, "game.yaml") == POSITION
    table.press("Remove game")
    table.press("Yes")
    expect(table.page.locator("button.game")).to_have_count(0)


def test_the_first_screen_takes_a_photo_while_the_engine_starts_and_only_a_photo_needs_numpy(browser, built):
    host, context = StaticHost(built), browser.new_context(**SETTINGS["site"], service_workers="block")
    host.held = "pyodide.asm.wasm"
    page = context.new_page()
    page.goto(host.url)
    page.locator("input[aria-label='Take a photo']").set_input_files(EXAMPLES / "table.jpg")
    expect(page.locator("dialog")).to_contain_text("Reading the photo…Loading kbscore…")
    assert not any("numpy" in line for line in host.asked)
    host.held = None
    expect(page.locator("#panel")).to_contain_text("Tap the three cards", timeout=HANG_MS)
    assert any("numpy" in line for line in host.asked)
    assert all(line.startswith("GET /site/") and "?" not in line for line in host.asked)
    context.close()
    host.stop()


def test_an_offline_copy_that_was_deleted_is_filled_again_by_the_next_visit(browser, built):
    host, context = StaticHost(built), browser.new_context(**SETTINGS["site"])
    visit_once(context, host.url)
    page = context.new_page()
    page.goto(host.url + "NOTICE.txt")
    count = "(await (await caches.open((await caches.keys())[0])).keys()).length"
    files = page.evaluate(f"async () => {count}")
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    page.goto(host.url)
    wait_until(page, f"{count} === {files}")
    host.stop()
    page.reload()
    expect(page.locator("#setup-screen")).to_be_visible()
    context.close()


def test_the_site_can_be_installed_and_a_new_version_keeps_the_games(browser, built, tmp_path):
    shutil.copytree(built / "site", tmp_path / "site")
    host, context = StaticHost(tmp_path), browser.new_context(**SETTINGS["site"])
    context.set_default_timeout(HANG_MS)
    visit_once(context, host.url)
    page, site = context.new_page(), Site(host.url)
    site.write(page, POSITION)
    for name, old, new in (
        ("offline.js", 'VERSION = "', 'VERSION = "next'),
        ("index.html", "<body", "<body data-next"),
    ):
        path = tmp_path / "site" / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    page.goto(host.url)
    devtools = context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    page.evaluate("navigator.serviceWorker.ready.then(registration => registration.update()).then(() => true)")
    wait_until(page, "(await navigator.serviceWorker.ready).waiting")
    expect(page.locator("body[data-next]")).to_have_count(0)
    page.goto(host.url.removesuffix("site/"))  # Leaving the site counts as closing it.
    wait_until(page, "(await caches.keys()).length === 1")
    host.stop()
    table = Table(page, site, site.start(page), touch=True)
    expect(page.locator("body[data-next]")).to_have_count(1)
    assert table.saved() == POSITION
    context.close()


def test_a_failed_download_is_reported_and_after_a_retry_index_html_works_offline(browser, built):
    host, context = StaticHost(built), browser.new_context(**SETTINGS["site"])
    host.failing = "numpy"
    table = Table(context.new_page(), Site(host.url), host.url, touch=True)
    table.expect_toast("does not work without a network yet")
    # The browser may keep the error in its cache. Reading the whole error makes sure that it does.
    (wheel,) = (built / "site").glob("engine/**/numpy*")
    address = wheel.relative_to(built / "site").as_posix()
    assert "503" in table.page.evaluate("address => fetch(address).then(error => error.text())", address)
    host.failing = None
    table.press("Games")
    table.press("Try again")
    wait_until(table.page, "navigator.serviceWorker.controller")
    host.stop()
    table.page.goto(host.url + "index.html")
    expect(table.page.locator("#setup-screen")).to_be_visible()
    context.close()


@only("site")
def test_a_browser_without_module_workers_is_told_that_it_is_too_old(open_table):
    page = open_table(POSITION).page
    page.add_init_script("window.Worker = class { terminate() {} }")
    page.reload()
    expect(page.locator("#start")).to_contain_text("too old")


def test_a_build_is_reproducible_and_refuses_a_folder_with_other_files(built, tmp_path):
    packages = ROOT / ".node/node_modules"
    for _ in range(2):
        build(tmp_path / "site", packages)
    assert (tmp_path / "site/offline.js").read_bytes() == (built / "site/offline.js").read_bytes()
    with pytest.raises(OSError, match="holds other files"):
        build(tmp_path, packages)
