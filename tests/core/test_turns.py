"""The order of a turn, the life of a tile, and the end of the game."""

import pytest

from kbscore._core.board import hexes
from kbscore._core.game.record import TurnRecord
from kbscore._core.validation.assessment import assess
from tests.support import ask, broken, diagram, hex_set, targets

PAIR = {"A1": "paddock", "H1": "paddock"}
EACH = {"duplicate_tiles": "each"}


def held(ruling):
    return hexes.names(ruling.position.held[0])


def notes(ruling):
    return [problem.rule for problem in ruling.findings if problem.severity == "note"]


def errors(game, **options):
    return [(p.rule, p.turn, p.action) for p in assess(game, **options).findings if p.severity == "error"]


def turn(player, actions, terrain="flowers"):
    return {"player": player, "terrain": terrain, "actions": actions}


def test_a_tile_waits_a_turn():
    game = diagram("L . 1 G", locations={"A1": "farm"})
    assert broken(game, "farm D1") == "tile-not-held"
    assert broken(game, "B1 B2 C2 farm D1") == "tile-not-ready"
    turns = [turn("orange", "B1 B2 C2"), turn("blue", "K9 L9 M9"), turn("orange", "farm D1")]
    assert errors(diagram("L . 1 G", locations={"A1": "farm"}, turns=turns)) == []


def test_no_tile_between_the_builds():
    game = diagram("L 1 G", locations={"A1": "farm"})
    assert broken(game, "B2 farm C1") == "tile-interrupts-builds"
    assert broken(game, "farm C1 B2 C2 D2") is None
    assert broken(game, "B2 C2 D2 E2") == "build-count"


def test_a_lost_tile_is_matched_by_hex_and_not_by_kind():
    game = diagram("L 1 . . . . 1 L", locations=PAIR, tiles={"orange": ["A1"]})
    assert held(ask(game, "paddock B1 D1")) == []
    assert held(ask(game, "paddock G1 E1")) == ["A1"]


def test_no_two_tiles_from_one_hex():
    game = diagram("L . 1", locations={"A1": "farm"})
    position = ask(game, "B1 A2").position
    assert position.held[0] == position.one_left == hex_set("A1")


def test_a_location_has_only_two_tiles():
    game = diagram(
        """
        . 2 3 . .
         . L . 1 .
        """,
        players=3,
        locations={"B2": "farm"},
    )
    assert held(ask(game, "C2")) == []
    assert notes(ask(game, "C2 E2 F2 farm A1")) == ["tiles-assumed"]


def test_a_lost_tile_cannot_be_taken_again():
    game = diagram("L 1", locations={"A1": "paddock"})
    assert held(ask(game, "paddock B1 D1 C1 B1")) == []


def test_a_move_takes_a_tile_and_keeps_one_whose_hex_it_still_touches():
    game = diagram("L 1 . G\n G . . . L", locations={"A1": "barn", "E2": "farm"})
    assert held(ask(game, "barn B1 A2", terrain="grass")) == ["A1"]
    assert held(ask(diagram("L 1 . . L", locations={"A1": "paddock", "E1": "farm"}), "paddock B1 D1")) == ["E1"]


@pytest.mark.parametrize(("rules", "rule"), [({}, "tile-already-used"), (EACH, None)])
def test_a_pair_works_twice_only_by_option(rules, rule):
    game = diagram("L 1 . 1 1 . 1 L", locations=PAIR, rules=rules, tiles={"orange": ["paddock", "paddock"]})
    assert broken(game, "paddock D1 C3 paddock E1 F3") == rule
    assert notes(ask(game, "paddock D1 C3 paddock E1 F3")) == ["option-matters"]
    assert notes(ask(game, "paddock D1 C3")) == ["option-matters"], "the list of moves rests on it too"


def test_a_spent_tile_of_a_pair_goes_first():
    game = diagram("L 1 . . 1 . 1 L", locations=PAIR, rules=EACH)
    assert broken(game, "paddock B1 D1 paddock E1 F3") is None
    assert broken(game, "paddock B1 D1 paddock E1 F3 paddock F3 H3") == "tile-already-used"


def test_losing_an_unspent_tile_of_a_pair_leaves_one_use():
    game = diagram("L 1 . G 1 . 1 L G\n.\n.\n L 1", locations=PAIR | {"A4": "barn"}, rules=EACH)
    assert broken(game, "barn B1 D1 paddock E1 F3", terrain="grass") is None
    assert broken(game, "barn B1 D1 paddock E1 F3 paddock F3 H3", terrain="grass") == "tile-already-used"


def test_a_dead_card_is_redrawn_at_once_and_the_builds_go_on():
    game = diagram("L 1 G D D D", locations={"A1": "oracle"})
    assert broken(game, "redraw desert", terrain="grass") == "redraw-not-allowed"
    assert broken(game, "C1 oracle D1", terrain="grass") == "redraw-required"
    assert ask(game, "C1", terrain="grass").redraw
    assert ask(game, "C1 redraw canyon redraw desert D1", terrain="grass").builds_owed == 1
    assert targets(game, "oracle", after="C1 redraw desert D1 E1", terrain="grass") == "F1"


def test_no_redraw_once_the_builds_are_made():
    assert broken(diagram("1 G G G"), "B1 C1 D1 redraw desert", terrain="grass") == "redraw-not-allowed"


def nearly_over(**keys):
    """Orange has one settlement left, and holds farm and paddock."""
    picture = "L " + "1 " * 18 + "L\n" + "1 " * 20 + "\n1 . G"
    return diagram(picture, locations={"A1": "farm", "T1": "paddock"}, **keys)


def test_an_empty_supply_ends_the_builds_but_not_the_moves():
    assert broken(nearly_over(), "B3 D3") == "supply-empty"
    assert broken(nearly_over(), "B3 farm C3") == "supply-empty"
    assert broken(nearly_over(), "B3 paddock B3 D3") is None


def test_the_last_round_is_played_out_and_nothing_follows():
    turns = [turn("orange", "B3"), turn("blue", "K9 L9 M9"), turn("orange", "")]
    game = nearly_over(turns=turns)
    assert [assess(game.until(number)).final for number in (1, 2)] == [False, True]
    assert errors(game) == [("game-over", 3, None)]
    assert not assess(nearly_over(turns=[turns[0], turn("blue", "K9 L9")])).final


def test_the_first_player_starts_an_empty_board_and_anyone_a_position():
    assert errors(diagram(".", turns=[turn("blue", "A1")])) == [("turn-order", 1, None)]
    assert errors(diagram("1", turns=[turn("blue", "K9")])) == []


def test_only_the_last_turn_may_be_unfinished():
    assert errors(diagram(".", turns=[turn("orange", "A1 B1"), turn("blue", "K9")])) == [("build-count", 1, None)]


def test_keep_going_lets_a_piece_stand_where_it_can():
    game = diagram("1 M . . . L", locations={"F1": "farm"}, turns=[turn("orange", "B1 E1 A1"), turn("orange", "D1")])
    assert errors(game) == [("hex-unbuildable", 1, 1)]
    assert errors(game, keep_going=True) == [
        ("hex-unbuildable", 1, 1),
        ("must-be-adjacent", 1, 2),
        ("hex-occupied", 1, 3),
        ("turn-order", 2, None),
    ]
    position = assess(game, keep_going=True).replay.position
    assert (position.settlements[0], position.held[0]) == (hex_set("A1 D1 E1"), hex_set("F1"))


def deck_warnings(terrains):
    turns = tuple(TurnRecord(number % 2, terrain) for number, terrain in enumerate(terrains))
    problems = assess(diagram(".")._replace(turns=turns), keep_going=True).findings
    return [problem.turn for problem in problems if problem.rule == "deck-count"]


def test_a_sixth_card_of_a_terrain_cannot_come_from_the_first_deck():
    assert deck_warnings(["grass"] * 5 + ["desert"]) == []
    assert deck_warnings(["grass"] * 5 + ["desert", "grass"]) == [7]


def test_a_card_still_in_hand_is_not_reshuffled():
    whole = ["grass", "canyon", "desert", "flowers"] * 5 + ["forest"] * 5
    assert deck_warnings([*whole, *["forest"] * 4]) == []
    assert deck_warnings([*whole, *["forest"] * 5]) == [30]


@pytest.mark.parametrize(
    ("player", "rule"), [("orange", "game-over"), ("blue", "game-over"), ("black", "supply-empty"), ("white", None)]
)
def test_who_may_still_play_in_a_position_where_black_has_built_everything(player, rule):
    assert broken(diagram("3 " * 20 + "\n" + "3 " * 20, players=4), "K9", player=player) == rule
