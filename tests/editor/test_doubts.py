"""A photo's doubts on the page."""

import pytest

from kbscore._editor.storage.backends import Device
from tests.editor.support import ask
from tests.support import ROOT, hex_set, read

TABLE = """\
board: {sections: [tavern, paddock, oasis, farm]}
cards: [discoverers, hermits, farmers]
players: [orange, blue]
settlements: {orange: A1 B1 C1, blue: A9 B9 C9}
"""
DOUBTS = TABLE + "doubts: {C1: [orange, empty], A5: [empty, blue]}\n"


def test_a_doubt_that_could_change_a_rank_is_asked_first():
    view = ask("view", DOUBTS)
    assert (view["doubts"]["first"], view["doubts"]["hexes"], view["notices"]) == ("A5", ["C1", "A5"], [])


def test_the_list_counts_no_game_and_judges_no_doubt_until_the_third_card_is_chosen():
    text = TABLE + "stopped: true\ndoubts: {C1: [orange, empty]}\n"
    device = Device({"three.yaml": text, "two.yaml": text.replace(", farmers", "")})
    (evening,) = ask("list_games", backend=device, left_out=[])["evenings"]
    games = evening["games"]
    listed = {game["name"]: (game["counted"], "ranks are the same" in game["doubts"]["text"]) for game in games}
    assert listed == {"three.yaml": (True, True), "two.yaml": (False, False)}


def test_the_list_warns_only_of_doubts_that_could_change_a_rank():
    device = Device({"close.yaml": DOUBTS, "clear.yaml": TABLE + "doubts: {C1: [orange, empty]}\n"})
    (evening,) = ask("list_games", backend=device, left_out=[])["evenings"]
    listed = {game["name"]: game["doubts"]["decisive"] for game in evening["games"]}
    assert listed == {"close.yaml": True, "clear.yaml": False}


def test_a_log_has_a_notice_instead_of_questions():
    view = ask("view", DOUBTS + "turns: [orange flowers A2 B2 A3]\n")
    assert view["doubts"] is None and "2 hexes in doubt" in view["notices"][0]["text"]


def test_an_answer_that_makes_a_41st_house_leads_to_the_doubts_about_that_colour():
    free = [name for name in ask("view", TABLE)["habitable"] if int(name[1:]) > 11][:41]
    text = TABLE.replace("A9 B9 C9", " ".join(free)) + f"doubts: {{C1: [orange, empty], {free[0]}: [blue, empty]}}"
    assert ask("view", text)["doubts"]["first"] == free[0]


def test_putting_a_piece_on_the_hex_settles_its_doubt():
    draft = ask("put", DOUBTS, hex="A5", placeable="house", colour="blue")["draft"]
    assert ([doubt["hex"] for doubt in draft["meta"]["doubts"]], draft["settlements"]["blue"][0]) == (["C1"], "A5")


@pytest.mark.parametrize(
    ("request_", "doubts"), [({"placeable": "house", "colour": "orange"}, 6), ({}, 6), ({"painting": True}, 0)]
)
def test_an_answer_that_removes_a_hall_puts_its_other_hexes_in_doubt_but_the_eraser_does_not(request_, doubts):
    text = (
        "board: {sections: [city-hall, paddock, oasis, farm]}\nplayers: [orange, blue]\n"
        "pieces: {orange: {city-hall: C2}}\ndoubts: {C2: [orange city-hall, orange, empty]}"
    )
    assert len(ask("put", text, hex="C2", **{"placeable": None} | request_)["draft"]["meta"]["doubts"]) == doubts


def test_a_draft_that_the_first_release_stored_keeps_its_doubts():
    draft = ask("load", backend=Device({"game.yaml": TABLE}), name="game.yaml")["draft"]
    draft["meta"] = {"doubts": [{"hex": "A5", "may_be": [None, "blue", "red"], "hidden": False}]}
    assert "it may be a blue house or a red house" in ask("view", draft=draft)["doubts"]["text"]


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/fixtures/doubts-in-prose").iterdir()), ids=lambda path: path.name
)
def test_an_older_file_changes_only_when_a_doubt_is_settled(path):
    text = path.read_text(encoding="utf-8")
    device = Device({path.name: text})
    loaded = ask("load", backend=device, name=path.name)
    assert hex_set(" ".join(ask("view", draft=loaded["draft"])["doubts"]["hexes"])) == sum(read(text).doubts)
    ask("save", backend=device, name=path.name, **loaded)
    assert device.read(path.name).decode() == text

    first = loaded["draft"]["meta"]["doubts"].pop(0)
    ask("save", backend=device, name=path.name, **loaded)
    assert set(read(device.read(path.name)).doubts) == set(read(text).doubts) - {hex_set(first["hex"])}


@pytest.mark.parametrize(
    ("call", "body"), [("recolour", {"new_colour": "green"}), ("rename", {"typed": "second (green)"})]
)
def test_doubts_follow_pieces_that_are_repainted(call, body):
    doubts = ask(call, DOUBTS, colour="blue", **body)["draft"]["meta"]["doubts"]
    assert {doubt["hex"]: doubt["may_be"] for doubt in doubts} == {"C1": ["orange", None], "A5": [None, "green"]}
