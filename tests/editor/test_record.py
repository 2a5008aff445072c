"""The Record screen replaces an action only when the user has asked for that."""

import pytest

from tests.editor.screens import RecordScreen
from tests.support import POSITION, SET_UP

EXPANDED = SET_UP.replace("tavern, paddock", "quarry, wagon") + (
    "tasks: [road]\nsettlements: {orange: E4 F4 Q3}\npieces: {orange: {wagon: P3}}\n"
)


def turn(actions, card="flowers", start=POSITION):
    return RecordScreen(start + f"turns: [{{player: orange, terrain: '{card}', actions: [{actions}]}}]\n")


def test_tapping_a_hex_again_does_not_make_the_next_tap_replace_it():
    screen = turn("")
    assert "B5 is already recorded" in screen.tap("B5", "B5")["remark"]
    screen.tap("A5")
    assert screen.actions == ["B5", "A5"]


@pytest.mark.parametrize("taps", [["P3", "P4", "P4", "Q4"], ["P3", "P4", "Q4"], ["P3", "P3", "P4", "Q4"]])
def test_a_wagon_takes_its_second_step_whether_or_not_it_is_tapped_again(taps):
    screen = turn("", start=EXPANDED)
    screen.choose("wagon: step")
    screen.tap(*taps)
    assert screen.actions == ["wagon P3-P4", "wagon P4-Q4"]


def test_a_tile_with_several_steps_stays_selected_until_it_is_done():
    screen = turn("", "desert", EXPANDED)
    screen.choose("quarry")
    screen.tap("F3", "F3", "G3", "G4")
    assert screen.actions == ["quarry F3", "quarry G3", "G4"]


def test_a_tile_with_several_steps_can_be_left_early():
    screen = turn("quarry F3", "desert", EXPANDED)
    assert "To stop using the tile" in screen.turn["prompt"]
    screen.choose("build")
    screen.tap("G3")
    assert screen.actions == ["quarry F3", "G3"]


def test_a_tile_with_several_steps_stays_selected_while_it_is_inserted():
    screen = turn("G4", "desert", EXPANDED)
    screen.cursor = {"action": 0, "inserting": True}
    screen.choose("quarry")
    screen.tap("F3", "G3")
    assert screen.actions == ["quarry F3", "quarry G3", "G4"]


def test_an_action_is_replaced_in_a_visible_mode_that_then_ends():
    screen = turn("B5, A5")
    screen.cursor = {"action": 1}
    assert screen.turn["correction"] == {"action": 1, "inserting": False, "required": False}
    screen.tap("B7")
    assert (screen.actions, screen.turn["correction"]) == (["B5", "B7"], None)


def test_actions_are_inserted_until_the_user_is_done():
    screen = turn("B7")
    screen.cursor = {"action": 0, "inserting": True}
    screen.tap("B5", "A5")
    assert screen.actions == ["B5", "A5", "B7"]
    assert screen.turn["correction"] == {"action": 2, "inserting": True, "required": False}


def test_a_second_tap_on_the_next_card_begins_no_second_turn():
    screen = turn("B5, A5, B7")
    for _tap in range(2):
        assert "refusal" not in screen.edit("begin", player=1, terrain="grass")
    assert [turn["player"] for turn in screen.draft["turns"]] == ["orange", "blue"]


def test_a_turn_with_an_unknown_card_goes_on_with_any_card_that_fits():
    screen = RecordScreen(POSITION)
    screen.edit("begin", player=0, terrain="?")
    assert screen.turn["heading"] == "Turn of orange, with an unknown card."
    assert {"B5", "C8"} <= set(screen.turn["scene"]["lit"])
    screen.tap("B5")
    assert screen.turn["scene"]["lit"] == ["A5", "A6", "B7"]
    assert "flowers" in screen.tap("C8")["refusal"]["reason"]
    screen.tap("A5", "B7")
    assert screen.draft["turns"] == [{"player": "orange", "terrain": "?", "actions": ["B5", "A5", "B7"]}]
    screen.edit("card", terrain="flowers")
    assert screen.turn["heading"] == "Turn of orange, with the flowers card."


def test_replacing_the_card_of_a_turn_that_has_actions_needs_a_yes():
    assert "warning" not in turn("").edit("card", terrain="?")
    warning = turn("B5").edit("card", terrain="?")["warning"]
    assert warning == "Turn 1, of orange, is recorded with the flowers card. Replace that card?"


def test_the_barn_can_put_a_house_back_where_it_was():
    screen = turn("", start=SET_UP.replace("paddock", "barn") + "settlements: {orange: B6 B5 M6}\n")
    screen.choose("barn")
    screen.tap("B5")
    assert "B5" in screen.turn["scene"]["lit"]
    screen.tap("B5")
    assert screen.actions == ["barn B5 B5"]
