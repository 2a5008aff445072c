"""The Big Box on the page: set-up, painting, disputes and recording."""

from playwright.sync_api import expect

from kbscore._core.board import hexes
from tests.browser.table import only
from tests.support import POSITION, SET_UP, hex_set, read

BOX = SET_UP.replace("tavern, paddock", "quarry, lighthouse") + "tasks: [road]\n"


def pieces(table):
    return {piece.id: " ".join(hexes.names(some)) for (_owner, piece), some in read(table.saved()).pieces.items()}


@only("phone", "site")
def test_an_expansion_is_offered_only_once_it_is_asked_for(open_table):
    table = open_table(SET_UP)
    expect(table.page.get_by_role("group", name="Piece", exact=True)).to_have_count(0)
    table.tab("Set up")
    expect(table.button("quarry")).to_have_count(0)
    table.press("Expansions")
    table.press("Nomads")
    table.press("Remove tavern")
    table.press("quarry")
    table.press("Shepherds")
    table.answer("Fishermen")
    table.page.get_by_label("Tile on C6").select_option("sword")
    table.tab("Score")
    table.type("Shepherds, blue", "6")
    table.expect_text(".announcement", "blue, with 6 gold")
    game = read(table.saved())
    assert (game.board.sections[0], game.nomads, game.earned) == (
        "quarry",
        {hex_set("C6"): "sword"},
        {1: {"shepherds": 6}},
    )


@only("phone", "offline")
def test_other_pieces_are_painted_refused_and_erased(open_table):
    table = open_table(BOX)
    table.press("wall", "Piece")
    table.tap("A1", "D1")
    table.expect_toast("D1 is water")
    table.press("ship", "Piece")
    table.tap("D1", "E1")
    table.press("city hall", "Piece")
    table.tap("L2")
    table.expect_pieces(9)
    assert pieces(table) == {"wall": "A1", "ship": "E1", "city-hall": "L2"}
    table.brush("blue")
    expect(table.button("house", "Piece")).to_have_attribute("aria-pressed", "true")
    table.brush("Erase")
    table.tap("M2")
    table.expect_pieces(2)


@only("phone")
def test_a_standing_piece_is_judged_as_its_tile_placed_it(open_table):
    table = open_table(BOX + "settlements: {orange: Q6}\npieces: {orange: {ship: D1}}\n")
    table.tab("Dispute")
    table.press("grass")
    table.tap("D1")
    table.expect_text("#verdict", "Illegal: orange must build next to an orange settlement")
    table.press("lighthouse: step")
    table.press("About to move")
    table.tap("F1")
    table.expect_text("#verdict", "lighthouse from D1 to E1, lighthouse from E1 to F1Legal.")


@only("phone", "site")
def test_a_turn_with_nomad_tiles_is_recorded(open_table):
    table = open_table(
        BOX + "nomads: {C6: treasure}\nsettlements: {orange: A1}\ntiles: {orange: [outpost, donation-water]}\n"
    )
    table.tab("Record")
    table.press("grass", "Next: the card of orange")
    table.press("outpost")
    table.tap("D6")
    table.expect_text(".events", "orange earns 3 gold: Treasure.")
    table.tap("D5", "C5")
    table.press("donation (water)")
    table.tap("B5")
    table.expect_text("#played", "donation-water B5")
    expect(table.button("donation (water)")).to_have_attribute("aria-pressed", "true")
    assert "actions: [outpost, D6, D5, C5, donation-water B5]" in table.saved()


@only("desktop")
def test_a_section_of_ones_own_is_typed_in_edited_used_again_and_removed(open_table):
    table = open_table(POSITION.partition("settlements")[0])
    table.tab("Set up")
    table.press("Expansions")
    table.press("Add a section of your own")
    table.type("Name", "<swamp>")
    table.type("Ten rows of ten letters", "XXXXXGGGGG\n" * 9)
    table.press("Add")
    table.expect_text("dialog", "The grid has 9 rows, but needs 10.")
    table.type("Ten rows of ten letters", "XXXXXGGGGG\n" * 10)
    table.press("Add")
    table.press("Remove farm")
    table.press("<swamp>")
    assert read(table.saved()).board.sections[3] == "<swamp>"

    table.press("Edit <swamp>")
    table.type("Name", "moor")
    table.type("Ten rows of ten letters", "GGGGGGGGGG\n" * 10)
    table.press("Save")
    board = read(table.saved()).board
    assert (board.sections[3], list(board.custom), board.terrain_at(hex_set("K11"))) == ("moor", ["moor"], "grass")

    table.press("Games")
    table.press("New game")
    table.press("moor")
    table.press("Expansions")
    table.press("Edit moor")
    table.press("Remove")
    table.press("Yes")
    expect(table.button("moor")).to_have_count(0)
    expect(table.page.locator(".slot.empty")).to_have_count(4)


@only("phone")
def test_marshlands_is_set_up_and_scored_but_not_refereed(open_table):
    table = open_table(SET_UP.replace("tavern", "temple").replace(", merchants", "") + "settlements: {orange: B3 E2}\n")
    table.tab("Score")
    table.press("Scouts")
    table.press("forest", "Terrain removed for Scouts")
    table.expect_text("#notes", "No rulebook was available for Marshlands")
    table.expect_text(".announcement", "orange, with 9 gold")
    assert read(table.saved()).scouts == "forest"
    for tab in ("Dispute", "Record"):
        table.tab(tab)
        table.expect_text("#panel", "are not refereed")


@only("phone")
def test_a_late_answer_does_not_overwrite_a_house_that_was_painted_meanwhile(open_table):
    table = open_table(POSITION + "pieces: {orange: {wagon: A1}}\n")
    waiting = []
    table.page.route("**/api/put", lambda route: waiting.append(route), times=1)
    table.brush("Erase")
    table.tap("A1")
    table.brush("orange")
    table.tap("A10")
    table.let_through(waiting)
    game = read(table.saved())
    assert not any(game.pieces.values()) and game.settlements[0] & hex_set("A10")


@only("phone", "site")
def test_a_reconstructed_log_asks_for_its_gold_and_about_its_doubts(open_table):
    turns = "turns: [orange flowers B5 A5 A6]\nreconstructed: 1\ndoubts: {A6: [orange, empty]}\n"
    table = open_table(SET_UP.replace("fishermen", "families") + turns)
    table.tab("Score")
    table.expect_text(".announcement", "No winner can be named yet")
    expect(table.button("Total, blue: ?")).to_be_visible()
    table.type("Families, blue", "6")
    table.type("Families, orange", "0")
    table.expect_text(".announcement", "blue, with 6 gold")
    table.press("blue", "What stands on A6?")
    table.expect_toast("The turns were worked out with A6 counted as an orange house.")
    table.press("orange", "What stands on A6?")
    expect(table.page.locator("#doubt")).to_have_count(0)
    game = read(table.saved())
    earned = {0: {"families": 0}, 1: {"families": 6}}
    assert (game.reconstructed, game.earned, game.doubts, game.settlements) == (1, earned, {}, (0, 0))
