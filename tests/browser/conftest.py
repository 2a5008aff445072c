"""Real Chromium against a real `kbscore edit`, on loopback, as a phone and as a desktop."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.table import SCREENS, Table, launch
from tests.support import Editor


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("KBSCORE_REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright, path)


@pytest.fixture(params=SCREENS)
def open_table(request, browser, tmp_path):
    """Opens the page on a file with the given text, or on none."""
    context = browser.new_context(**SCREENS[request.param])
    context.set_default_timeout(15_000)
    editors, errors = [], []
    context.on("weberror", lambda error: errors.append(error.error))

    def open_table(text=None, *options):
        path = tmp_path / "game.yaml"
        if text is not None:
            path.write_text(text, encoding="utf-8")
        editors.append(Editor(path, *options))
        return Table(context.new_page(), editors[-1], touch=request.param == "phone")

    yield open_table
    context.close()
    for editor in editors:
        editor.stop()
    assert errors == []
