"""Games as tables really play them, and looking back at one."""

from playwright.sync_api import expect

from tests.browser.table import DRAW_MS, only, wait_until
from tests.support import SET_UP, example, hex_set, read


@only("phone")
def test_a_fault_that_the_table_let_stand_is_recorded(open_table):
    table = open_table(SET_UP + "turns:\n  - orange flowers B5 A5  # so far\n")
    table.tap("L15")
    table.press("The table let it stand")
    table.expect_text("#notes", "The table let this stand.")
    expect(table.button("Let this turn's faults stand")).to_have_attribute("aria-pressed", "true")
    text = table.saved()
    assert "# so far" in text
    assert [(turn.stands, turn.actions[-1].target) for turn in read(text).turns] == [(True, hex_set("L15"))]
    table.press("Let this turn's faults stand")
    table.expect_text("#notices", "Turn 1, L15")


@only("phone", "site")
def test_totals_alone_count_in_the_evening(open_table):
    table = open_table("players: [orange, blue]\nresult: {orange: 40, blue: 52}  # from the napkin\n")
    table.expect_text(".announcement", "Winner: blue, with 52 gold.")
    table.type("Total, orange", "60")
    table.expect_text(".announcement", "Winner: orange, with 60 gold.")
    assert "# from the napkin" in (text := table.saved())
    assert (read(text).totals_only, read(text).result) == (True, {0: 60, 1: 52})


@only("phone")
def test_a_recorded_game_has_a_chart_and_offers_gains(open_table):
    table = open_table(example("game.yaml"))
    wait_until(table.page, "document.getElementById('chart')?.naturalWidth > 0", DRAW_MS)
    table.change_outside(SET_UP + "turns: [orange flowers B5 A5]\n")
    table.reload()
    table.tab("Record")
    expect(table.page.locator("#gains text")).to_have_count(0)
    for tab in ("Record", "Dispute"):
        table.tab(tab)
        table.press("Show the gold that each hex gains")
        expect(table.page.locator("#gains text").first).to_be_visible()
        lit = table.page.locator("#lit").get_attribute("data-hexes").split()
        assert [label.get_attribute("data-hex") for label in table.page.locator("#gains text").all()] == lit
        table.press("Show the gold that each hex gains")
        expect(table.page.locator("#gains text")).to_have_count(0)
