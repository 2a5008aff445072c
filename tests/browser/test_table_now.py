"""Turns from a photo of the table, or from a painted one. The pictures are renders of kbscore's own drawings."""

from PIL import Image

from kbscore._core.reconstruct.snapshot import last_table
from tests.browser.table import only
from tests.support import POSITION, example, read
from training.camera import Conditions
from training.scene import render_game

GAME = read(example("game.yaml"))


def photo_after(turns, folder):
    position = GAME.until(0).with_table(last_table(GAME.until(turns)))
    path = folder / f"{turns}.jpg"
    Image.fromarray(render_game(position, Conditions(), seed=1).picture).save(path, quality=92)
    return path


@only("offline")
def test_a_round_takes_at_most_three_taps_from_the_start_of_a_new_game(open_table, tmp_path):
    table = open_table()
    table.tab("Record")
    for turns, taps in [(4, 3), (8, 5)]:
        table.choose_file("Photo of the table now", photo_after(turns, tmp_path))
        table.expect_text("#verdict", "Legal.Some legal turns lead to this table.")
        table.expect_in_view(table.button("Add these turns"))
        table.press("Add these turns")
        game = read(table.saved())
        assert (len(game.turns), table.gestures) == (turns, taps)
        assert last_table(game) == last_table(GAME.until(turns))


@only("phone")
def test_a_painted_turn_is_ruled_illegal_and_let_stand(open_table):
    text = POSITION + "turns: [orange flowers B5 A5 B7]\n"
    table = open_table(text)
    table.tab("Dispute")
    table.press("Paint the table now")
    table.wait_until_idle()
    table.tap("K16", "K17", "H9", "H10")
    table.press("Undo")
    table.expect_pieces(12)
    table.press("Find the turns")
    table.expect_text("#verdict", "Illegal: the turn of blue.")
    table.expect_lit("H9", "marked")
    table.expect_text("#status", "Turns not added yet")
    assert table.host.read(table.page, "game.yaml") == text
    table.press("The table let it stand")
    table.expect_toast("The turns were added.")
    assert [bool(turn.stands) for turn in read(table.saved()).turns] == [False, True]


@only("phone")
def test_a_photo_on_record_asks_before_it_replaces_totals_and_asks_for_the_order_of_play(open_table, tmp_path):
    text = "players: [first, second]\nresult: {first: 50, second: 40}\n"
    table = open_table(text)
    table.tab("Record")
    table.choose_file("Photo of the table now", photo_after(4, tmp_path))
    table.press("Start a new game")
    table.expect_text("#verdict", "Legal.")
    table.expect_in_view(table.page.get_by_role("group", name="Is this the order of play?"))
    assert table.host.read(table.page, "game.yaml") == text


@only("phone")
def test_a_photo_of_another_board_can_start_a_new_game(open_table, tmp_path):
    table = open_table(POSITION.replace("paddock", "tower"))
    table.tab("Record")
    table.choose_file("Photo of the table now", photo_after(4, tmp_path))
    table.press("Start a new game")
    table.press("Add these turns")
    assert len(read(table.saved()).turns) == 4
