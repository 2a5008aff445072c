"""Reviewing a game on the page, and opening its replay."""

import json

from playwright.sync_api import expect

from tests.browser.table import SETTINGS
from tests.support import SET_UP

NAME = "<i>orange"
GAME = SET_UP.replace("[orange,", f"[{json.dumps(NAME)},") + "turns: [flowers A6 A5 B5, grass K16 K17 L17]\n"


def test_a_review_shows_the_best_turn_and_its_replay_opens_offline(open_table, browser, tmp_path):
    table = open_table(GAME)
    table.tab("Score")
    table.press("Review the game")
    table.expect_text("#missed", NAME)
    expect(table.page.locator("#turn figure")).to_have_count(2)
    shown = table.page.locator("#review").inner_text()
    table.download("Download the replay").save_as(tmp_path / "replay.html")
    table.press("Close")
    expect(table.button("Review the game")).to_be_visible()

    with browser.new_context(**SETTINGS["phone"], offline=True) as context:
        replay = context.new_page()
        replay.goto((tmp_path / "replay.html").as_uri())
        expect(replay.locator("#review")).to_have_text(shown, use_inner_text=True)
        assert replay.evaluate("document.documentElement.scrollWidth") <= 320
        for number in (1, 2):
            replay.locator("#turn input").fill(str(number))
            expect(replay.locator("#turn h3")).to_contain_text(f"Turn {number}:")
