import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kbscore._core.board import hexes
from kbscore._language.colours import colours_of
from kbscore._pictures.board_svg import centre
from tests.support import EXAMPLES, SET_UP, SMALL_GAME, example, kbscore, read

SVG = "{http://www.w3.org/2000/svg}"


def picture(*words):
    assert kbscore("show", *words, "--output", "x.svg").status == 0
    return ElementTree.fromstring(Path("x.svg").read_bytes())


def stamped(root, id):
    places = {
        (float(use.get("x")), float(use.get("y")))
        for use in root.iter(f"{SVG}use")
        if use.get("href") == f"#{id}" and use.get("x")
    }
    return " ".join(name for name, single in hexes.BY_NAME.items() if centre(single) in places)


@pytest.mark.parametrize("options", [(), ("--card", "knights")])
def test_piped_output_is_a_grid_that_a_game_file_accepts(options):
    head = example("finished.yaml").partition("settlements: |\n")
    assert read(head[0] + head[1] + kbscore("show", EXAMPLES / "game.yaml", *options).out) == read(
        example("finished.yaml")
    )


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_the_terminal_drawing_fits_and_honours_no_color(monkeypatch, no_colour):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("NO_COLOR", no_colour)
    out = kbscore("show", EXAMPLES / "finished.yaml", "--card", "knights").out
    plain = re.sub(r"\x1b\[[\d;]*m", "", out)
    assert (plain == out) == bool(no_colour)
    assert max(map(len, plain.splitlines())) <= 80
    assert " 8  (1)(1)(1)(1)(1)(1) L (1) M " in plain
    assert "blue (37)" in plain and "barn H14 D18" in plain


def test_the_picture_has_the_pieces_the_score_sheet_and_the_highlighted_hexes(write):
    root = picture(write(SMALL_GAME), "--card", "knights")
    assert stamped(root, "piece-1") == "L15 M15 L16"
    assert stamped(root, "lit") == "A5 B5 L15 M15"
    assert stamped(root, "tavern") == "C7 H7"
    texts = [text.text for text in root.iter(f"{SVG}text")]
    assert texts[texts.index("Total") :][:3] == ["Total", "9", "5"]


def test_the_turn_option_draws_an_earlier_position(write):
    assert stamped(picture(write(SMALL_GAME), "--turn", "0"), "piece-0") == "B6 C6 D7"


def test_names_and_titles_stay_text(write):
    root = picture(write(SMALL_GAME.replace("orange", '"<script>&\\x00"') + "title: </title><a>\n"))
    texts = [text.text for text in root.iter(f"{SVG}text")]
    assert "<script>&\\x00" in texts and "</title><a>" in texts


def test_a_player_named_after_a_colour_is_drawn_in_that_colour():
    game = read(SET_UP.replace("orange, blue", "1 (blanco), Rojo, NARANJA, red, 007"))
    assert colours_of(game) == ["white", "red", "orange", "blue", "black"]
    assert colours_of(game._replace(colours={4: "white"})) == ["blue", "red", "orange", "black", "white"]


def test_an_impossible_position_is_drawn_and_reported(write):
    run = kbscore("show", write(SMALL_GAME.replace("D7", "D1")))
    assert (run.status, run.out.splitlines()[1][:13]) == (1, "  01| F D D 1")
    assert "[impossible-position]" in run.err
