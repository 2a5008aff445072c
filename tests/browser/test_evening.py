"""Several games, the way back, and the page's languages."""

import re

import pytest
from playwright.sync_api import expect

from kbscore._core.board import hexes
from kbscore._editor.storage import links
from kbscore._language.colours import colours_of
from tests.browser.hosts import Server
from tests.browser.table import SETTINGS, only
from tests.support import EXAMPLES, POSITION, SET_UP, example, read

SPANISH = "Object.defineProperty(navigator, 'languages', {value: ['ca', 'es-MX', 'en']})"


def test_a_new_game_has_the_same_players_and_leaves_the_old_one_unchanged(open_table):
    first = example("finished.yaml").replace("[orange, blue,", "[first (red), blue,")
    table = open_table(first)
    table.press("Games")
    table.expect_text(".evening", "Winner: white, with 64 gold.")
    table.press("New game")
    for section in ("barn", "farm", "oasis", "tower"):
        table.press(section)
    game = read(table.saved())
    assert (game.players, colours_of(game)[0], any(game.settlements)) == (read(first).players, "red", False)
    assert table.host.read(table.page, "game.yaml") == first
    table.press("Games")
    expect(table.page.locator("button.game")).to_have_count(2)


def test_the_list_has_each_evening_with_its_standings(open_table):
    weeks = {f"week{n}.yaml": example(f"league/week{n}.yaml") for n in (1, 2, 3)}
    weeks["week2.yaml"] = weeks["week2.yaml"].replace("2026-03-14", "2026-03-07")
    table = open_table(others=weeks | {"broken.yaml": "players: [", "other.json": "{}"}, folder=True)
    headings = table.page.locator(".evening h2")
    expect(headings).to_have_text(["Saturday, March 21, 2026", "Saturday, March 7, 2026", "Games without a date"])
    rows = table.page.locator(".standings").nth(1).locator("tbody tr").all_inner_texts()
    assert [row.split()[2] for row in rows] == ["2"] * 4 and sum(int(row.split()[3]) for row in rows) == 2
    table.press(re.compile("^broken"))
    table.expect_toast("Line 1:")
    table.press(re.compile("^Week 2"))
    assert table.saved() == weeks["week2.yaml"]


def test_a_file_is_opened_and_exported_as_it_is(open_table):
    table = open_table(POSITION)
    table.press("Games")
    table.choose_file("Open a file", EXAMPLES / "game.yaml")
    table.tab("Score")
    table.expect_text(".announcement", "Winner: white")
    assert table.download("Export the file").path().read_text(encoding="utf-8") == example("game.yaml")
    assert table.host.read(table.page, "game.yaml") == POSITION


def test_an_imported_file_in_a_guessed_encoding_opens_with_a_note(open_table, tmp_path_factory):
    path = tmp_path_factory.mktemp("elsewhere") / "old.yaml"
    path.write_bytes(POSITION.replace("blue", "Núñez").encode("cp1252"))
    table = open_table(POSITION)
    table.press("Games")
    table.choose_file("Open a file", path)
    table.press("It is another game: count both")
    table.expect_toast("encoding")
    table.expect_text("#sheet", "Núñez")
    if isinstance(table.host, Server):  # The site stores its copy as text, so only a folder's file still needs a guess.
        table.expect_text("#notes", "encoding")


def test_back_goes_to_the_previous_screen(open_table):
    table = open_table(POSITION)
    table.tab("Score")
    table.press("Games")
    table.press("New game")
    for screen in ("setup", "games", "score", "paint"):
        expect(table.page.locator(f"#{screen}-screen")).to_be_visible()
        if screen != "paint":
            table.page.go_back()
    table.expect_pieces(6)


@only(*SETTINGS)
def test_a_spanish_browser_gets_a_spanish_page_that_fits_the_screen(open_table):
    table = open_table(example("partida.yaml"), script=SPANISH)
    table.expect_text("#sheet", "Castillo")
    fits = """[...document.querySelectorAll("body, #panel, #panel *, header *, nav *")]
        .filter(part => part instanceof HTMLElement && !part.matches("h1, input") && part.clientWidth)
        .filter(part => part.scrollWidth > part.clientWidth + 5).map(part => part.outerHTML.slice(0, 200))"""
    for tab in ("Preparar", "Pintar", "Puntuar", "Arbitrar", "Anotar"):
        table.tab(tab)
        table.page.wait_for_selector("#panel h2")
        assert table.page.evaluate(fits) == []
    table.press("Partidas")
    table.page.wait_for_selector(".standings")
    assert table.page.evaluate(fits) == []
    table.press("English")
    table.expect_text(".evening", "Winner")
    table.reload()
    table.expect_text("header", "español")


@only("phone")
def test_five_counts_the_red_header_a_message_and_the_chart_all_show_on_a_narrow_phone(open_table):
    houses = " ".join(hexes.names(read(POSITION).board.buildable)[:20])
    five = SET_UP.replace("orange, blue", "orange, blue, black, white, red") + f"settlements: {{red: {houses}}}\n"
    table = open_table(five, others={"game-2.yaml": example("game.yaml")}, script=SPANISH)
    table.page.goto(table.page.url.partition("#")[0] + "#game=game.yaml")
    table.expect_text(".brushes", "20/40")
    table.change_outside("players: [")
    table.expect_text("#save-error", "Cambiada en otro sitio")
    overflowing = "all => all.filter(part => part.scrollWidth > part.clientWidth).length"
    assert table.page.locator(".brush, #save-error, #save-error span").evaluate_all(overflowing) == 0
    table.expect_in_view("#save-error span")

    table.press("Cambiada en otro sitio")
    table.page.route("**/api/new_name", lambda route: route.abort(), times=1)
    table.press("Conservar las dos")
    table.expect_toast("conexión")
    expect(table.page.locator("dialog").get_by_text("conexión")).to_be_visible()
    table.press("Cerrar")

    table.page.goto(table.page.url.partition("#")[0] + "#game=game-2.yaml&tab=score")
    table.page.locator("#chart").scroll_into_view_if_needed()
    table.expect_in_view("#chart")


@only("phone")
def test_a_game_that_was_stopped_early_counts(open_table):
    table = open_table(POSITION)
    table.tab("Score")
    table.press("Stopped early: count it as it stands")
    assert "stopped: true" in table.saved()
    table.press("Games")
    table.expect_text(".standings", "orange")


@only("phone")
def test_lang_on_the_command_comes_before_the_browser(open_table):
    open_table(POSITION, command=["--lang", "es"]).expect_text("#tabs", "Pintar")


@only("phone", "site")
def test_the_page_works_without_features_that_ios_15_lacks(open_table):
    table = open_table(POSITION, script="delete AbortSignal.timeout")
    table.tap("A1")
    assert "A1" in table.saved()


@only("phone", "site")
@pytest.mark.parametrize(("script", "words"), [("", "too old"), (SPANISH, "demasiado antiguo")])
def test_an_older_browser_is_told_so(open_table, script, words):
    page = open_table(POSITION).page
    page.add_init_script(f"delete window.structuredClone; {script}")
    page.reload()
    expect(page.locator("#start")).to_contain_text(re.compile(f"{words}.*Safari 1"))


@only("phone")
def test_a_link_counts_only_when_the_user_says_so_and_never_twice(open_table):
    shared = example("finished.yaml")
    table = open_table(folder=True)
    link = table.page.url.partition("#")[0] + "#link=" + links.pack(shared)
    table.visit(link)
    table.press("Games")
    table.expect_text(".evening", "it has not been added to your standings")
    table.hit(table.page.locator("button.game"))
    table.press("Count it")
    table.tab("Set up")
    table.type("Name of player 4", "fourth")
    table.saved()
    table.visit(link)
    table.expect_text("dialog", "another version of shared")
    table.press("Cancel")
    expect(table.page.locator("button.game")).to_have_count(1)
    table.choose_file("Open a file", EXAMPLES / "finished.json")
    table.answer("Cancel")
    table.reload()
    table.press("Count this version instead")
    table.press("Games")
    expect(table.page.locator("button.game")).to_have_count(2)
    expect(table.page.locator(".standings tbody tr").first).to_have_text("1 white1164")
    expect(table.page.locator(".standings")).not_to_contain_text("fourth")


@only("phone")
def test_a_game_of_totals_has_a_date_an_export_and_a_next_game(open_table):
    table = open_table("players: [first, second]\nresult: {first: 50, second: 40}\n")
    table.type("Date of the game", "2026-03-14")
    table.saved()
    assert read(table.download("Export the file").path().read_text()).date == "2026-03-14"
    table.press("Next game")
    table.expect_text("#status", "New game")
