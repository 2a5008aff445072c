"""Using the page as a person would, by touch or by mouse, and counting the gestures."""

from playwright.sync_api import expect

from kbscore._core import hexes
from kbscore._pictures.board_svg import centre

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
expect.set_options(timeout=15_000)

_ON_SCREEN = """(svg, points) => points.map(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
})"""


def launch(playwright, path):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=quiet)


class Table:
    def __init__(self, page, editor, *, touch):
        self.page, self.editor, self.path, self.touch = page, editor, editor.path, touch
        self.gestures = 0
        self._devtools = page.context.new_cdp_session(page)
        page.goto(editor.url)
        page.wait_for_selector("#panel > div")

    def button(self, name, within=None):
        scope = self.page.get_by_role("group", name=within, exact=True) if within else self.page
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name, within=None):
        self.gestures += 1
        (self.button(name, within).tap if self.touch else self.button(name, within).click)()

    def brush(self, name):
        self.gestures += 1
        brush = self.page.locator(".brush", has_text=name)
        (brush.tap if self.touch else brush.click)()

    def tap(self, *names):
        for name in names:
            self.drag(name)

    def drag(self, *names):
        self.stroke("#board", [centre(hexes.BY_NAME[name]) for name in names])

    def stroke(self, selector, points):
        """Through points given in the units of an SVG element's drawing."""
        self.gestures += 1
        first, *rest = self.page.locator(selector).evaluate(_ON_SCREEN, [list(point) for point in points])
        if self.touch:
            self._finger("touchStart", first)
            for point in rest:
                self._finger("touchMove", point)
            self._finger("touchEnd")
        else:
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def _finger(self, kind, *points):
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    def expect_lit(self, names, layer="lit"):
        expect(self.page.locator(f"#{layer}")).to_have_attribute("data-hexes", names)

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def saved(self):
        """The file's text, once the page says that it is saved."""
        expect(self.page.locator("#status")).to_have_text("Saved")
        return self.path.read_text(encoding="utf-8")

    def sheet(self):
        rows = self.page.locator("#sheet tbody tr:not(#reasons)").all()
        return {row.locator("th").inner_text(): list(map(int, row.locator("td").all_inner_texts())) for row in rows}
