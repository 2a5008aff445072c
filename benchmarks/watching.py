"""Timing the site's engine in Chromium while it watches a table, and while it reads the same picture as a photo."""

import shutil
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from kbscore._core.game.record import Record
from kbscore._editor.site.__main__ import build
from training.camera import Conditions
from training.clip import Studio, camera_options, show_to_a_browser

from .gestures import tables_after_each_turn
from .page import BROWSER_OPTIONS, PACKAGES, PAUSE_MS, serving

_FIRST_TURN = 20
_UNTIL_CHECKED_MS = 3000

_TIME_THE_CALLS = """
window.calls = [];
let drawn;
const draw = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...details) {
    drawn = performance.now();
    draw.apply(this, details);
};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (job, ...details) {
    const start = ["watch_frame", "scan_table_now"].includes(job.call) ? drawn : performance.now();
    this.addEventListener("message", () => calls.push([job.call, (performance.now() - start) / 1000]), {once: true});
    post.call(this, job, ...details);
};
"""


class FrameTimes(NamedTuple):
    """In seconds, from taking the picture's pixels until the engine has answered."""

    unchanged: float
    new_house: float
    """The frame in which the house is read, and the report on the game that follows it."""
    photo: float


def time_watching(folder: Path, game: Record, houses: int) -> FrameTimes:
    """The medians for that many new houses, from the middle of a game."""
    build(folder, PACKAGES)
    studio = Studio(game.board, Conditions(size=(1280, 720), tilt=45), seed=1)
    tables = tables_after_each_turn(game)[_FIRST_TURN:]
    camera, table = folder / "camera.y4m", dict(tables[0])
    show_to_a_browser(camera, studio.frame(table))
    changes = (
        (single, after.get(single))
        for before, after in pairwise(tables)
        for single in sorted({*before, *after})
        if before.get(single) != after.get(single)
    )
    with serving(folder) as url, sync_playwright() as playwright:
        options = [*BROWSER_OPTIONS, *camera_options(camera)]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=options)
        page = browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block").new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(_TIME_THE_CALLS)
        page.goto(url)
        _press(page, "Record", "Watch the table", "Knights", "Miners", "Merchants")
        expect(page.locator("#pieces use")).to_have_count(len(table), timeout=120_000)
        unchanged, new_house = [], []
        for single, colour in islice(changes, houses):
            page.evaluate("calls = []")
            table = {at: own for at, own in (table | {single: colour}).items() if own}
            show_to_a_browser(camera, studio.frame(table))
            expect(page.locator("#pieces use")).to_have_count(len(table), timeout=120_000)
            page.wait_for_timeout(_UNTIL_CHECKED_MS)
            frames = _seconds(page, "watch_frame")
            unchanged.append(median(frames))
            new_house.append(max(frames) + _seconds(page, "watched")[0])
        Image.fromarray(studio.frame(table)).save(folder / "photo.jpg")
        return FrameTimes(median(unchanged), median(new_house), _photo_seconds(page, folder / "photo.jpg"))


def _photo_seconds(page: Page, photo: Path) -> float:
    _press(page, "Stop watching", "Record")
    for count in range(1, 4):
        page.get_by_label("Take a photo").set_input_files(photo)
        while len(_seconds(page, "scan_table_now")) < count:
            page.wait_for_timeout(PAUSE_MS)
        page.wait_for_selector("html:not([data-busy])", state="attached")
    return median(_seconds(page, "scan_table_now"))


def _press(page: Page, *names: str) -> None:
    for name in names:
        button = page.get_by_role("button", name=name, exact=True)
        button.wait_for()
        page.wait_for_timeout(2 * PAUSE_MS)
        button.click()


def _seconds(page: Page, call: str) -> list[float]:
    return [seconds for name, seconds in page.evaluate("calls") if name == call]
