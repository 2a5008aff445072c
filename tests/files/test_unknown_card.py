"""Turns whose terrain card nobody wrote down."""

from pathlib import Path

import pytest

import kbscore as api
from kbscore._core.validation.assessment import assess
from tests.support import SET_UP, example, faults, kbscore, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")


def log(*turns):
    return SET_UP + "turns:\n" + "".join(f"  - {turn}\n" for turn in turns)


def rules_found(game):
    return [finding.rule for finding in assess(game).findings if finding.rule != "game-unfinished"]


@pytest.mark.parametrize(
    "turn",
    ['{terrain: "?", actions: B5 A5 A6}', "{actions: B5 A5 A6}", "orange ? B5 A5 A6", '"? B5 A5 A6"'],
)
def test_each_spelling_gives_a_legal_turn_with_an_unknown_card(turn):
    game = read(log(turn))
    assert (game.turns[0].terrain, len(game.turns[0].actions), rules_found(game)) == ("?", 3, [])


@pytest.mark.parametrize(
    "turn", ["? B5 A5 A6", "terrain: ?\n    actions: B5", "{terrain: ?, actions: B5}", "{terrain: ?}", "?"]
)
def test_a_bare_question_mark_is_an_error_that_says_to_quote_it(turn):
    [(line, _rule, message)] = faults(log(turn))
    assert (line, "put it in quotes" in message) == (6, True)


def test_a_turn_that_no_card_fits_is_illegal():
    assert rules_found(read(log("orange ? B5 L15 A6"))) == ["wrong-terrain"]


def test_a_whole_game_without_its_cards_has_no_finding_about_the_deck():
    game = read(example("game.yaml"))
    unknown = game._replace(turns=tuple(turn._replace(terrain="?") for turn in game.turns))
    assert rules_found(unknown) == rules_found(game)


def test_commands_continue_and_start_such_a_turn(write):
    name = write(log("orange ? B5 A5"))
    assert [kbscore("check", name, action).status for action in ("A6", "L15")] == [0, 1]
    assert "A6" in kbscore("moves", name).out
    assert kbscore("play", name, "A6").status == 0
    assert kbscore("check", name, "--terrain", "?", "L16").status == 0
    assert kbscore("play", name, "blue", "?", "L16").status == 0
    assert Path(name).read_text() == log("orange ? B5 A5 A6", "blue ? L16")


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_the_card_stays_unknown_in_a_saved_file(format):
    game = api.loads(log("{actions: B5 A5}")).play("A6").start_turn("?")
    assert [turn.terrain for turn in api.loads(game.dumps(format)).turns] == ["?", "?"]
