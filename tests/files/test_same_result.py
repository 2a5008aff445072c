"""A file as people really type or save it gives the same result as a clean one."""

import json

import pytest

from kbscore._core.setup.assemble import from_map
from kbscore._files.read.grid import write_grid
from kbscore._files.write.document import document_of
from kbscore._language import vocabulary
from tests.support import POSITION, SET_UP, SMALL_GAME, example, kbscore, read, totals

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

AS_JSON = json.dumps(document_of(read(SMALL_GAME)), indent=2)
ACCENTED = SMALL_GAME.replace("orange", "Iñaki") + "title: Año nuevo\n"
GRID = write_grid(read(POSITION).board, read(POSITION).settlements)


def changed(*pairs):
    text = SMALL_GAME
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(encoding, newline):
    game = read(ACCENTED.replace("\n", newline).encode(encoding))
    assert game == read(ACCENTED)
    assert (game.players[0], game.title) == ("Iñaki", "Año nuevo")


FORMS = {
    "trailing blank lines": SMALL_GAME + "\n  \n\t\n",
    "trailing document mark": SMALL_GAME + "---\n",
    "leading document mark": "%YAML 1.2\n---\n" + SMALL_GAME + "...\n",
    "json": AS_JSON,
    "json with tabs": AS_JSON.replace("  ", "\t"),
    "json with smart quotes": "".join(part + "“”"[n % 2] for n, part in enumerate(AS_JSON.split('"')))[:-1],
    "letter case": changed(("tavern", "TAVERN"), ("knights", "Knights"), ("flowers", "Flowers"), ("B5, A5", "b5, a5")),
    "players in another case": changed(("player: orange", "player: ORANGE"), ("  blue:", "  Blue:")),
    "accents": changed(("oasis", "oásis"), ("player: orange", "player: orangé"), ("A5", "Á5"), ("[farm]", "[fárm]")),
    "singular cards": changed(("fishermen, knights, merchants", "fisherman, knight, merchant")),
    "spanish": changed(
        ("tavern, paddock, oasis, farm", "taberna, potrero, oasis, granja"),
        ("fishermen, knights, merchants", "pescadores, caballero, Mercaderes"),
        ("flowers", "campo de flores"),
        ("player: orange", "player: naranja"),
    ),
    "separators": changed(("B6 C6 D7", "B6,C6 ;   D7,"), ("[B5, A5, B7]", "B5; A5,B7")),
    "several hexes in an entry": changed(("[L15, M15, L16]", "[L15 M15; L16]"), ("[B5, A5, B7]", "[B5 A5, B7]")),
    "hexes over several lines": changed(("B6 C6 D7", "\n    B6 C6\n    D07")),
    "smart quotes": changed(
        ("[orange, blue]", "[“orange”, ‘blue’]"), ("B6 C6 D7", "“B6 C6 D7”"), ("  blue:", "  «blue»:")
    ),
    "no-break spaces": SMALL_GAME.replace(" ", "\u00a0"),
    "invisible marks": changed(("B6", "\u200eB6"), ("knights", "knights\u200b")),
    "empty optional keys": SMALL_GAME + "title:\nnotes: ''\nrules:\nmeta: null\nformat: ~\n",
    "empty nested key": changed(("farm]\ncards", "farm]\n  rotated:\ncards")),
    "quoted and decimal numbers": changed(("orange: 37", "orange: '37'"), ("orange: 9", "orange: 9.0")),
    "aliases and merges": "meta: {t: &t {terrain: flowers}}\n" + changed(("terrain: flowers", "<<: *t")),
    "a question mark in brackets": SMALL_GAME + "meta: {guests: [who?], at: [12:30]}\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_ordinary_forms(form):
    assert read(FORMS[form]) == read(SMALL_GAME)
    assert totals(FORMS[form]) == [9, 5]


@pytest.mark.parametrize(("text", "name"), [(AS_JSON, "game.yaml"), (SMALL_GAME, "game.json")])
def test_the_name_of_a_file_does_not_decide_its_format(write, text, name):
    (file,) = kbscore("score", write(text, name), "--format", "json").json["files"]
    assert [player["total"] for player in file["players"]] == [9, 5]


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        GRID.lower(),
        GRID.replace(" ", ""),
        GRID.replace("..|", "…|"),
        "".join(line[4:].strip() + "\n" for line in GRID.splitlines()[1:]),
        GRID.translate(dict.fromkeys(map(ord, "GCDFTWMKL"), ".")),
        GRID.replace("\n11|", "  # halfway\n\n11|"),
    ],
)
def test_grids(grid):
    text = SET_UP + "settlements: |\n" + "".join(f"  {line}\n" for line in grid.splitlines())
    assert read(text) == read(POSITION)


def test_a_map_is_the_same_board_as_its_sections():
    game = read(example("finished.yaml"))
    mapped = game._replace(board=from_map(game.board.letters, game.board.locations))
    assert totals(json.dumps(document_of(mapped))) == totals(example("finished.yaml"))


@pytest.mark.parametrize("name", ["007", "1", "no", "null", "1E3", "true", "2026-01-01", "Iñaki", "李", "O’Neil"])
def test_a_name_stays_as_typed(write, name):
    run = kbscore("score", write(SMALL_GAME.replace("orange", name)), "--format", "json")
    assert [(p["name"], p["total"]) for p in run.json["files"][0]["players"]] == [(name, 9), ("blue", 5)]


def test_an_emoji_escaped_in_long_json():
    document = document_of(read(SMALL_GAME.replace("orange", "🦊"))) | {"notes": "x" * 30_000}
    assert read(json.dumps(document)).players == ("🦊", "blue")


def test_names_that_differ_in_an_accent_are_two_players():
    game = read(POSITION.replace("orange", "Peña").replace("blue", "Pena").replace("  Peña", "  PEÑA"))
    assert game.settlements == read(POSITION).settlements


@pytest.mark.parametrize("date", ["2026-03-14", "14/03/2026", "2026-13-45", "20260314", "14 de marzo", "1.10"])
def test_a_date_is_text(date):
    assert read(SMALL_GAME + f"date: {date}\n").date == date


@pytest.mark.parametrize("title", ["Friday, “the final”", "it’s ‘late’"])
def test_curly_quotes_inside_text_stay(title):
    assert read(SMALL_GAME + f"title: {title}\n").title == title
    assert read(SMALL_GAME + f'title: "{title}"\n').title == title
    assert read(SMALL_GAME + f"title: |-\n  {title}\n").title == title


def test_smart_quotes_protect_a_colon():
    assert read(SMALL_GAME + "title: “Round 3: it's #1”\n").title == "Round 3: it's #1"


SPANISH = {
    "grass": "prado hierba césped",
    "canyon": "cañón barranco canon",
    "barn": "granero",
    "oracle": "oráculo oraculo",
    "paddock": "cercado potrero corral",
    "workers": "trabajadores trabajador obreros obrero",
    "discoverers": "descubridores descubridor exploradores explorador",
    "hermits": "ermitaños ermitano",
    "lords": "señores señor nobles noble",
    "farmers": "granjeros granjero campesinos campesino",
}


@pytest.mark.parametrize("meant", SPANISH)
def test_spanish_names(meant):
    (words,) = (words for words in (vocabulary.TERRAIN_CARDS, vocabulary.TILES, vocabulary.CARDS) if meant in words.ids)
    assert {words.find(word.upper()) for word in SPANISH[meant].split()} == {meant}
