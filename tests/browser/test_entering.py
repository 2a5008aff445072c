"""Set up, paint, trace and score."""

import re
import struct

from playwright.sync_api import expect

from kbscore._core import hexes
from kbscore._pictures import board_svg
from tests.support import EXAMPLES, POSITION, SET_UP, example, hex_set, kbscore, read


def walk(area, start, seen):
    """A finger's way over a whole area, doubling back where it must."""
    seen.add(start)
    yield hexes.name(start)
    for step in hexes.each(hexes.around(start) & area):
        if step not in seen:
            yield from walk(area, step, seen)
            if len(seen) < area.bit_count():
                yield hexes.name(start)


def test_the_finished_example_from_nothing_in_60_gestures(open_table):
    game, table = read(example("finished.yaml")), open_table()
    for section in game.board.sections:
        table.press(section)
    for section in game.board.rotated:
        table.press(f"Turn {section}")
    for card in game.cards:
        table.press(card.title())
    table.press("Paint")
    for name, own in zip(game.players, game.settlements, strict=True):
        table.brush(name)
        for area in hexes.areas(own):
            table.drag(*walk(area, hexes.first(area), set()))
    assert table.gestures <= 60
    assert read(table.saved()) == game
    rows = re.findall(
        r"^(\w+(?: [A-T]\d+)?)((?: +\d+){4})$", kbscore("score", EXAMPLES / "finished.yaml").out, re.MULTILINE
    )
    assert table.sheet() == {label: list(map(int, gold.split())) for label, gold in rows}


def test_set_up_players_and_sections(open_table):
    table = open_table(POSITION)
    table.press("Set up")
    table.press("Turn tavern")  # With pieces on the board it asks first, and the answer is no.
    table.page.on("dialog", lambda dialog: dialog.accept())
    table.press("Remove paddock")
    expect(table.button("Paint")).to_be_disabled()
    table.press("tower")
    table.press("Add a player")
    table.page.get_by_label("Name of player 1").fill("<b>007</b>")
    table.press("Move blue earlier")
    table.press("once for each tile")
    game = read(table.saved())
    assert (game.board.sections, game.board.rotated) == (("tavern", "tower", "oasis", "farm"), set())
    assert (game.players, game.settlements[1]) == (("blue", "<b>007</b>", "black"), hex_set("B6 C6 D7"))
    assert game.options.duplicate_tiles == "each"
    table.page.get_by_label("Name of player 3").fill("Blue")
    table.page.keyboard.press("Tab")
    table.expect_text("#toast", "differs only in case")
    assert read(table.saved()) == game
    table.press("Paint")
    table.expect_text("#sheet", "<b>007</b>")


def test_a_drag_skips_what_it_must_and_can_be_undone(open_table):
    table = open_table(SET_UP + "settlements: {blue: B1}\n")
    table.drag("A1", "G1")
    assert read(table.saved()).settlements == (hex_set("A1 C1 F1 G1"), hex_set("B1"))
    table.expect_text(".brushes", "4 of 40")
    table.brush("Erase")
    table.drag("B1", "C1")
    assert read(table.saved()).settlements == (hex_set("A1 F1 G1"), 0)
    table.press("Undo")
    table.press("Undo")
    assert read(table.saved()).settlements == (0, hex_set("B1"))
    table.press("Redo")
    assert read(table.saved()).settlements[0] == hex_set("A1 C1 F1 G1")


def test_zoom_makes_hexes_finger_sized(open_table):
    table = open_table(SET_UP)
    table.press("Zoom: bottom right")
    table.tap("K16")
    assert read(table.saved()).settlements[0] == hex_set("K16")
    assert table.page.locator("#board").evaluate("svg => 2 * 20 * svg.getScreenCTM().a") >= 36


def test_pieces_in_hand_are_a_cross_check(open_table):
    table = open_table(POSITION)
    table.page.get_by_label("Pieces left in the hand of blue").fill("36")
    table.page.keyboard.press("Tab")
    table.expect_text(".notice", "Was 1 settlement missed?")
    assert read(table.saved()).supply == {1: 36}


def test_painting_by_keyboard(open_table):
    table = open_table(SET_UP)
    table.page.locator("#board").focus()
    for key in ("2", "ArrowDown", "Enter", "Shift+ArrowRight", "ArrowDown", "Space", "Control+z"):
        table.page.keyboard.press(key)
    assert read(table.saved()).settlements == (0, hex_set("A2 B2"))


def test_the_score_is_live_and_explains_itself(open_table):
    table = open_table(POSITION)
    table.tap("B7", "A7")
    table.press("Score")
    table.press("Knights, orange: 6")
    table.expect_lit("A7 B7 D7")
    table.expect_text("#reasons", "The best row is 7, with 3 settlements")
    with table.page.expect_download() as download:
        table.press("Download as PNG")
    data = download.value.path().read_bytes()
    assert (download.value.suggested_filename, data[:4]) == ("game.png", b"\x89PNG")
    assert struct.unpack(">I", data[16:20])[0] > 2000 and len(data) > 100_000


CORNERS = ("A1", "T1", "T20", "A20")
PHOTO = """<body style="margin: 0; background: #654">
<div style="position: absolute; left: 200px; top: 150px; width: 790px; overflow: hidden;
    transform: perspective(1300px) rotateX(38deg) rotateZ(9deg)">{svg}{probes}</div>"""
PROBE = '<i style="position: absolute; left: {0}px; top: {1}px"></i>'
COLOUR_AT = """async (photo, points) => {
    const image = new Image();
    image.src = photo.getAttribute("href");
    await image.decode();
    const context = new OffscreenCanvas(photo.width.baseVal.value, photo.height.baseVal.value).getContext("2d");
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return points.map(([x, y]) => [...context.getImageData(x, y - 8, 1, 1).data]);
}"""


def test_a_rendered_board_seen_at_an_angle_is_straightened(open_table, browser, tmp_path):
    kbscore("show", EXAMPLES / "finished.yaml", "--output", tmp_path / "table.svg")
    camera = browser.new_page(viewport={"width": 1200, "height": 950})
    probes = "".join(PROBE.format(*(16 + axis for axis in board_svg.centre(hex_set(name)))) for name in CORNERS)
    camera.set_content(PHOTO.format(svg=(tmp_path / "table.svg").read_text(encoding="utf-8"), probes=probes))
    corners = camera.locator("i").evaluate_all("all => all.map(i => i.getBoundingClientRect()).map(r => [r.x, r.y])")
    camera.screenshot(path=tmp_path / "photo.png")
    camera.close()

    table = open_table(example("finished.yaml").partition("settlements")[0])
    sent = []
    table.page.on("request", lambda request: sent.append(len(request.post_data or "")))
    table.page.get_by_label("Trace a photo").set_input_files(tmp_path / "photo.png")
    table.page.wait_for_selector("dialog[open]")
    for corner in corners:
        table.stroke("dialog > svg", [corner])
    table.press("Lay it under the grid")
    expect(table.page.locator("#photo")).to_be_visible()

    land = list(hexes.each(hexes.BOARD))
    colours = table.page.locator("#photo").evaluate(COLOUR_AT, [list(board_svg.centre(single)) for single in land])
    orange = sum(
        single for single, (r, g, b, _) in zip(land, colours, strict=True) if r > 215 and 110 < g < 165 and b < 70
    )
    assert hexes.names(orange) == hexes.names(read(example("finished.yaml")).settlements[0])
    table.tap("G1")
    assert read(table.saved()).settlements[0] == hex_set("G1")
    assert max(sent) < 2000, "the picture stayed in the browser"


def test_the_page_speaks_spanish_and_fits_the_screen(open_table):
    table = open_table(example("finished.yaml"))
    table.press(re.compile("español", re.IGNORECASE))
    table.expect_text("#sheet", "Caballeros")
    for tab in ("Preparar", "Pintar", "Puntuar", "Arbitrar", "Anotar"):
        table.press(tab)
        assert table.page.evaluate("[document.body, panel].every(part => part.scrollWidth <= part.clientWidth)")
