"""Every rule can be put into words, in every language, with the facts that decide it."""

from dataclasses import replace

import pytest

from kbscore._core.validation.assessment import assess
from kbscore._language.names import listing
from kbscore._language.problems import describe
from kbscore._language.sentences.awards import explain
from kbscore._language.sets import GLOSSARIES
from kbscore._language.translate import speaking
from tests.support import ask, diagram

TILES = {"A1": "farm", "C1": "tower", "E1": "tavern", "G1": "paddock", "I1": "barn", "K1": "oasis"}
TABLE = diagram("L 1 L 1 L 1 L 1 L . L M W 2 G G\n . . . . . . . . . . . . . . . .", locations=TILES)
FULL = diagram("1 " * 20 + "\n" + "1 " * 19 + "\n" + "2 " * 20 + "\n" + "2 " * 20)

BOX = diagram(
    "L 1 L 1 L 1 L 1 L 1 . M . . G G",
    locations={"A1": "wagon", "C1": "caravan", "E1": "village", "G1": "quarry", "I1": "city-hall"},
    markers={"caves": ["L1"]},
    pieces={"orange": {"wagon": "A9"}, "blue": {"warriors": "J5"}},
    walls="T9",
)

CASES = {
    "game-over": (FULL, "A9", {}, "blue has built all 40 settlements"),
    "turn-order": (diagram("."), "A1", {"player": "blue"}, "it is the turn of orange"),
    "redraw-required": (TABLE, "A9", {"terrain": "forest"}, "no forest hex is free"),
    "redraw-not-allowed": (TABLE, "redraw forest", {"terrain": "grass"}, "Free grass remains at O1 and P1"),
    "tile-not-held": (TABLE, "oasis A9", {}, "does not hold the oasis tile"),
    "tile-not-ready": (TABLE, "H2 I2 J1 oasis A9", {}, "The oasis tile from K1 works from the next turn"),
    "tile-already-used": (TABLE, "farm O1 farm P1", {}, "has already used the farm tile"),
    "tile-interrupts-builds": (TABLE, "B2 farm O1", {}, "2 builds are still owed"),
    "supply-empty": (FULL, "A9", {"player": "blue"}, "all 40 are on the board"),
    "build-count": (TABLE, "B2 C2 D2 E2", {}, "already made the three builds"),
    "not-own-settlement": (TABLE, "paddock N1 P1", {}, "N1 holds a settlement of blue"),
    "hex-occupied": (TABLE, "farm N1", {}, "The legal hexes are O1 and P1"),
    "hex-unbuildable": (TABLE, "L1", {}, "L1 is a mountain"),
    "wrong-terrain": (TABLE, "farm B2", {}, "must choose grass for the farm tile. B2 is flowers"),
    "tower-not-edge": (TABLE, "tower B2", {}, "The only legal hex is A2"),
    "tavern-no-line": (TABLE, "tavern B2", {}, "no legal hex"),
    "paddock-not-straight": (TABLE, "paddock B1 B2", {}, "B1 to B2 is no such jump"),
    "must-be-adjacent": (TABLE, "farm O1 O2 P2 A9", {}, "next to an orange settlement"),
    "tile-unfinished": (BOX, "donation-grass O1 B2", {"tiles": "donation-grass"}, "It can go on at P1"),
    "no-piece-left": (BOX, "wagon C2", {}, "cannot place a wagon"),
    "wrong-piece": (BOX, "wagon B1-B2", {}, "only on a wagon. B1 holds a settlement of orange"),
    "sword-no-target": (BOX, "sword T9", {"tiles": "sword"}, "T9 holds a wall"),
    "hex-blocked": (BOX, "K5", {}, "K5 is blocked from J5"),
    "caravan-wrong-stop": (BOX, "caravan B1 B2", {}, "From B1, it does not stop on B2"),
    "village-needs-three": (BOX, "village B2", {}, "B2 touches fewer"),
    "must-touch": (BOX, "quarry T20", {}, "use the quarry tile next to one of their own"),
    "step-not-adjacent": (BOX, "wagon A9-C9", {}, "A9 does not touch C9"),
    "city-hall-no-room": (BOX, "city-hall B2", {}, "six hexes around B2 are not all free"),
    "cave-not-adjacent": (BOX, "cave B1 K2", {}, "B1 touches no cave"),
}


def test_there_is_a_case_for_every_rule_of_a_turn():
    assert set(CASES) == {rule for words in GLOSSARIES.values() for rule in (*words.rules, *words.conditions)}


def test_the_adjacency_message_does_not_use_a_name_as_an_adjective():
    finding = ask(TABLE, "A9").findings[0]
    assert "ann must build next to one of their own settlements" in describe(finding, ["ann", "bob"], {}).message


@pytest.mark.parametrize("rule", CASES)
def test_a_broken_rule_is_explained_with_its_facts_in_both_languages(rule):
    game, actions, question, words = CASES[rule]
    finding = ask(game, actions, **question).findings[0]
    english = describe(finding, game.players, {})
    with speaking("es"):
        spanish = describe(finding, game.players, {})
    assert english.rule == rule
    assert words in english.message
    assert spanish.message != english.message and replace(spanish, message="") == replace(english, message="")


def test_the_lords_note_gives_the_totals_under_the_other_setting():
    game = diagram("1", cards=["lords"])
    assert "orange 12 and blue 0" in describe(assess(game).findings[-1], game.players, {}).message


def test_lords_says_why_a_player_without_a_settlement_is_paid():
    game = diagram("1", cards=["lords"])
    second, first, *_others = (
        explain("lords", paid, game.players) for paid in assess(game).scores[1].payments["lords"]
    )
    assert "lets a count of 0 take a place, and it is the second highest: orange 1, blue 0" in second
    assert first.startswith("Nobody has a settlement in the top right sector.")


FARM_AND_PADDOCK = "L 1 . . . . 1 L G"
LOCATIONS = {"A1": "farm", "H1": "paddock"}


def message_for(game, actions, **question):
    return describe(ask(game, actions, **question).findings[0], game.players, {}).message


def test_a_tile_that_was_lost_in_this_turn_is_said_to_be_lost():
    message = message_for(diagram(FARM_AND_PADDOCK, locations=LOCATIONS), "paddock B1 D1 farm I1")
    assert "They lost it earlier in this turn, when a move left no settlement of theirs next to A1." in message


def test_a_tile_that_was_lost_in_an_earlier_turn_is_said_to_be_lost():
    turns = ["orange flowers paddock B1 D1 E1 F1 E2", "blue flowers A9 B9 C9"]
    game = diagram(FARM_AND_PADDOCK, locations=LOCATIONS, turns=turns)
    assert "They lost it in turn 1" in message_for(game, "farm I1")


def test_a_tile_that_was_never_held_is_not_said_to_be_lost():
    message = message_for(diagram(FARM_AND_PADDOCK, locations=LOCATIONS), "paddock B1 D1 farm I1", tiles="paddock")
    assert message == "orange does not hold the farm tile."


@pytest.mark.parametrize(
    ("items", "said"),
    [
        (["H8", "I9"], "H8 e I9"),
        (["I9", "H8"], "I9 y H8"),
        (["azul", "rojo", "índigo"], "azul, rojo e índigo"),
        (["oro", "Hilo"], "oro e Hilo"),
        (["oro", "hierro"], "oro y hierro"),
        (["gris y índigo", "azul"], "gris y índigo y azul"),
    ],
)
def test_a_spanish_list_uses_e_before_the_sound_of_i(items, said):
    with speaking("es"):
        assert listing(items) == said
