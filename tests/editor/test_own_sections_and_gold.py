"""Sections and rows of gold that the user names."""

import json

import pytest

from tests.editor.support import ask
from tests.support import POSITION, SET_UP, example

LETTERS = "LGGGGGGGGL\n" + "GGGGGGGGGG\n" * 9
WITH_SECTION = json.dumps(
    {
        "board": {
            "sections": ["Moor", "paddock", "oasis", "farm"],
            "custom": {"Moor": {"map": LETTERS, "locations": {"A1": "farm", "J1": "barn"}}},
        },
        "players": ["orange", "blue"],
    }
)


def type_in(name, letters=LETTERS, **body):
    return ask("typed_section", WITH_SECTION, typed_name=name, letters=letters, **body)


@pytest.mark.parametrize("name", ["Moor", " moor ", "farm", "Granja"])
def test_a_section_never_replaces_another(name):
    status, message = type_in(name)
    assert status == 422 and message.startswith("There is already a section called")


def test_an_edited_section_keeps_the_locations_that_its_map_still_has():
    assert ask("view", WITH_SECTION)["custom"]["Moor"]["letters"] == LETTERS.strip()
    answer = type_in("Heath", LETTERS.replace("GL", "GG"), replacing="Moor")
    assert (answer["name"], answer["section"]["locations"]) == ("Heath", {"A1": "farm"})


def test_kept_sections_are_told_apart_by_their_maps():
    kept = {"moor": {"map": "one"}, "heath": {"map": "two"}}
    added = {"Moor": {"map": "three"}, "again": {"map": "one"}}
    answer = ask("keep_sections", kept=kept, added=added, removed=[{"map": "two"}])
    assert answer == {"moor": {"map": "one"}, "Moor 2": {"map": "three"}}


EARNED = POSITION + "earned: {orange: {track: 3, bet: 1}, blue: 4}\n"


def test_gold_is_named_and_removed_for_every_player():
    assert ask("rename_gold", EARNED, label="track", typed=" house  rule")["draft"]["earned"] == {
        "orange": {"bet": 1, "house rule": 3},
        "blue": {"house rule": 4},
    }
    assert ask("rename_gold", EARNED, label="bet", typed=None)["draft"]["earned"] == {
        "orange": {"track": 3},
        "blue": {"track": 4},
    }
    assert ask("rename_gold", label="track", typed="bet")["draft"]["earned"] == {"orange": {"bet": 0}}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("BET", "already a row"),
        ("total", "already a row"),
        ("gold track", "already a row"),
        ("knights", "count twice"),
        (" ", "no label"),
    ],
)
def test_a_name_for_gold_is_refused_if_it_would_merge_two_rows(typed, words):
    status, message, *_others = ask("rename_gold", EARNED, label="track", typed=typed)
    assert status == 422 and words in message


def test_a_short_row_of_a_section_gets_no_advice_about_players():
    assert type_in("Heath", LETTERS.replace("GL", "L")) == (422, "Row 1 has 9 cells, but needs 10.")


MAYORS = POSITION.replace("merchants", "mayors")


@pytest.mark.parametrize("gold", [-4, 6, 84])
def test_mayors_pays_only_whole_rows(gold):
    status, message = ask("set_gold", MAYORS, colour="blue", label="mayors", gold=gold)
    assert status == 422 and message.endswith("Enter a multiple of 4 from 0 to 80.")
    assert ask("set_gold", MAYORS, colour="blue", label="mayors", gold=8)["draft"]["earned"] == {"blue": {"mayors": 8}}


def test_mayors_cannot_take_a_house_that_a_recorded_turn_has_built():
    log = example("game.yaml").replace("merchants]", "mayors]")
    assert ask("set_gold", log, colour="blue", label="mayors", gold=80)[1].endswith("from 0 to 12.")


@pytest.mark.parametrize(("earned", "is_explained"), [("track: 12", True), ("track: 8", False), ("mayors: 8", False)])
def test_gold_on_the_track_that_would_end_the_game_under_mayors_comes_with_that_advice(earned, is_explained):
    houses = " ".join(ask("view")["habitable"][:37])
    text = SET_UP.replace("merchants", "mayors") + f"settlements: {{blue: {houses}}}\nearned: {{blue: {{{earned}}}}}"
    assert (
        any("enter its gold under Mayors" in notice["text"] for notice in ask("view", text)["notices"]) == is_explained
    )
