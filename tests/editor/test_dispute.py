"""The Dispute screen rules on the action that the user means."""

import pytest

from benchmarks.player import play, position_of, set_up
from kbscore._core.board import hexes
from kbscore._core.game.actions import Placement
from kbscore._files.write.document import write_game
from tests.editor.screens import DisputeScreen
from tests.support import POSITION, SET_UP, example

CROSSROADS = SET_UP.replace("tavern, paddock", "quarry, lighthouse") + "tasks: [road]\n"
PADDOCK = POSITION.replace("D7", "D7 S2")


def log(*turns, start=POSITION):
    return start + "turns:\n" + "".join(f"- {turn}\n" for turn in turns)


def test_a_piece_that_the_table_let_stand_is_illegal():
    screen = DisputeScreen(log("{player: orange, terrain: flowers, actions: B5 K9 A5, stands: true}"))
    screen.tap("K9")
    assert screen.verdict.startswith("orange: build on K9 Illegal: orange must build on flowers")
    assert "The table let this stand. Recorded in turn 1." in screen.verdict
    assert screen.answer["scene"]["lit"] == ["A5", "A6", "B7"]


def test_a_legal_piece_after_a_fault_that_stands_is_legal():
    screen = DisputeScreen(log("{player: orange, terrain: flowers, actions: B5 K9 A5, stands: true}"))
    screen.tap("A5")
    assert screen.verdict.startswith("orange: build on A5 Legal.")


def test_an_earlier_piece_on_the_same_hex_does_not_make_a_later_one_legal():
    first = "orange flowers B5 A5 B7 paddock A5 B3"
    screen = DisputeScreen(log(first, "{terrain: grass, actions: K16 K17 A5, stands: true}", start=PADDOCK))
    screen.tap("A5")
    assert screen.verdict.startswith("blue: build on A5 Illegal:")
    screen.tap("B3")
    assert screen.verdict.startswith("orange: paddock from A5 to B3 Legal.")
    assert screen.answer["scene"]["arrows"] == [{"source": "A5", "target": "B3"}]


def test_a_fault_that_put_no_piece_on_a_hex_is_not_held_against_the_piece_there():
    screen = DisputeScreen(log("orange flowers B5 A5 B7", "{terrain: grass, actions: K16 K17 A5, stands: true}"))
    screen.tap("A5")
    assert screen.verdict.startswith("orange: build on A5 Legal.")


def test_a_piece_played_out_of_turn_is_illegal():
    screen = DisputeScreen(
        log("orange flowers B5 A5 B7", "{player: orange, terrain: flowers, actions: A6, stands: yes}")
    )
    screen.tap("A6")
    assert screen.answer["verdict"]["legal"] is False


def test_the_action_at_which_a_log_stops_is_ruled_on_and_so_are_others_in_its_place():
    screen = DisputeScreen(example("illegal.yaml"))
    screen.tap("A19")
    assert screen.verdict.startswith("blue: build on A19 Illegal: blue must build next to a blue settlement")
    assert screen.answer["scene"]["lit"] == ["C19", "D19"]
    screen.tap("C19")
    assert screen.verdict.startswith("blue: build on C19 Legal.")


@pytest.mark.parametrize("taps", [["L11"], ["A19", "L11"]])
def test_following_the_tip_judges_the_move_that_brought_the_piece(taps):
    screen = DisputeScreen(example("dispute.yaml"))
    screen.tap("A19")
    assert "choose that tile under Action" in screen.verdict
    screen.choose("barn")
    assert (screen.verdict, screen.answer["prompt"]) == (None, "Tap the hex that the piece on A19 came from.")
    screen.tap(*taps)
    assert screen.verdict.startswith("blue: barn from L11 to A19 Illegal:")
    assert screen.answer["scene"]["arrows"] == [{"source": "L11", "target": "A19"}]


def test_one_tap_turns_a_move_round():
    screen = DisputeScreen(example("dispute.yaml"))
    screen.choose("barn")
    assert screen.answer["prompt"] == "Tap the settlement to move."
    screen.tap("A19")
    assert screen.answer["prompt"] == "Tap where the piece on A19 goes."
    screen.tap("L11")
    assert screen.verdict.startswith("blue: barn from A19 to L11 Legal.")
    screen.change("moved", moved=True)
    assert screen.verdict.startswith("blue: barn from L11 to A19 Illegal:")
    screen.change("moved", moved=False)
    assert screen.verdict.startswith("blue: barn from A19 to L11 Legal.")


def test_a_move_that_was_made_can_start_with_the_hex_that_was_left():
    screen = DisputeScreen(example("dispute.yaml"))
    screen.choose("barn")
    screen.tap("L11")
    assert screen.answer["prompt"] == "Tap the piece that came from L11."
    screen.tap("A19")
    assert screen.verdict.startswith("blue: barn from L11 to A19")


@pytest.mark.parametrize("text", [PADDOCK, log("orange flowers B5 A5 B7", start=PADDOCK)])
def test_a_move_is_judged_for_the_owner_of_the_piece(text):
    screen = DisputeScreen(text)
    screen.change("player", player=1)
    screen.choose("paddock")
    screen.tap("B6", "C4")
    assert screen.verdict.startswith("orange: paddock from B6 to C4")
    assert screen.answer["player"] == 0


def test_taking_a_piece_back_is_judged_for_its_owner():
    screen = DisputeScreen(CROSSROADS + "settlements: {orange: A1, blue: Q6}\npieces: {blue: {ship: D1}}\n")
    screen.choose("lighthouse: take back")
    screen.tap("D1")
    assert screen.verdict.startswith("blue: lighthouse off D1")


def test_choosing_a_tile_judges_the_piece_in_question_again():
    screen = DisputeScreen(POSITION.replace("L16]", "L16, K16]"))
    screen.tap("K16")
    screen.choose("farm")
    assert screen.verdict.startswith("blue: farm on K16 Legal.")


def test_among_several_pieces_one_can_be_given_to_a_tile():
    screen = DisputeScreen(POSITION.replace("L16]", "L16, K16, K17]"))
    screen.change("several")
    screen.tap("K16", "K17")
    screen.choose("farm")
    screen.tap("K16")
    assert screen.answer["placed"] == ["K17", "farm K16"]


def test_a_piece_of_a_turn_with_an_unknown_card_is_judged_with_a_card_that_fits():
    screen = DisputeScreen(log("orange ? B5 A5 B7"))
    screen.tap("A5")
    assert "Legal." in screen.verdict and "with the flowers card. The card was not recorded" in screen.verdict


def test_a_turn_with_an_unknown_card_can_go_on_with_any_card_that_fits():
    screen = DisputeScreen(log("{player: orange, terrain: '?', actions: []}"))
    assert {"B5", "C8"} <= set(screen.answer["scene"]["lit"])
    screen.tap("B5")
    assert screen.answer["verdict"]["legal"]
    screen.tap("T20")
    assert screen.answer["verdict"]["legal"] is False
    screen = DisputeScreen(log("orange ? B5"))
    screen.tap("C8")
    assert screen.answer["verdict"]["legal"] is False


def test_several_pieces_start_a_new_question():
    screen = DisputeScreen(example("dispute.yaml"))
    screen.tap("A19")
    screen.change("card", terrain="desert")
    screen.change("several")
    screen.tap("H11", "I11", "J11")
    assert screen.answer["placed"] == ["H11", "I11", "J11"] and screen.answer["verdict"]["legal"]


@pytest.mark.parametrize("gesture", [{"kind": "tap", "hex": "I16"}, {"kind": "player", "player": 3}])
def test_a_card_belongs_to_the_question_about_its_player(gesture):
    screen = DisputeScreen(example("dispute.yaml"))
    screen.change("player", player=1)
    screen.change("card", terrain="desert")
    screen.change(**gesture)
    assert (screen.answer["player"], screen.answer["terrain"]) == (3, None)


def test_the_tile_that_placed_one_piece_is_not_held_against_the_next():
    screen = DisputeScreen(POSITION.replace("L16]", "L16, K16]"))
    screen.tap("K16")
    screen.choose("farm")
    screen.tap("L15")
    assert screen.verdict.startswith("blue: build on L15 Legal.")


WAGON_AND_WALL = """
board: {sections: [lighthouse, city-hall, monastery, quarry]}
cards: [fishermen, knights, citizens]
players: [orange, blue]
settlements: {orange: G13 G12 H12 H11 I11 I12, blue: N13 N12 N14 P13}
pieces: {orange: {wagon: F14}}
walls: [O12]
"""


@pytest.mark.parametrize(("source", "steps", "legal"), [("F13", 1, True), ("G11", 3, True), ("G10", 4, False)])
def test_a_wagon_may_have_taken_several_steps(source, steps, legal):
    screen = DisputeScreen(WAGON_AND_WALL)
    screen.tap("F14")
    screen.choose("wagon: step")
    screen.tap(source)
    assert (screen.answer["verdict"]["legal"], len(screen.answer["scene"]["arrows"])) == (legal, steps)


def test_a_wall_is_judged_for_whoever_can_have_built_it_unless_the_user_names_a_player():
    screen = DisputeScreen(WAGON_AND_WALL)
    screen.tap("F14", "O12")
    assert screen.verdict.startswith("blue: quarry on O12 Legal.")
    screen.change("player", player=0)
    screen.tap("O12")
    assert screen.verdict.startswith("orange: quarry on O12 Illegal:")


@pytest.mark.parametrize("seed", range(3))
def test_the_houses_of_a_legal_turn_are_legal_in_any_order_without_naming_its_card_or_tiles(seed):
    game = play(set_up(seed), seed)
    for number, turn in enumerate(game.turns[:24], 1):
        if all(isinstance(action, Placement) and not action.source for action in turn.actions):
            screen = DisputeScreen(write_game(position_of(game.until(number)), json_format=True))
            screen.change("several")
            screen.tap(*hexes.names(hexes.union(action.target for action in turn.actions)))
            assert screen.answer["verdict"]["legal"], screen.verdict


def test_a_house_that_only_a_tile_can_have_placed_is_not_called_illegal():
    screen = DisputeScreen(POSITION.replace("L16]", "L16, K16]"))
    screen.tap("K16")
    screen.change("card", terrain="desert")
    assert screen.answer["verdict"]["legal"] is None
    assert "Legal if a tile was used: farm on K16. Without a tile: Illegal:" in screen.verdict


def test_choosing_a_card_after_the_end_accuses_nobody():
    screen = DisputeScreen(example("game.yaml"))
    screen.change("card", terrain="forest")
    assert screen.answer["verdict"]["legal"] is None
