"""Set up, paint and score."""

import re
import struct
from itertools import pairwise

from playwright.sync_api import expect

from kbscore._core.board import hexes
from kbscore._language.colours import colours_of
from kbscore._pictures import board_svg
from tests.browser.table import SETTINGS, only
from tests.support import EXAMPLES, POSITION, SET_UP, example, hex_set, kbscore, read


def walk(area, start, seen):
    """The path of a finger that covers a whole area, doubling back where it must."""
    seen.add(start)
    yield hexes.name(start)
    for step in hexes.each(hexes.around(start) & area):
        if step not in seen:
            yield from walk(area, step, seen)
            if len(seen) < area.bit_count():
                yield hexes.name(start)


@only("phone")
def test_the_finished_example_is_entered_in_at_most_60_gestures(open_table):
    game, table = read(example("finished.yaml")), open_table()
    for section in game.board.sections:
        table.press(section)
    for section in game.board.rotated:
        table.press(f"Turn {section}")
    for card in game.cards:
        table.press(card.title())
    table.tab("Paint")
    for name, own in zip(game.players, game.settlements, strict=True):
        table.brush(name)
        for area in hexes.areas(own):
            table.drag(*walk(area, hexes.first(area), set()))
    assert table.gestures <= 60
    assert read(table.saved())._replace(date=None) == game
    rows = re.findall(
        r"^(\w+(?: [A-T]\d+)?)((?: +\d+){4})$", kbscore("score", EXAMPLES / "finished.yaml").out, re.MULTILINE
    )
    assert table.sheet() == {label: list(map(int, gold.split())) for label, gold in rows}


def test_set_up_players_and_sections(open_table):
    table = open_table(POSITION)
    table.tab("Set up")
    table.press("Turn tavern")
    table.expect_text("dialog", "the score may change")
    table.press("Cancel")
    table.press("Remove paddock")
    table.press("Yes")
    expect(table.button("Paint")).to_be_disabled()
    table.press("tower")
    table.press("Add a player")
    table.type("Name of player 1", "<b>007</b>")
    table.press("Move blue earlier")
    table.press("once for each tile")
    expect(table.button("Colour of <b>007</b>")).to_be_visible()
    game = read(table.saved())
    assert (game.board.sections, game.board.rotated) == (("tavern", "tower", "oasis", "farm"), set())
    assert (game.players, game.settlements[1]) == (("blue", "<b>007</b>", "black"), hex_set("B6 C6 D7"))
    assert game.options.duplicate_tiles == "each"
    table.type("Name of player 3", "Blue")
    table.expect_toast('Another player is called "Blue"')
    assert read(table.saved()) == game
    table.tab("Paint")
    table.expect_text("#sheet", "<b>007…")


@only("phone")
def test_colours_are_chosen_by_tapping(open_table):
    table = open_table(POSITION.replace("[orange, blue]", "[orange, blue, first (red), constructor]"))
    table.tab("Set up")
    expect(table.page.get_by_label("Name of player 3")).to_have_value("first")
    table.press("Colour of constructor")
    table.press("red", within="Colour of constructor")
    table.press("Move constructor earlier")
    table.press("Remove orange")
    table.press("Yes")
    game = read(table.saved())
    assert dict(zip(game.players, colours_of(game), strict=True)) == {
        "blue": "blue",
        "constructor": "red",
        "first (red)": "black",
    }
    table.press("Colour of blue")
    table.press("white", within="Colour of blue")
    assert read(table.saved()).players[0] == "white"
    table.tab("Paint")
    expect(table.page.locator("#pieces use").first).to_have_attribute("href", "#white-0")


@only("phone")
def test_a_colour_typed_in_a_name_is_applied_or_a_message_says_why_not(open_table):
    table = open_table(SET_UP)
    table.tab("Set up")
    for typed, name, colour, remark in (
        ("first (red)", "first", "red", None),
        ("second (blue)", "second", "red", "blue has blue"),
        ("third (bleu)", "third (bleu)", "red", '"bleu" is not a colour'),
    ):
        table.type("Name of player 1", typed)
        expect(table.button(f"Colour of {name}")).to_be_visible()
        if remark:
            table.expect_toast(remark)
        assert colours_of(read(table.saved()))[0] == colour


@only("phone")
def test_long_names_are_shortened_so_that_they_differ(open_table):
    table = open_table(SET_UP.replace("orange, blue", "the orange player, the orange rival, black, white, red"))
    for place in ("#sheet thead bdi", ".brush span"):
        names = table.page.locator(place)
        assert names.all_inner_texts()[:2] == ["the…pla", "the…riv"]
        assert names.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")


@only("phone", "desktop", "offline")
def test_a_drag_skips_taken_and_unbuildable_hexes_and_can_be_undone(open_table):
    table = open_table(SET_UP + "settlements: {blue: B1}\n")
    table.drag("A1", "G1")
    assert read(table.saved()).settlements == (hex_set("A1 C1 F1 G1"), hex_set("B1"))
    table.expect_text(".brushes", "4/40")
    table.brush("Erase")
    table.drag("B1", "C1")
    assert read(table.saved()).settlements == (hex_set("A1 F1 G1"), 0)
    table.press("Undo")
    table.press("Undo")
    assert read(table.saved()).settlements == (0, hex_set("B1"))
    table.press("Redo")
    assert read(table.saved()).settlements[0] == hex_set("A1 C1 F1 G1")


@only("phone", "desktop")
def test_zoom_makes_hexes_finger_sized(open_table):
    table = open_table(SET_UP)
    table.press("Zoom: bottom right")
    table.tap("K16")
    assert read(table.saved()).settlements[0] == hex_set("K16")
    assert table.page.locator("#board").evaluate("svg => 2 * 20 * svg.getScreenCTM().a") >= 24


@only("phone")
def test_pieces_in_hand_are_a_cross_check(open_table):
    table = open_table(POSITION)
    table.type("Pieces left in the hand of blue", "36")
    table.expect_text(".notice", "Was 1 settlement missed?")
    table.expect_in_view(".notice")
    assert read(table.saved()).supply == {1: 36}


@only("desktop")
def test_painting_by_keyboard(open_table):
    table = open_table(SET_UP)
    table.page.locator("#board").focus()
    for key in ("2", "ArrowDown", "Enter", "Shift+ArrowRight", "ArrowDown", "Space", "Control+z"):
        table.page.keyboard.press(key)
    assert read(table.saved()).settlements == (0, hex_set("A2 B2"))


@only("phone", "desktop", "offline")
def test_the_score_is_live_and_explains_itself(open_table):
    table = open_table(POSITION)
    table.tap("B7", "A7")
    table.tab("Score")
    table.press("Knights, orange: 6")
    table.expect_lit("A7 B7 D7")
    table.expect_text("#reasons", "The best row is 7, with 3 settlements")
    download = table.download("Download as PNG")
    data = download.path().read_bytes()
    assert (download.suggested_filename, data[:4]) == ("game.png", b"\x89PNG")
    assert struct.unpack(">I", data[16:20])[0] > 2000 and len(data) > 100_000


@only("phone", "site")
def test_pinching_zooms_and_paints_nothing(open_table):
    table = open_table(POSITION)
    (x, y), (hex_x, _y) = table.on_screen("#board", [board_svg.centre(hex_set(name)) for name in ("H11", "I11")])
    table.fingers("touchStart", (x, y))
    table.fingers("touchMove", (hex_x, y))  # One finger always lands first.
    table.fingers("touchStart", (hex_x, y), (x + 50, y))
    for spread in range(10, 60, 10):
        table.fingers("touchMove", (hex_x - spread, y), (x + 50 + spread, y))
    table.fingers("touchEnd")
    assert table.page.locator("#board").evaluate("svg => svg.viewBox.baseVal.width") < board_svg.WIDTH / 2
    assert read(table.saved()) == read(POSITION)
    table.tap("I11")
    assert read(table.saved()).settlements[0] == hex_set("B6 C6 D7 I11")


@only("phone")
def test_every_impossible_piece_is_listed_and_ringed(open_table):
    table = open_table(SET_UP + "settlements: {orange: D1 E1 F2 G2 H3}\n")
    for tab in ("Paint", "Score"):
        table.tab(tab)
        table.expect_lit("D1 E1 F2 G2 H3", "faulty")
        expect(table.page.locator("#notices .bad")).to_have_count(5)


@only(*SETTINGS)
def test_the_total_hides_no_row_and_no_figure_wraps(open_table):
    table = open_table(example("finished.yaml"))
    table.tab("Score")
    table.press("Knights, orange: 18")
    assert table.page.locator("#reasons b").evaluate("b => [b.textContent, b.scrollWidth <= b.clientWidth]") == [
        "+18",
        True,
    ]
    assert table.page.locator("#reasons b").evaluate("b => getComputedStyle(b).whiteSpace") == "nowrap"
    rows = table.page.locator("#sheet tbody th").evaluate_all(
        "all => all.map(th => th.getBoundingClientRect().toJSON())"
    )
    assert len(rows) == 10 and all(above["bottom"] <= below["top"] + 1 for above, below in pairwise(rows))


@only("phone")
def test_redrawing_leaves_a_field_its_focus_text_and_place(open_table):
    table = open_table(POSITION.replace("[orange, blue]", "[orange, blue, black]"))
    table.tab("Score")
    table.press("Gold counted by hand")
    table.type("Gold track, orange", "5")
    table.page.keyboard.type("1")
    table.saved()
    table.page.keyboard.type("4")
    table.page.keyboard.press("Tab")
    assert read(table.saved()).earned == {0: {"track": 5}, 1: {"track": 14}}
    table.press("Give this gold a name")
    table.type("Name", "house rule")
    table.press("Save")
    assert table.sheet()["house rule"] == [5, 14, 0]

    table.tab("Paint")
    table.type("Pieces left in the hand of orange", "30")
    table.expect_toast("Were 7 settlements missed?")
    field = table.page.get_by_label("Pieces left in the hand of blue")
    expect(field).to_be_focused()
    table.expect_in_view(field)
