"""The best turn, against a search that leaves nothing out."""

from functools import reduce
from itertools import islice

import pytest

from benchmarks.player import play, set_up
from kbscore._core.game.record import Options
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.referee import legal_moves, shortfalls
from kbscore._core.play.replay import Replay
from kbscore._core.play.search import Node, search
from kbscore._core.review.best_turn import best_turn
from kbscore._core.review.turns import review_last_turn
from kbscore._core.score.scoring import Totals, total_of
from kbscore._core.sets import REFEREED_EXPANSIONS
from tests.support import diagram

SMALL = 4000


def generated(seed):
    options = Options("each", "unpaid") if seed % 2 else None
    return play(set_up(seed, 2 + seed % 3, options, REFEREED_EXPANSIONS if seed % 3 == 2 else ()), seed)


def start_of(game, number):
    turn = game.turns[number - 1]
    return OpenTurn.begin(Replay(game.until(number - 1)).position, number, turn.player, turn.terrain).nodes[0]


def brute_force(game, start):
    """The most that a turn without a fort's card gains, or None if it has too many states to try them all."""

    def choices(node):
        moves = (move for move in legal_moves(node.position, node.turn) if not move.drawn)
        yield 0, (node.after(action) for move in moves for action in move.actions())

    nodes = list(islice(search([start], choices, Node.state_with_gold), SMALL))
    ends = [node.position for node in nodes if not shortfalls(node.position, node.turn)]
    if len(nodes) == SMALL or not ends:
        return None
    before = total_of(game, start.position, start.turn.player)
    return max(total_of(game, end, start.turn.player) for end in ends) - before


@pytest.mark.parametrize("seed", range(12))
def test_a_proven_turn_gains_as_much_as_brute_force_finds(seed):
    game, compared = generated(seed), 0
    for number in range(1 + seed % 3, 20, 3):
        start = start_of(game, number)
        if (most := brute_force(game, start)) is not None:
            best = best_turn(game, start)
            assert (best.gained, best.is_proven) == (most, True), number
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(6))
def test_a_best_turn_is_legal_and_never_below_the_played_one(seed):
    game = generated(seed)
    for number in range(2, len(game.turns), 9):
        turn = review_last_turn(game.until(number))
        replay = Replay(game.until(number).with_last_turn(turn.best.end.record))
        assert not (replay.stopped or replay.shortfalls)
        before = total_of(game, turn.start.position, turn.player)
        assert total_of(game, replay.position, turn.player) - before == turn.best.gained >= turn.gained


def test_lifting_the_only_house_beside_a_terrain_frees_the_builds():
    game = diagram(
        """
        1 L . . . . . . . . . . . .
         1 . . . . . . . . . . . . .
        G 1 . . . . . . . . G G G .
         G G . . . . . . . M M M . .
        """,
        ground="D",
        locations={"B1": "barn"},
        cards=["miners", "citizens", "farmers"],
        tiles={"orange": ["B1"]},
    )
    start = OpenTurn.begin(Replay(game).position, 1, 0, "grass").nodes[0]
    best = best_turn(game, start)
    assert (best.gained, best.is_proven) == (brute_force(game, start), True)
    assert not reduce(Node.after, best.end.actions, start).faults


def test_the_limit_holds_even_if_no_turn_can_end():
    game = diagram("1 D D", ground="G", cards=["knights"])
    assert best_turn(game, OpenTurn.begin(Replay(game).position, 1, 0, "desert").nodes[0]) is None
    assert best_turn(game, OpenTurn.begin(Replay(game).position, 1, 0, "grass").nodes[0], most_states=1) is None


def test_a_search_that_reaches_its_limit_is_not_proven():
    game = generated(0)
    played = reduce(Node.after, game.turns[0].actions, start_of(game, 1))
    assert not best_turn(game, start_of(game, 1), played, most_states=3).is_proven


@pytest.mark.parametrize("seed", range(6))
def test_remembered_totals_are_the_same_as_counted_ones(seed):
    game = generated(seed)
    totals, replay = Totals(game), Replay(game.until(0))
    for turn in game.turns:
        replay.play(turn)
        for player in range(len(game.players)):
            assert totals.of(replay.position, player) == total_of(game, replay.position, player)
