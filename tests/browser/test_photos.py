"""From a photo to the score. The pictures are renders of kbscore's own drawings."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from kbscore._core.board import hexes
from kbscore._photo.vision.geometry import CORNERS
from kbscore._pictures.board_svg import centre
from tests.browser.table import only
from tests.photos.test_scan import with_hexes_covered
from tests.support import EXAMPLES, POSITION, example, hex_set, read
from training.camera import Conditions
from training.scene import render_game

GAME = read(example("finished.yaml"))
COLOUR_AT = """async (photo, points) => {
    const image = new Image();
    image.src = photo.getAttribute("href");
    await image.decode();
    const context = new OffscreenCanvas(photo.width.baseVal.value, photo.height.baseVal.value).getContext("2d");
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return points.map(([x, y]) => [...context.getImageData(x - 11, y, 1, 1).data]);
}"""


@pytest.fixture
def photo(tmp_path):
    def photo(game=GAME, covered="", **conditions):
        rendered = render_game(game, Conditions(**conditions), seed=1)
        with_hexes_covered(rendered, covered).save(tmp_path / "photo.jpg", quality=92)
        return tmp_path / "photo.jpg", rendered.lattice.pixels[CORNERS].tolist()

    return photo


def lies_under_the_grid(table):
    """Whether the photo is blue where the board has empty water."""
    expect(table.page.locator("#photo")).to_be_visible()
    water = GAME.board.terrain["water"] & ~hexes.union(GAME.settlements)
    colours = np.array(
        table.page.locator("#photo").evaluate(COLOUR_AT, [list(centre(one)) for one in hexes.each(water)])
    )
    return np.mean(colours[:, 2] > colours[:, 0] + 20) > 0.85


@only("phone", "desktop", "offline")
def test_from_opening_the_page_to_the_score_in_four_taps(open_table):
    table = open_table()
    sent = []
    table.page.context.on("request", lambda request: sent.append(request.url))
    table.expect_in_view(".camera.primary")
    expect(table.page.locator("input[aria-label='Take a photo']")).to_have_attribute("capture", "environment")
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    for card in GAME.cards:
        table.press(card.title())
    table.expect_text(".announcement", "Winner: white, with 64 gold.")
    assert table.gestures == 4
    for name in table.page.locator("#doubted").get_attribute("data-hexes").split():
        table.expect_text("#doubt", f"{name}: Counted as")
        table.hit(table.page.locator("#doubt [aria-pressed=true]"))
    table.expect_in_view(".announcement")
    assert read(table.saved())._replace(date=None) == GAME
    assert lies_under_the_grid(table)
    own = table.page.evaluate("location.origin")
    assert sent and all(url.removeprefix("blob:").startswith(own) for url in sent)
    assert table.page.evaluate("JSON.stringify(localStorage).length") < 5000, "the photo is not stored"


@only("phone")
def test_a_photo_of_another_board_starts_a_new_game_and_asks_who_played_each_colour(open_table):
    first_game = POSITION.replace("orange", "first").replace("blue", "second").replace("paddock", "tower")
    table = open_table(first_game)
    table.choose_file("Take a photo", EXAMPLES / "table.jpg")
    table.expect_text("dialog", "a different board")
    table.press("Start a new game")
    table.press("No name")
    table.expect_text("dialog", "Who played blue?")
    table.type("Someone else", "third")
    table.press("Add")
    table.press("second")
    table.press("first")
    expect(table.page.locator("dialog")).to_be_hidden()
    houses = dict(zip(("orange", "third", "second", "first"), GAME.settlements, strict=True))
    game = read(table.saved())
    assert dict(zip(game.players, game.settlements, strict=True)) == houses
    assert game.players == ("orange", "third", "first", "second")
    assert table.host.read(table.page, "game.yaml") == first_game

    table.tab("Set up")
    table.press("Colour of first")
    table.press("black", within="Colour of first")
    game = read(table.saved())
    assert (game.players[2], game.settlements[2]) == ("first", houses["second"])


@only("phone", "offline")
def test_each_doubt_is_enlarged_kept_and_settled_with_one_tap(open_table, photo):
    table = open_table(example("finished.yaml").partition("settlements")[0])
    expect(table.page.locator("input[aria-label='Choose a picture']")).not_to_have_attribute("capture", "environment")
    table.choose_file("Choose a picture", photo(covered="B1 B2", turn=180)[0])
    table.expect_text("#doubt", "B1: Cannot be seen")
    table.expect_in_view("#doubt > svg")
    assert "B2: [empty, hidden]" in table.saved()
    table.double_tap("empty", within="What stands on B1?")
    assert "B1:" not in table.saved() and "B2:" in table.saved()
    table.reload()
    table.press("blue", within="What stands on B2?")
    assert "B2:" not in table.saved()
    assert read(table.saved()).settlements == (
        GAME.settlements[0],
        GAME.settlements[1] | hex_set("B2"),
        *GAME.settlements[2:],
    )


QUARRY_SET_UP = """
board: {sections: [quarry, farm, barracks, oracle], capitols: [E18]}
cards: [knights, miners, merchants]
tasks: [road]
players: [orange, blue]
"""
WITH_WALLS = QUARRY_SET_UP + "settlements: {orange: A1 B1 C1, blue: A10 B10 C10}\nwalls: [A2, B2, A3]\n"


@only("phone")
def test_a_photo_brings_walls_and_a_borrowed_colour_and_keeps_the_capitol(open_table, photo):
    game = read(WITH_WALLS.replace("blue", "purple"))
    table = open_table(QUARRY_SET_UP)
    table.choose_file("Take a photo", photo(game)[0])
    table.expect_toast("a wall or a warrior can pass for a house")
    saved = read(table.saved())
    assert (saved.board, saved.pieces, saved.settlements) == (game.board, game.pieces, game.settlements)
    assert saved.players == ("orange", "purple")


@only("phone")
def test_a_piece_other_than_a_house_is_confirmed_or_corrected_with_one_tap(open_table):
    game = read(WITH_WALLS)
    table = open_table(WITH_WALLS + "doubts: {A2: [wall, empty], B2: [wall, blue], A3: [wall, empty]}")
    table.press("Score")
    for name, answer in (("B2", "blue"), ("A2", "wall"), ("A3", "empty")):
        table.expect_text("#doubt", f"{name}: Counted as a wall")
        table.press(answer, within=f"What stands on {name}?")
    expect(table.page.get_by_role("group", name="What stands on A3?")).to_be_hidden()
    saved = read(table.saved())
    assert (saved.board, list(saved.pieces.values())) == (game.board, [hex_set("A2")])
    assert saved.settlements == (game.settlements[0], game.settlements[1] | hex_set("B2"))


@only("desktop", "site")
def test_four_corners_in_any_order_find_a_board_that_was_missed(open_table, photo):
    path, corners = photo(GAME._replace(settlements=(0,) * 4), size=(1600, 1200), fill=0.3, turn=93)
    (left, top), (width, height) = (np.min(corners, 0) - 30).astype(int), (np.ptp(corners, axis=0) + 60).astype(int)
    # Small and in the picture's corner, on a far larger board of which no section is whole.
    picture = render_game(GAME, Conditions(size=(1600, 1200), fill=3), seed=1).picture
    picture[:height, :width] = np.array(Image.open(path))[top : top + height, left : left + width]
    Image.fromarray(picture).save(path, quality=92)
    table = open_table()
    table.choose_file("Take a photo", path)
    table.expect_text("dialog", "tap the middle of each of its four corner hexes")
    for number in (0, 2, 3, 1):
        table.stroke("dialog > svg", [(corners[number][0] - left + 4, corners[number][1] - top - 3)])
    table.expect_text("#panel", "Tap the three cards")
    assert read(table.saved()).board == GAME.board


@only("phone")
def test_a_photo_from_the_side_that_cannot_be_read_can_be_traced(open_table, photo):
    path, corners = photo(turn=90, blur=0.25, harshness=0)  # A warm tint would hide the blue of the water.
    table = open_table(example("finished.yaml").partition("settlements")[0])
    table.choose_file("Take a photo", path)
    table.expect_text("dialog", "No board was found")
    for corner in corners:
        table.stroke("dialog > svg", [corner])
    table.wait_until_idle()
    table.expect_text("dialog", "Drag a mark")
    table.press("Only trace it")
    assert not lies_under_the_grid(table)
    laid = table.page.locator("#photo").get_attribute("href")
    table.press("Turn the photo")
    expect(table.page.locator("#photo")).not_to_have_attribute("href", laid)
    assert lies_under_the_grid(table)


@only("phone")
def test_a_file_that_is_not_a_picture_is_refused_and_back_closes_a_dialog(open_table, photo):
    table = open_table()
    table.choose_file("Take a photo", EXAMPLES / "game.yaml")
    table.expect_toast("cannot open that picture")
    table.choose_file("Take a photo", photo(aim=(8, 0))[0])
    table.expect_text("dialog", "Part of the board is outside the picture.")
    table.page.go_back()
    expect(table.page.locator("dialog")).to_be_hidden()
    expect(table.page.locator("#setup-screen")).to_be_visible()


@only("phone")
def test_doubts_follow_repainted_pieces_and_painting_settles_one_until_undo(open_table):
    table = open_table(POSITION + "doubts: {A1: [empty, blue], B1: [empty, hidden]}\n")
    table.tab("Set up")
    table.button("Colour of blue").evaluate("button => button.scrollIntoView({block: 'end'})")
    table.press("Colour of blue")
    table.expect_in_view("#palette")
    table.press("green", within="Colour of blue")
    assert "A1: [empty, green]" in table.saved()
    table.tab("Paint")
    table.tap("B1")
    assert list(read(table.saved()).doubts) == [hex_set("A1")]
    table.press("Undo")
    assert "B1: [empty, hidden]" in table.saved()
