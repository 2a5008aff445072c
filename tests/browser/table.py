"""Using the page as a person would, by touch or by mouse, and counting the gestures."""

import json

import pytest
from playwright.sync_api import expect

from kbscore._core.board import hexes
from kbscore._pictures.board_svg import centre

_TOUCH = {"has_touch": True, "is_mobile": True}
SETTINGS = {
    "phone": {"viewport": {"width": 320, "height": 568}, **_TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "site": {"viewport": {"width": 390, "height": 844}, **_TOUCH},
    "offline": {"viewport": {"width": 320, "height": 640}, **_TOUCH},
}
HANG_MS = 600_000
"""Tests wait for the page to finish its work, however slow the machine is. This limit only ends a test that hangs."""
DRAW_MS = 30_000
"""The limit for anything that should appear once the page is idle."""
expect.set_options(timeout=DRAW_MS)

_IGNORE_THE_CLOCK = """
// The page gives up on a slow server, hides a toast after a few seconds, and ignores a tap that comes too soon.
// None of that may depend on the machine's speed. For taps, time passes only when a test says so.
const realTimeout = setTimeout;
window.setTimeout = (job, delay) => delay >= 8000 ? 0 : realTimeout(job, delay);
window.clock = 0;
performance.now = () => clock;
window.toasts = [];
new MutationObserver(() => {
    const text = document.getElementById("toast")?.textContent;
    if (text && text !== toasts.at(-1)) toasts.push(text);
}).observe(document, {childList: true, subtree: true, characterData: true});
"""


def only(*settings):
    """Run a test in these settings instead of the default ones."""
    return pytest.mark.parametrize("setting", settings)


_ON_SCREEN = """(svg, points) => points.map(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
})"""


def wait_until(page, condition, limit_ms=HANG_MS):
    """Wait for a JavaScript condition. Unlike in Playwright's `wait_for_function`, it may use `await`."""
    assert page.evaluate(f"""async () => {{
        const deadline = Date.now() + {limit_ms};
        while (!({condition})) {{
            if (Date.now() > deadline) return false;
            await new Promise(done => setTimeout(done, 50));
        }}
        return true;
    }}"""), condition


def launch(playwright, path, *options):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=[*quiet, "--disable-gpu", *options])


class Table:
    """The page in one tab."""

    def __init__(self, page, host, url, *, touch):
        self.page, self.host, self.touch = page, host, touch
        self.gestures = 0
        self._devtools = page.context.new_cdp_session(page)
        page.add_init_script(_IGNORE_THE_CLOCK)
        self.visit(url)

    def visit(self, url):
        self.page.goto("about:blank")
        self.page.goto(url, timeout=HANG_MS)
        self._wait_for_start()

    def reload(self):
        self.page.reload(timeout=HANG_MS)
        self._wait_for_start()

    def _wait_for_start(self):
        self.page.wait_for_selector("#panel > div, body.stuck", timeout=HANG_MS)
        assert not self.page.locator("body.stuck").count(), "the page did not start"
        self.wait_until_idle()

    def let_through(self, held_requests):
        """Let a request that a route holds go on. It may not have been sent yet."""
        for _ in range(DRAW_MS // 20):
            if held_requests:
                break
            self.page.wait_for_timeout(20)
        held_requests.pop().continue_()

    def wait_until_idle(self):
        """Wait until the page has no call to the engine and no photo in progress."""
        self.page.wait_for_selector("html:not([data-busy])", state="attached", timeout=HANG_MS)

    def pause(self):
        """Let a second pass, as a person does who looks before tapping."""
        self.page.evaluate("clock += 1000")

    def button(self, name, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name, within=None):
        self.gestures += 1
        self.wait_until_idle()
        self.hit(self.button(name, within))

    def answer(self, name):
        """Press a button of the dialog."""
        self.gestures += 1
        self.hit(self.page.locator("dialog").get_by_role("button", name=name, exact=True))

    def hit(self, locator):
        locator.wait_for()
        self.pause()
        (locator.tap if self.touch else locator.click)()
        self.page.evaluate("new Promise(done => setTimeout(done))")

    def double_tap(self, name, within=None, milliseconds=200):
        """Tap twice where the button is now, whatever takes its place in between."""
        self.wait_until_idle()
        button = self.button(name, within)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self.pause()
        for _tap in range(2):
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.wait_until_idle()
            self.page.evaluate(f"clock += {milliseconds}")

    def tab(self, name):
        self.press(name)
        expect(self.button(name)).to_have_attribute("aria-current", "true")

    def choose_file(self, label, path):
        """Tap a button that asks for a file, choose this one, and wait until the page has dealt with it."""
        self.gestures += 1
        self.wait_until_idle()
        with self.page.expect_file_chooser() as chooser:
            self.hit(self.page.locator(f"label[title='{label}']"))
        chooser.value.set_files(path)
        self.wait_until_idle()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Tab")

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value

    def brush(self, name):
        self.gestures += 1
        self.hit(self.page.locator(".brush", has_text=name))

    def tap(self, *names):
        for name in names:
            self.drag(name)

    def drag(self, *names):
        self.stroke("#board", [centre(hexes.BY_NAME[name]) for name in names])

    def stroke(self, selector, points):
        """Drag through these points, which are in the units of an SVG element's drawing."""
        self.gestures += 1
        self.pause()
        first, *rest = self.on_screen(selector, points)
        if self.touch:
            self.fingers("touchStart", first)
            for point in rest:
                self.fingers("touchMove", point)
            self.fingers("touchEnd")
        else:
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def on_screen(self, selector, points):
        return self.page.locator(selector).evaluate(_ON_SCREEN, [list(point) for point in points])

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def expect_in_view(self, locator):
        expect(self.page.locator(locator) if isinstance(locator, str) else locator).to_be_in_viewport(ratio=0.99)

    def expect_pieces(self, count):
        self.wait_until_idle()
        expect(self.page.locator("#pieces use")).to_have_count(count)

    def expect_lit(self, names, layer="lit"):
        self.wait_until_idle()
        expect(self.page.locator(f"#{layer}")).to_have_attribute("data-hexes", names)

    def expect_text(self, selector, text):
        self.wait_until_idle()
        expect(self.page.locator(selector)).to_contain_text(text)

    def expect_toast(self, text):
        """The toast may have disappeared again by now."""
        self.wait_until_idle()
        wait_until(self.page, f"toasts.some(toast => toast.includes({json.dumps(text)}))", DRAW_MS)

    def saved(self):
        """The file's text, once the page says that it is saved."""
        self.wait_until_idle()
        expect(self.page.locator("#status")).to_have_text("Saved")
        return self.host.read(self.page, self.page.evaluate("new URLSearchParams(location.hash.slice(1)).get('game')"))

    def change_outside(self, text):
        self.host.write(self.page, text)

    def sheet(self):
        self.wait_until_idle()
        rows = self.page.locator("#sheet tbody tr:not(#reasons)").all()
        return {row.locator("th").inner_text(): list(map(int, row.locator("td").all_inner_texts())) for row in rows}
