"""Timing the site in Chromium: its first screen, the start of its engine, a tap and a photo."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from kbscore._editor.site.__main__ import build

PACKAGES = Path(__file__).parents[1] / ".node/node_modules"
PAUSE_MS = 600
"""The page ignores a tap that comes too soon after another."""
BROWSER_OPTIONS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

_NOTE_THE_TIMES = """
window.times = {};
const afterPainting = name => requestAnimationFrame(() => setTimeout(() => times[name] ??= performance.now()));
new MutationObserver(() => {
    if (document.querySelector(".camera")) afterPainting("screen");
    if (document.querySelector("#sheet") && times.photo) afterPainting("read");
    if (times.screen && !document.documentElement.hasAttribute("data-busy")) times.engine ??= performance.now();
}).observe(document, {childList: true, subtree: true, attributeFilter: ["data-busy"]});
addEventListener("change", () => times.photo = performance.now(), true);
addEventListener("pointerup", () => times.tap = performance.now(), true);
"""
_UNTIL_SAVED = """() => { window.saved = new Promise(done => {
    const observer = new MutationObserver(() => {
        if (document.querySelector("#status").textContent !== "Saved") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - times.tap)));
    });
    observer.observe(document.querySelector("#status"), {characterData: true, subtree: true});
}) }"""


class Times(NamedTuple):
    """In seconds."""

    first_screen: float
    engine: float
    """Until the engine's first answer. Both this and the first screen are counted from the start of loading."""
    photo: float
    tap: float
    """From a tap that erases a house of a finished table until the new score is shown and the game is saved."""


def time_the_site(folder: Path, photo: Path, rounds: int) -> Times:
    """The medians of that many first visits. The photo must show a finished table."""
    build(folder, PACKAGES)
    with serving(folder) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=BROWSER_OPTIONS)
        visits = [_visit(browser, url, photo) for _ in range(rounds)]
    return Times(*map(median, zip(*visits, strict=True)))


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_details: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def _visit(browser: Browser, url: str, photo: Path) -> Times:
    with browser.new_context(
        viewport={"width": 390, "height": 844}, service_workers="block", bypass_csp=True
    ) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(_NOTE_THE_TIMES)
        page.goto(url)
        page.wait_for_function("times.engine")
        page.get_by_label("Take a photo").set_input_files(photo)
        page.wait_for_function("times.read")
        times = page.evaluate("times")
        return Times(
            times["screen"] / 1000, times["engine"] / 1000, (times["read"] - times["photo"]) / 1000, _tap(page)
        )


def _tap(page: Page) -> float:
    for name in ("Citizens", "Paint", "Erase"):
        page.wait_for_timeout(PAUSE_MS)
        page.get_by_role("button", name=name, exact=True).click()
    seconds = []
    for _ in range(5):
        page.wait_for_timeout(PAUSE_MS)
        page.evaluate(_UNTIL_SAVED)
        page.locator("#pieces use").first.click(force=True)
        seconds.append(page.evaluate("saved") / 1000)
    return float(median(seconds))
