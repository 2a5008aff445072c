"""Using the page as a person would, by touch or by mouse, and counting the gestures."""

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
expect.set_options(timeout=20_000)


def only(*settings):
    """For a test that is about one host, or about fingers."""
    return pytest.mark.parametrize("setting", settings)


_ON_SCREEN = """(svg, points) => points.map(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
})"""


def launch(playwright, path):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=quiet)


class Table:
    def __init__(self, page, host, url, *, touch):
        self.page, self.host, self.touch = page, host, touch
        self.gestures = 0
        self._devtools = page.context.new_cdp_session(page)
        self.visit(url)

    def visit(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)
        self.page.wait_for_selector("#panel > div")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#panel > div")

    def button(self, name, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name, within=None):
        self.gestures += 1
        self.hit(self.button(name, within))

    def hit(self, locator):
        (locator.tap if self.touch else locator.click)()

    def tab(self, name):
        self.press(name)
        expect(self.button(name)).to_have_attribute("aria-current", "true")

    def give(self, label, path):
        """Tap a button that asks for a file, and choose this one."""
        self.gestures += 1
        with self.page.expect_file_chooser() as chooser:
            self.hit(self.page.locator(f"label[title='{label}']"))
        chooser.value.set_files(path)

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
        """Through points given in the units of an SVG element's drawing."""
        self.gestures += 1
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
        expect(self.page.locator("#pieces use")).to_have_count(count)

    def expect_lit(self, names, layer="lit"):
        expect(self.page.locator(f"#{layer}")).to_have_attribute("data-hexes", names)

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def saved(self):
        """The file's text, once the page says that it is saved."""
        expect(self.page.locator("#status")).to_have_text("Saved")
        return self.host.read(self.page, self.page.evaluate("new URLSearchParams(location.hash.slice(1)).get('game')"))

    def change_outside(self, text):
        self.host.write(self.page, text)

    def sheet(self):
        rows = self.page.locator("#sheet tbody tr:not(#reasons)").all()
        return {row.locator("th").inner_text(): list(map(int, row.locator("td").all_inner_texts())) for row in rows}
