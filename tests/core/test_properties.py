"""What must hold in any game. The games are generated from seeds."""

from functools import cache
from random import Random

import pytest

from benchmarks.player import play, position_of, set_up
from kbscore._core.board import hexes
from kbscore._core.dispute.take_back import take_back_all
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.events import Moved, Placed, Removed
from kbscore._core.game.record import Options
from kbscore._core.play.referee import judge, legal_moves
from kbscore._core.play.replay import Replay
from kbscore._core.sets import ALL_TERRAIN_CARDS, CARDS, REFEREED_EXPANSIONS, TILES, of_sets
from kbscore._core.sets.elements import Tile
from kbscore._core.setup.assemble import from_sections
from kbscore._core.validation.assessment import assess
from kbscore._files.write.document import write_game
from tests.support import read

pytestmark = pytest.mark.parametrize("seed", range(16))
RARE = [tile.id for tile in TILES.values() if tile.origin == "nomad" or Form.OFF in tile.effects or tile.draws]


@cache
def log(seed):
    """Every other game is of the base game alone."""
    options = Options(("once", "each")[seed // 2 % 2], ("pays", "unpaid")[seed % 3 % 2])
    game = play(set_up(seed, 2 + seed // 2 % 4, options, REFEREED_EXPANSIONS * (seed % 2)), seed)
    return game._replace(cards=tuple(CARDS))


def sheet(game):
    return [{card: score.gold(card) for card in score.payments} for score in assess(game).scores]


def every_action(tile, sources):
    board = list(hexes.each(hexes.BOARD))
    every = {
        Form.BARE: [Placement(0, tile.id)],
        Form.HEX: [Placement(target, tile.id) for target in board],
        Form.CARD_AND_HEX: (Placement(target, tile.id, drawn=card) for target in board for card in ALL_TERRAIN_CARDS),
        Form.FROM_TO: (Placement(target, tile.id, source) for source in sources for target in board),
        Form.OFF: (Placement(target, tile.id, off=True) for target in board),
    }
    return [action for form in tile.effects for action in every[form]]


def test_every_listed_move_is_accepted_and_every_other_refused(seed):
    game, chance = log(seed), Random(seed)
    rare = [n for n, turn in enumerate(game.turns) if any(getattr(a, "tile", None) in RARE for a in turn.actions)]
    for number in chance.sample(range(len(game.turns)), 2) + chance.sample(rare, min(3, len(rare))):
        record = game.turns[number]
        partial = record._replace(actions=record.actions[: chance.choice([0, *range(len(record.actions) + 1)])])
        replay = Replay(game.until(number).with_turn(partial))
        position, turn = replay.position, replay.turn
        others = hexes.union(position.pieces.values())
        sources = {*list(hexes.each(position.settlements[turn.player]))[:3], *list(hexes.each(others))[:5]}
        sources.add(hexes.first(hexes.BOARD ^ position.free) or 1)
        listed = [action for move in legal_moves(position, turn) for action in move.actions()]
        tiles = (Tile(None, BUILD), *(tile for tile in TILES.values() if not tile.members))
        tried = {action for tile in tiles for action in every_action(tile, sources)} | set(listed)
        assert {action for action in tried if not judge(position, turn, action)} == set(listed)
        assert len(listed) == len(set(listed))


def test_the_events_tell_the_whole_game(seed):
    replay, events, stands = Replay(log(seed).until(0)), [], {}
    for turn in log(seed).turns:
        replay.play(turn)
        events += replay.events
    for event in events:
        match event:
            case Placed(player, piece, some):
                stands |= dict.fromkeys(hexes.each(some), (player if piece.owned else None, piece))
            case Moved(source=source, target=target):
                stands[target] = stands.pop(source)
            case Removed(source=source):
                del stands[source]
    assert stands == {
        at: (owner, piece) for owner, piece, some in replay.position.standing() for at in hexes.each(some)
    }


def test_the_last_action_of_a_turn_is_taken_back_to_the_same_table(seed):
    game = log(seed)
    for number, record in enumerate(game.turns, 1):
        action = record.actions[-1]
        if isinstance(action, Placement) and action.target and not action.off and action.tile != "sword":
            before = position_of(game.until(number - 1).with_turn(record._replace(actions=record.actions[:-1])))
            back = take_back_all(position_of(game.until(number)), record.player, [action])
            assert (back.settlements, back.pieces) == (before.settlements, before.pieces)


def test_a_log_and_its_last_position_score_alike(seed):
    assert assess(log(seed)).final
    assert sheet(log(seed)) == sheet(position_of(log(seed))) != []


def test_a_game_from_a_real_deck_draws_no_warning_about_it(seed):
    game = log(seed)._replace(cards=tuple(of_sets(CARDS, *REFEREED_EXPANSIONS)))
    assert {problem.rule for problem in assess(game).findings} <= {"card-count", "option-matters"}


def test_turning_the_whole_board_changes_no_gold(seed):
    game = position_of(log(seed))

    def turn(some):
        return int(f"{some:0400b}"[::-1], 2)

    sections = game.board.sections
    turned = game._replace(
        board=from_sections(sections[::-1], frozenset(sections) - game.board.rotated)._replace(
            markers={id: turn(some) for id, some in game.board.markers.items()}
        ),
        pieces={owned: turn(some) for owned, some in game.pieces.items()},
        nomads={},
        settlements=tuple(map(turn, game.settlements)),
    )
    assert sheet(turned) == sheet(game) != []


def test_what_is_written_reads_back(seed):
    for game in (log(seed), position_of(log(seed))):
        for json_format in (False, True):
            assert read(write_game(game, json_format=json_format)) == game
