"""The page that `kbscore standings` publishes, on a phone and on paper."""

import json

import pytest

from tests.browser.test_small_screens import BROKEN_WORDS
from tests.support import example, kbscore

NAMES = [f"{colour} of the Northern Riverside Club" for colour in ("Orange", "Blue", "Black", "White")] + ["Red" * 15]
A4_WITHOUT_MARGINS = 680

_HIDDEN_CELLS = """() => [...document.querySelectorAll("th, td")].filter((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const text = range.getBoundingClientRect();
    const box = cell.getBoundingClientRect();
    const limit = (cell.closest("article > div") ?? document.body).getBoundingClientRect();
    const isWrappedFigure = /^-?[0-9.]+$/.test(cell.textContent) && range.getClientRects().length > 1;
    return isWrappedFigure || text.left < box.left - 1 || text.right > Math.min(box.right, limit.right, innerWidth) + 1;
}).map((cell) => cell.textContent)"""


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_figure_is_visible_on_a_phone_and_in_print(browser, write, language):
    game = json.loads(example("finished.json"))
    game |= {"players": NAMES, "settlements": dict(zip(NAMES, game["settlements"].values(), strict=False))}
    write(json.dumps(game), "games/board.json")
    for number in range(12):
        totals = {name: 100 + number * seat % 7 for seat, name in enumerate(NAMES)}
        write(json.dumps({"players": NAMES, "result": totals}), f"games/{number}.json")
    run = kbscore("standings", "games", "--points", "10,6,3,1", "--format", "html", "--lang", language)
    assert run.status == 0, run.err

    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(run.out)
        assert page.locator("article svg").count() == 1
        for media, width in (("screen", 320), ("screen", 768), ("print", A4_WITHOUT_MARGINS)):
            page.emulate_media(media=media)
            page.set_viewport_size({"width": width, "height": 600})
            assert page.evaluate(_HIDDEN_CELLS) == [], (media, width)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert set(page.locator("body").evaluate(BROKEN_WORDS)) <= {NAMES[-1]}, (media, width)
