"""What must hold in any game. The games are generated from seeds."""

from functools import cache
from random import Random

import pytest

from benchmarks.player import play, position_of, set_up
from kbscore._core import hexes
from kbscore._core.actions import TILES
from kbscore._core.board import from_sections
from kbscore._core.game import Options, Placement
from kbscore._core.referee import judge, legal_moves
from kbscore._core.replay import Replay
from kbscore._core.review import review
from kbscore._core.scoring import CARDS
from kbscore._files.writing import write_game
from tests.support import read

pytestmark = pytest.mark.parametrize("seed", range(12))


@cache
def log(seed):
    options = Options(("once", "each")[seed % 2], ("pays", "unpaid")[seed % 3 % 2])
    return play(set_up(seed, 2 + seed % 4, options), seed)._replace(cards=tuple(CARDS))


def sheet(game):
    return [{card: score.gold(card) for card in score.awards} for score in review(game).scores]


def test_every_listed_move_is_accepted_and_every_other_refused(seed):
    game, chance = log(seed), Random(seed)
    for number in chance.sample(range(len(game.turns)), 4):
        record = game.turns[number]
        partial = record._replace(actions=record.actions[: chance.choice([0, 0, 1, len(record.actions)])])
        replay = Replay(game.until(number).with_turn(partial))
        position, turn = replay.position, replay.turn
        listed = {(move.tile, move.source): move.targets for move in legal_moves(position, turn)}
        sources = [*list(hexes.each(position.settlements[turn.player]))[:4], hexes.first(hexes.BOARD ^ position.free)]
        for tile in (None, *TILES):
            for source in sources if tile and TILES[tile].moves else (0,):
                every = hexes.each(hexes.BOARD)
                accepted = sum(to for to in every if not judge(position, turn, Placement(to, tile, source)))
                assert accepted == listed.get((tile, source), 0)


def test_a_log_and_its_last_position_score_alike(seed):
    assert review(log(seed)).final
    assert sheet(log(seed)) == sheet(position_of(log(seed))) != []


def test_a_game_from_a_real_deck_draws_no_warning_about_it(seed):
    assert {problem.rule for problem in review(log(seed)).problems} <= {"card-count", "option-matters"}


def test_turning_the_whole_board_changes_no_gold(seed):
    game = position_of(log(seed))
    sections = game.board.sections
    turned = game._replace(
        board=from_sections(sections[::-1], frozenset(sections) - game.board.rotated),
        settlements=tuple(int(f"{own:0400b}"[::-1], 2) for own in game.settlements),
    )
    assert sheet(turned) == sheet(game) != []


def test_what_is_written_reads_back(seed):
    for game in (log(seed), position_of(log(seed))):
        for json_format in (False, True):
            assert read(write_game(game, json_format=json_format)) == game
