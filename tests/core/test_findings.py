"""Findings about a whole file, and questions that take pieces back."""

import pytest

from kbscore._core.dispute.ruling import Unanswerable
from kbscore._core.validation.assessment import assess
from tests.support import POSITION, SET_UP, SMALL_GAME, ask, broken, diagram, read


def rules(game):
    return [problem.rule for problem in assess(game).findings if problem.rule != "game-unfinished"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SMALL_GAME, []),
        (SET_UP + "settlements: {orange: D1}", ["impossible-position"]),
        (SET_UP + "settlements: {orange: D4}", ["impossible-position"]),
        (SET_UP + "settlements: {orange: C7}", ["impossible-position"]),
        (SET_UP + "settlements: {orange: A4}", ["impossible-position"]),
        (SET_UP.replace("farm", "harbor") + "settlements: {orange: A4}", []),
        (SET_UP + "settlements: {orange: A1, blue: A1}", ["impossible-position"]),
        (POSITION + "tiles: {orange: [B6]}", ["impossible-tile"]),
        (POSITION + "tiles: {orange: [H7]}", ["impossible-tile"]),
        (POSITION + "tiles: {orange: [tavern, tavern]}", ["impossible-tile"]),
        (POSITION + "tiles: {orange: [barn]}", ["impossible-tile"]),
        (POSITION + "supply: {orange: 36}", ["supply-mismatch"]),
        (SMALL_GAME.replace("orange: 9", "orange: 10"), ["result-mismatch"]),
        (POSITION.replace("fishermen, ", ""), ["card-count"]),
        (POSITION.replace("fishermen", "lords"), ["option-matters"]),
    ],
)
def test_findings(text, expected):
    assert rules(read(text)) == expected


def test_more_than_forty_settlements():
    assert rules(diagram("1 " * 20 + "\n" + "1 " * 20 + "\n1")) == ["too-many-settlements"]


def test_a_third_holder_is_impossible_only_when_listed():
    picture, keys = ". 1 2\n 3 L", {"players": 3, "locations": {"B2": "farm"}}
    assert rules(diagram(picture, **keys)) == []
    assert rules(diagram(picture, **keys, tiles={"orange": "farm", "blue": "farm"})) == []
    assert rules(diagram(picture, **keys, tiles=dict.fromkeys(["orange", "blue", "black"], "B2"))) == [
        "impossible-tile"
    ]


def test_a_listed_player_takes_nothing_from_a_location_already_touched():
    game = diagram("L 1", locations={"A1": "farm"}, tiles={"orange": []})
    assert ask(game, "A2").position.held[0] == 0


def test_errors_come_before_warnings_and_notes():
    game = read(POSITION.replace("fishermen, knights", "lords") + "result: {orange: 1}")
    assert [p.severity for p in assess(game).findings] == ["error", "warning", "warning", "note"]


def test_placed_pieces_are_taken_back_before_they_are_judged():
    game = diagram("1 G . 1G")
    assert broken(game, "", placed="D1", terrain="grass") == "must-be-adjacent"
    assert broken(diagram("1 1M"), "", placed="B1") == "hex-unbuildable"


@pytest.mark.parametrize("tiles", [None, "farm", "E1"])
def test_a_tile_earned_by_placed_pieces_is_taken_back_too(tiles):
    game = diagram("1 1 1 1 L\n . . 1G", locations={"E1": "farm"})
    assert broken(game, "", placed="B1 C1 D1 farm C2", tiles=tiles) == "tile-not-ready"


def test_a_placed_move_gets_back_the_tile_that_it_left():
    assert broken(diagram("L . . 1", locations={"A1": "paddock"}), "", placed="paddock B1 D1") is None


def test_a_board_emptied_by_taking_back_is_still_a_position():
    assert broken(diagram("2"), "", placed="A1", player="blue") is None


def test_supply_is_checked_against_the_table_as_entered():
    assert ask(diagram("1 1", supply={"orange": 38}), placed="B1").legal


def test_a_piece_that_is_not_there_cannot_be_taken_back():
    with pytest.raises(Unanswerable, match="not-placed"):
        ask(diagram("1 2"), placed="B1")


def test_a_tile_that_a_placed_move_may_have_cost_is_noted():
    game = diagram("L . . 1", locations={"A1": "paddock"})
    assert [p.rule for p in ask(game, placed="paddock B1 D1", tiles="none").findings] == [
        "tile-not-held",
        "tiles-assumed",
    ]
    assert ask(game, placed="paddock B1 D1", tiles="paddock").findings == []
