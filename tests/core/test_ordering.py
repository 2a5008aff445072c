"""The search for an order, held to trying every one."""

from itertools import permutations
from random import Random

import pytest

from benchmarks.player import play, position_of, set_up
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import rule_on
from kbscore._core.game.actions import Placement
from kbscore._core.game.unanswerable import Unanswerable


def is_legal(game, question):
    try:
        return bool(rule_on(game, question).legal)
    except Unanswerable:
        return False


@pytest.mark.parametrize("seed", range(6))
def test_any_order_is_legal_just_when_some_order_is(seed):
    game, chance, verdicts = play(set_up(seed), seed), Random(seed), set()
    for number, turn in enumerate(game.turns, 1):
        if len(turn.actions) > 5 or number % 2 or not all(isinstance(action, Placement) for action in turn.actions):
            continue
        table, actions = position_of(game.until(number)), chance.sample(turn.actions, len(turn.actions))
        card = chance.choice((turn.terrain, turn.terrain, "grass"))
        asked = Question(tuple(actions), turn.player, card, None, len(actions), True, any_order=True)
        verdicts.add(verdict := is_legal(table, asked))
        orders = (asked._replace(actions=order, any_order=False) for order in permutations(actions))
        assert verdict == any(is_legal(table, question) for question in orders), number
    assert verdicts == {True, False}
