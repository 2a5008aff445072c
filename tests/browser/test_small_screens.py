"""The next step is in view on a small phone, in the language with the longest words."""

import pytest

from tests.browser.table import only
from tests.browser.test_evening import SPANISH
from tests.browser.test_table_now import photo_after
from tests.support import POSITION, example

BROKEN_WORDS = """root => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const [first, ...others] = range.getClientRects();
            const isApart = box => box.top >= first.bottom - 2 || box.right <= first.left + 2;
            if (others.some(isApart)) broken.push(word[0]);
        }
    }
    return broken;
}"""
NAMES = ["Anaranjadísimo", "Azulmarino del Norte", "Negroazabache", "Blanquecino"]


@pytest.fixture
def open_small(open_table):
    def open_small(text, width=375):
        table = open_table(text, script=SPANISH)
        table.page.set_viewport_size({"width": width, "height": 600})
        return table

    return open_small


@only("phone")
def test_the_verdict_on_a_first_round_and_its_question_are_in_view(open_small, tmp_path):
    table = open_small(None)
    table.tab("Anotar")
    table.choose_file("Foto de la mesa ahora", photo_after(4, tmp_path))
    for part in ("#verdict strong", ".row:has([data-order])", table.button("Añadir estos turnos")):
        table.expect_in_view(part)


@only("phone")
def test_a_ruling_its_buttons_and_the_builds_owed_are_in_view(open_small):
    table = open_small(POSITION + "turns: [orange flowers B5 A5 B7, blue grass K16]\n")
    table.tap("H9")
    table.expect_text("#verdict", "blue")
    for part in (".turn span", "#verdict"):
        table.expect_in_view(part)
    table.press("Pintar la mesa ahora")
    table.brush("blue")
    table.tap("K17", "H9")
    table.press("Buscar los turnos")
    table.wait_until_idle()
    for part in ("#verdict strong", "#actions", table.button("Corregir la mesa")):
        table.expect_in_view(part)


@only("phone")
def test_the_winner_and_the_question_about_names_are_in_view(open_small):
    table = open_small(example("game.yaml"))
    for part in (".announcement", "#sheet .total", "#actions .primary"):
        table.expect_in_view(part)


@only("phone")
def test_no_name_breaks_inside_a_word(open_small):
    text = example("finished.json")
    for colour, name in zip(("orange", "blue", "black", "white"), NAMES, strict=True):
        text = text.replace(f'"{colour}"', f'"{name}"')
    table = open_small(text, width=320)
    for screen in ("Preparar", "Pintar", "Puntuar", "Arbitrar", "Anotar", "Partidas"):
        table.press(screen)
        table.wait_until_idle()
        assert table.page.locator("body").evaluate(BROKEN_WORDS) == [], screen
