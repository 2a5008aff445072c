"""Anything ambiguous gets an error that gives the line and the cause, and says how to fix it."""

from textwrap import indent

import pytest

from kbscore._files.read.grid import write_grid
from kbscore._files.text.load import cannot_read
from kbscore._language.translate import speaking
from tests.support import POSITION, SET_UP, SMALL_GAME, example, faults, kbscore, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

GRID = indent(write_grid(read(POSITION).board, read(POSITION).settlements), "  ")
DRAWN = SET_UP + "settlements: |\n" + GRID
BARE_GRID = "".join(f"  {line[6:]}\n" for line in GRID.splitlines()[1:])
MAP = "players: [orange, blue]\nboard:\n  map: |\n" + indent(write_grid(read(POSITION).board), "    ")


def game(old, new):
    assert old in SMALL_GAME
    return SMALL_GAME.replace(old, new, 1)


CASES = {
    "misspelt card": (game("knights", "knigts"), 3, "Did you mean knights?"),
    "misspelt section": (game("tavern", "tavren"), 2, "Did you mean tavern?"),
    "misspelt terrain": (game("flowers", "flowrs"), 12, "Did you mean flowers?"),
    "water as a card": (game("flowers", "water"), 12, "Write one of: grass, canyon, desert, flowers, forest."),
    "misspelt player": (game("player: orange", "player: ornage"), 11, "Did you mean orange?"),
    "misspelt tile": (game("[farm]}", "[fram]}"), 8, "Did you mean farm?"),
    "misspelt key": (game("players:", "playres:"), 4, "Did you mean players?"),
    "misspelt cards key": (game("cards:", "crads:"), 3, "Did you mean cards?"),
    "misspelt board key": (game("sections:", "section:"), 2, "Did you mean sections?"),
    "capital key": (game("board:", "Board:"), 1, "Did you mean board?"),
    "spanish key": (game("board:", "tablero:"), 1, "write `board`"),
    "spanish key in a turn": (game("terrain:", "terreno:"), 12, "write `terrain`"),
    "key too deep": (POSITION.replace("cards:", "  cards:"), 3, "remove its indentation"),
    "player not indented": (game("  blue:", "blue:"), 7, "Indent it under `settlements`"),
    "rotated not indented": (game("cards:", "rotated: [oasis]\ncards:"), 3, "Indent it under `board`"),
    "no commas": (game("knights, merchants", "knights merchants"), 3, "put commas between"),
    "two turned sections": (
        example("finished.yaml").replace("  rotated: [farm, barn]\n", ""),
        12,
        "`rotated: [farm, barn]`",
    ),
    "missing key": (SET_UP.replace("players: [orange, blue]\n", ""), 1, "`players` is missing"),
    "tab": (game("  blue:", "\tblue:"), 7, "Use spaces"),
    "duplicate key": (SMALL_GAME + "cards: [lords]\n", 15, "already on line 3"),
    "duplicate key in json": (
        '{"players": ["a", "b"],\n"board": {"sections": ["barn", "farm", "oasis", "tower"]},\n"players": []}',
        3,
        "already on line 1",
    ),
    "one player twice": (game("  blue:", "  ORANGE:"), 7, "twice"),
    "hex twice": (game("B6 C6 D7", "B6 C6 b6"), 6, "B6 is listed twice"),
    "hex twice on a later line": (game("B6 C6 D7", "B6\n    C6\n    B6"), 8, "B6 is listed twice"),
    "hex off the board": (game("D7", "U7"), 6, "Columns run from A to T"),
    "row off the board": (game("D7", "D21"), 6, "rows from 1 to 20"),
    "hex backwards": (game("D7", "7D"), 6, "Did you mean D7?"),
    "bare pair": (game("[L15, M15, L16]", "[[7, 12]]"), 7, "row or the column first"),
    "bare numbers": (game("[L15, M15, L16]", "[7, 12]"), 7, "from 0 or 1"),
    "commas in braces": (SET_UP + "settlements: {orange: B6, C6}", 5, "square brackets"),
    "no space after a colon": (SET_UP + "settlements:\n  orange:B6 C6", 5, "a space after the colon"),
    "names differ in case": (game("[orange, blue]", "[orange, Orange]"), 4, "differs only in case"),
    "one player": (game("[orange, blue]", "[orange]"), 4, "needs 2 to 5"),
    "three sections": (game("oasis, ", ""), 2, "needs 4"),
    "section twice": (game("oasis", "granja"), 2, "twice"),
    "card twice": (game("merchants", "knight"), 3, "twice"),
    "rotated but absent": (game("cards:", "  rotated: [barn]\ncards:"), 3, "not in `sections`"),
    "cards as a mapping": (game("[fishermen, knights, merchants]", "{knights: 1}"), 3, "must be a list"),
    "result without cards": (game("cards: [fishermen, knights, merchants]\n", ""), 1, "without `cards`"),
    "supply as a word": (game("orange: 37", "orange: many"), 9, "whole number"),
    "negative supply": (game("orange: 37", "orange: -1"), 9, "cannot be negative"),
    "a harbor that builds": (game("B5,", "harbor C5, B5,"), 13, "two hexes, from and to"),
    "a farm that moves": (game("B5,", "farm C5 C4,"), 13, "takes one hex"),
    "redraw without a card": (game("B5,", "redraw, B5,"), 13, "names the new card"),
    "action as a mapping": (game("B5,", "farm: B5,"), 13, "must be written like"),
    "nobody starts": (game("player: orange\n    ", ""), 11, "Add `player`"),
    "newer format": ("format: 2\nweather: fine\n", 1, "Upgrade kbscore"),
    "second document": (SMALL_GAME + "---\n" + SMALL_GAME, 15, "second document"),
    "not a mapping": ("- orange\n- blue\n", 1, "keys such as `board`"),
    "unclosed bracket": (game("merchants]", "merchants"), 4, "`[` on line 3 is not closed"),
    "unclosed quote": (game("B6 C6", '"B6 C6'), 6, "not closed"),
    "colon in a title": (SMALL_GAME + "title: Round 3: final\n", 15, "in quotes"),
    "tag": (SMALL_GAME + "title: !!python/name:os.system x\n", 15, "no YAML tags"),
    "code fence": (f"```yaml\n{SMALL_GAME}```\n", 1, "code fence"),
    "comment in json": ('{\n  // ours\n  "format": 1\n}', 2, "JSON has no comments"),
    "short row": (DRAWN.replace("03| F F", "03| F"), 9, "Row 3 has 19 cells"),
    "missing row": (DRAWN.replace(GRID.splitlines(True)[4], ""), 5, "No row has the label 4"),
    "row out of order": (DRAWN.replace("03|", "04|"), 9, "Row 3 is labelled 04"),
    "wrong letter": (DRAWN.replace("03| F F", "03| F G"), 9, "G at B3, but the board has F (flowers)"),
    "a player too many": (DRAWN.replace("03| F F", "03| F 3"), 9, "1 to 2"),
    "folded grid": (DRAWN.replace(": |", ": >"), 5, "needs `|`"),
    "grid without a bar": (DRAWN.replace(": |", ":"), 5, "needs `|`"),
    "first row indented most": (SET_UP + "settlements: |\n  " + BARE_GRID, 7, "indented less than the first"),
    "grid not indented": (SET_UP + "settlements: |\n" + write_grid(read(POSITION).board), 6, "Indent every row"),
    "turned section": (DRAWN.replace("cards:", "  rotated: [oasis]\ncards:"), 18, "oasis turned: `rotated: []`"),
    "swapped sections": (DRAWN.replace("oasis, farm", "farm, oasis"), 17, "farm and oasis swapped"),
    "map and sections": (MAP + "  sections: [barn, farm, oasis, tower]\n", 2, "or else `map`"),
    "location off its L": (MAP + "  locations: {A1: farm}\n", 25, "no L at A1"),
    "map without room": ("players: [a, b]\nboard: {map: [" + "WWWWWWWWWWWWWWWWWGGG, " * 20 + "]}", 2, "80, not 60"),
    "empty": (b" \n# nothing\n", None, "is empty"),
    "binary": (b"PK\3\4\x14\0\0\0\xff", None, "not a text file"),
    "a photo": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "`kbscore scan`"),
    "rich text": (b"{\\rtf1\\ansi board}", 1, "plain text"),
    "control character": (game("B6", "\x1bB6"), 6, "U+001B"),
    "mixed encodings": ("title: año ñ\n".encode() + b"notes: a\xf1o\n", 2, "another encoding"),
}


@pytest.mark.parametrize("case", CASES)
def test_one_mistake_gives_one_error(case):
    text, expected_line, words = CASES[case]
    ((line, _rule, message),) = faults(text)
    assert words in message
    assert line == expected_line


def test_all_errors_are_reported_in_one_run():
    text = game("knights", "nights").replace("D7", "Z7").replace("terrain", "terain").replace("B7", "fram B7")
    assert [line for line, _rule, _message in faults(text + "tiles: {}\n")] == [3, 6, 12, 13, 15]


@pytest.mark.parametrize(("name", "words"), [("missing.yaml", "no such file"), (".", "is a folder")])
def test_a_missing_file_or_a_folder_is_an_error(write, name, words):
    run = kbscore("show", name)
    assert run.status == 2
    assert run.err.startswith(f"{name}: error: ") and words in run.err and run.err.endswith("[unreadable]\n")


def test_a_file_without_permission():
    assert "no permission" in cannot_read(PermissionError()).problems[0].message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('["farm", "barn"]', '["farm"]', "barn turned"),
        ('"harbor", "farm"', '"farm", "harbor"', "farm and harbor swapped"),
    ],
)
def test_pieces_on_mountains_suggest_the_one_change_that_fits(write, old, new, words):
    run = kbscore("score", write(example("finished.json").replace(old, new)))
    assert run.status == 1
    assert run.err.count(words) == 1


def test_no_change_is_suggested_when_several_fit(write):
    run = kbscore("score", write(SET_UP + "settlements: {orange: D1}"))
    assert "D1 is a mountain. [impossible-position]" in run.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (game("flowers", "xyz"), "prado, cañón, desierto, flores, bosque"),
        (game("knights", "xyz"), "pescadores, mineros"),
        (game("tavern", "xyz"), "granero, granja"),
        (game("[farm]}", "[xyz]}"), "granero, granja"),
        (game("cards:", "  rotated: [barn]\ncards:"), "taberna, cercado, oasis, granja"),
        (game("B5,", "granja, B5,"), "`granja C4`"),
        (game("cards: [fishermen, knights, merchants]\n", ""), "cards: [pescadores, caballeros, comerciantes]"),
        (SET_UP + "supply: 3", "supply: {naranja: 37, azul: 37}"),
        (SET_UP + "colours: {orange: xyz}", "naranja, azul, negro"),
    ],
    ids=lambda value: value[:20],
)
def test_spanish_errors_offer_spanish_values(text, words):
    with speaking("es"):
        [(_line, _rule, message)] = faults(text)
    assert words in message
