"""Settle a dispute, record a game, and correct it."""

from playwright.sync_api import expect

import kbscore
from kbscore._files.write.document import write_game
from kbscore._language.names import notation_of
from tests.browser.table import SETTINGS, only
from tests.support import POSITION, SMALL_GAME, diagram, example, read

LOG = (
    POSITION
    + "turns:\n- {player: orange, terrain: flowers, actions: B5 A5 B7}\n- {terrain: grass, actions: K16 K17 L17}\n"
)


def turns_of(table):
    return [" ".join(map(notation_of, turn.actions)) for turn in read(table.saved()).turns]


@only("phone")
def test_a_dispute_changes_nothing_in_the_file(open_table):
    text = POSITION.replace("L16]", "L16, K18]")
    table = open_table(text)
    table.tab("Dispute")
    table.press("blue")
    table.press("grass")
    table.expect_lit("K16 K17 L17 M17 L18 K19")
    table.tap("K17")
    table.expect_text("#verdict", "Legal.K17 is free grass. It touches K18.")
    expect(table.page.locator("#verdict")).not_to_contain_text("assumed")  # The farm has nothing to do with it.
    table.press("farm", within="Action")
    expect(table.button("farm", within="Action")).to_have_attribute("aria-pressed", "true")
    expect(table.page.locator("#verdict")).to_have_count(0)
    table.tap("K16")
    table.expect_text("#verdict", "assumed to hold the farm tile")
    table.press("farm M16")
    table.expect_text("#verdict", "Illegal: blue does not hold the farm tile.")
    assert table.saved() == text


@only(*SETTINGS)
def test_tapping_a_piece_judges_that_piece(open_table):
    table = open_table(example("dispute.yaml"))
    table.tab("Dispute")
    table.press("Zoom: top right")
    table.press("Zoom: bottom left")
    table.tap("A19")
    table.expect_text("#verdict", "C19 and D19 are free desert and touch one.Turn of blue, with the desert card.")
    table.expect_lit("C19 D19")
    table.expect_in_view("#verdict strong")


@only("phone")
def test_several_pieces_are_judged_as_one_turn(open_table):
    table = open_table(POSITION.replace("L16]", "L16, K16, K17]"))
    table.tab("Dispute")
    table.press("Several pieces")
    table.tap("K17", "K16")
    table.expect_text("#placed", "K17, K16")
    table.expect_text("#verdict", "Legal.K16 is free grass.")
    table.tap("L15", "M15")
    table.expect_text("#verdict", "Legal if a tile was used: farm on")
    table.tap("L16")
    table.expect_text("#verdict", "No other order of the pieces makes it legal.")


@only("phone")
def test_a_piece_from_the_last_round_is_not_ruled_to_be_after_the_end(open_table):
    table = open_table(example("finished.yaml"))
    table.tab("Dispute")
    table.tap("I11")  # The last build of blue, after which black and white played on to 40.
    table.expect_text("#verdict", "Legal.I11 is free grass.")


@only("phone")
def test_a_piece_of_a_log_is_judged_as_it_was_played(open_table):
    table = open_table(LOG)
    table.tab("Dispute")
    table.tap("A5")
    table.expect_text("#verdict", "Recorded in turn 1. Turn of orange, with the flowers card.")
    table.tap("B6")
    table.expect_text("#verdict", "B6 stood there before the first recorded turn.")


@only("phone")
def test_undo_on_dispute_undoes_only_the_question(open_table):
    table = open_table(POSITION)
    table.tap("A1")
    painted = table.saved()
    table.tab("Dispute")
    expect(table.button("Undo")).to_be_disabled()
    table.tap("B5")
    table.expect_text("#verdict", "Legal.B5")
    table.tap("T20")
    table.expect_lit("T20", "marked")
    table.press("Undo")
    table.expect_text("#verdict", "Legal.B5")
    table.press("Undo")
    expect(table.button("Undo")).to_be_disabled()
    assert table.saved() == painted


@only("phone")
def test_lit_hexes_come_into_view(open_table):
    table = open_table(POSITION)
    table.tab("Dispute")
    table.press("Zoom: top left")
    table.press("blue")
    table.press("grass")
    table.expect_lit("K16 L17 M17")
    expect(table.button("Whole board")).to_have_attribute("aria-pressed", "true")


@only("phone", "offline")
def test_recording_a_game(open_table):
    game = diagram("L . . G\n . . . . . . .\n\n\n\n. . . . . D D D D", locations={"A1": "paddock"})
    table = open_table(write_game(game, json_format=False))
    table.tab("Record")
    table.press("flowers")
    table.expect_text(".turn", "Turn of orange")
    table.tap("B1", "K9")
    table.expect_text("#verdict", "must build next to an orange settlement")
    table.expect_lit("C1 A2 B2")
    table.tap("B2", "A2")
    table.expect_text("[aria-label='Tiles held']", "paddock")
    table.expect_in_view(table.button("grass", within="Next: the card of blue"))
    table.press("grass", within="Next: the card of blue")
    table.expect_lit("D1")
    table.tap("D1")
    table.press("desert", within="The new card")
    table.expect_lit("F6 G6 H6 I6")
    table.tap("F6", "G6")
    table.press("flowers", within="Next: the card of orange")
    table.press("paddock", within="Action")
    table.tap("B2")
    table.expect_lit("D2 A4 C4")
    table.tap("C2")  # A miss keeps the tile, where C2 would have been a legal build.
    table.expect_text("#verdict", "is no such jump")
    table.expect_lit("D2 A4 C4")
    table.tap("D2")
    table.expect_text("#played", "paddock B2 D2")
    table.tap("E2")
    table.expect_text(".turn", "2 builds are still owed")
    table.press("Undo")
    assert turns_of(table) == ["B1 B2 A2", "D1 redraw desert F6 G6", "paddock B2 D2"]
    assert kbscore.loads(table.saved()).builds_owed == 3


@only("phone")
def test_recording_another_action_removes_the_claimed_result(open_table):
    table = open_table(SMALL_GAME)
    table.press("grass", within="Next: the card of blue")
    table.expect_lit("K16 L17 M17")
    table.tap("K16")
    table.expect_text("#played", "K16")
    assert "result" not in table.saved()
    assert kbscore.loads(table.saved()).builds_owed == 2


@only("phone")
def test_an_earlier_turn_is_corrected_in_place_and_later_ones_are_rechecked(open_table):
    table = open_table(LOG + "- {terrain: flowers, actions: A6}\n")
    table.press("Previous turn")
    table.expect_text(".turn", "Turn of blue")
    table.press("Previous turn")
    table.press("Take back the last action")
    table.expect_text("#notices", "Turn 1: orange must make three builds")
    assert turns_of(table) == ["B5 A5", "K16 K17 L17", "A6"]
    table.tap("A6")
    table.expect_text("#notices", "Turn 3, A6: orange must choose a free hex.")
    table.press("A6")
    table.expect_pieces(8)
    table.tap("B7")
    expect(table.page.locator("#notices .bad")).to_have_count(0)
    assert turns_of(table) == ["B5 A5 B7", "K16 K17 L17", "A6"]


@only("phone")
def test_an_illegal_log_names_and_lights_the_action(open_table):
    table = open_table(example("illegal.yaml"))
    table.expect_text("#notices", "Turn 18, A19: blue must build next to a blue settlement")
    table.expect_lit("A19", "faulty")
    table.expect_lit("C19 D19")
    table.tap("C19")
    table.expect_lit("", "faulty")
    assert turns_of(table)[-1] == "C19"


@only("phone", "desktop")
def test_the_slider_follows_a_drag_to_its_end(open_table):
    table = open_table(example("game.yaml"))
    table.tab("Record")
    table.expect_text("#panel", "Winner: white, with 64 gold.")
    box = table.page.get_by_role("slider").bounding_box()
    way = [(box["x"] + box["width"] * share - 8, box["y"] + box["height"] / 2) for share in (1, 0.8, 0.6, 0.4, 0.2, 0)]
    if table.touch:
        table.fingers("touchStart", way[0])
    else:
        table.page.mouse.move(*way[0])
        table.page.mouse.down()
    for point in way[1:]:
        shown = table.page.locator(".stepper span").inner_text()
        table.fingers("touchMove", point) if table.touch else table.page.mouse.move(*point)
        expect(table.page.locator(".stepper span")).not_to_have_text(shown)
    table.fingers("touchEnd") if table.touch else table.page.mouse.up()
    table.expect_pieces(0)
    table.page.get_by_role("slider").fill("2")
    table.expect_pieces(6)
    table.press("Previous turn")
    table.expect_text(".turn", "Turn of orange")
    assert table.saved() == example("game.yaml")


@only("phone")
def test_a_ruling_is_never_shown_for_another_question(open_table):
    table = open_table(POSITION)
    for name in ("Dispute", "blue", "grass"):
        table.press(name)
    table.tap("K16")
    table.expect_text("#verdict", "Legal.")
    table.page.route("**/api/*", lambda route: route.abort())
    table.tap("K17")
    expect(table.page.locator("#verdict")).to_have_count(0)
    table.expect_text("#save-error", "No connection")
    table.page.unroute("**/api/*")
    table.expect_text("#verdict", "must build next to a blue settlement")


@only("phone")
def test_taking_back_waits_for_a_slow_ruling(open_table):
    table = open_table(POSITION + "turns: [{player: orange, terrain: flowers, actions: [B5]}]\n")
    waiting = []
    table.page.route("**/api/record", lambda route: waiting.append(route), times=1)
    table.tap("A5")
    table.hit(table.button("Take back the last action"))  # `press` would wait for the held call.
    table.tap("B7")
    table.let_through(waiting)
    table.expect_text("#played", "B5B7")
    assert "actions: [B5, B7]" in table.saved()


@only("phone")
def test_a_double_tap_counts_once_and_correcting_is_a_mode_of_its_own(open_table):
    table = open_table(LOG)
    table.double_tap("flowers", within="Next: the card of orange")
    table.expect_text(".turn", "Turn of orange, with the flowers card.")
    expect(table.page.locator("#verdict, #correction")).to_have_count(0)
    table.tap("A6", "A6")
    table.press("A6")
    table.expect_text("#correction", "Replacing A6.")
    table.press("Insert before it")
    table.expect_text("#correction", "Inserting before A6.")
    table.tap("C8")
    table.expect_text("#verdict", "must build on flowers")
    table.press("The table let it stand")
    table.press("Done")
    assert turns_of(table) == ["B5 A5 B7", "K16 K17 L17", "C8 A6"]


@only("phone")
def test_a_verdict_on_a_move_names_it_and_draws_its_direction(open_table):
    table = open_table(example("dispute.yaml"))
    table.tab("Dispute")
    table.tap("A19")
    table.press("barn", within="Action")
    table.expect_text(".prompt", "Tap the hex that the piece on A19 came from.")
    table.tap("A19", "L11")
    table.expect_text("#verdict", "blue: barn from L11 to A19Illegal:")
    expect(table.page.locator("#arrows g")).to_have_attribute("data-move", "L11 A19")


@only("phone")
def test_another_card_brings_the_new_verdict_into_view(open_table):
    table = open_table(example("dispute.yaml"))
    table.tab("Dispute")
    table.tap("B18")
    table.press("forest", within="Card")
    table.expect_text("#verdict", "Illegal")
    expect(table.page.locator("#verdict")).to_be_in_viewport()
