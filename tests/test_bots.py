"""The parts of the API that a bot lives on."""

import json
import pickle
import runpy
from collections import Counter
from datetime import date
from random import Random
from types import MappingProxyType

import pytest

import kbscore
from tests.support import EXAMPLES, SET_UP, SMALL_GAME, read
from tests.support import kbscore as command


def playout(seed, **set_up):
    game, dealer, chance = kbscore.new(2 + seed % 4, seed=seed, **set_up), kbscore.Dealer(seed), Random(seed)
    while not game.over:
        game = dealer.deal(game)
        game = game.play(chance.choice(game.moves()))
    return game


def test_new_draws_as_the_command_does():
    drawn = kbscore.new(3, seed=7, sets=["caves"])
    assert drawn == kbscore.loads(command("new", "--players", 3, "--seed", 7, "--sets", "caves").out)
    assert kbscore.new(["orange", "blue"]) == kbscore.loads(SET_UP)


@pytest.mark.parametrize("keys", [{"players": 6}, {"players": -1}, {"cards": ["nights"]}, {"sets": ["islands"]}])
def test_new_refuses_a_bad_set_up(keys):
    with pytest.raises(kbscore.InputError):
        kbscore.new(**keys)


@pytest.mark.parametrize("seed", range(12))
def test_dealt_games_follow_the_deck_and_come_back_from_their_text(seed):
    game = playout(seed, sets="all" if seed > 7 else None)
    assert not {"deck-count", "nomads-unlisted"} & {problem.rule for problem in game.problems}
    assert kbscore.loads(game.dumps()) == kbscore.loads(game.dumps("json")) == pickle.loads(pickle.dumps(game)) == game
    assert game.totals() == {player.name: player.total for player in game.score().players}
    assert (game.next_player, min(game.supply.values())) == (None, 0)


def test_a_seed_deals_the_same_cards_and_each_five_times_before_any_again():
    cards = [turn.terrain for turn in playout(2).turns]
    assert cards == [turn.terrain for turn in playout(2).turns]
    assert set(Counter(cards[:25]).values()) == {5}


def test_equality_is_about_the_game_and_not_its_spelling():
    game = kbscore.loads(SMALL_GAME)
    again = game.at(0).start_turn("flowers", "orange").play("B5").play("A5 B7")
    retitled = kbscore.loads(SMALL_GAME.replace("[C7]", "[tavern]") + "title: again\n")
    assert len({game, again, retitled}) == 1
    assert len({game, game.at(0), game.start_turn("grass"), kbscore.loads(SMALL_GAME.replace("[C7]", "[]"))}) == 4
    assert game != SMALL_GAME


def test_looking_back():
    game = kbscore.load(EXAMPLES / "game.yaml")
    early = game.at(5)
    assert (early.turns, early.next_player, early.player) == (game.turns[:5], "blue", "orange")
    assert read(early.dumps()).result == {} != read(game.dumps()).result
    with pytest.raises(kbscore.InputError):
        game.at(-1)


def test_the_board():
    board = kbscore.loads(SMALL_GAME).board
    assert (board.terrain("b5"), board.occupant("B5"), board.occupant("T1")) == ("flowers", "orange", None)
    assert (board.neighbours("A1"), board.locations["C7"], len(board.hexes)) == (("B1", "A2"), "tavern", 400)
    with pytest.raises(kbscore.InputError, match="off the board"):
        board.terrain("U1")


def test_loads_takes_a_mapping():
    values = json.loads((EXAMPLES / "finished.json").read_text()) | {"date": date(2026, 3, 14)}
    assert kbscore.loads(MappingProxyType(values)) == kbscore.load(EXAMPLES / "finished.json")
    for wrong in ({"players": object()}, None, [1]):
        with pytest.raises(kbscore.InputError):
            kbscore.loads(wrong)


def test_a_listed_build_is_played_as_one_that_was_judged():
    listed, judged = (kbscore.load(EXAMPLES / "game.yaml").at(9).start_turn("forest") for _ in range(2))
    for action in listed.moves():
        assert listed.play(action).moves() == judged.play(action).moves()


def test_the_example_bot_plays_a_legal_game():
    game = runpy.run_path(str(EXAMPLES / "bot.py"))["play"](1)
    assert (game.over, kbscore.loads(game.dumps()).problems) == (True, ())


def test_the_key_is_equal_for_transposed_moves_only():
    game = kbscore.loads(SET_UP).start_turn("flowers")
    assert game.play("A6 A5 B5").key == game.play("B5 A5 A6").key
    others = [game, game.at(0), game.play("A6 A5 B7"), game.play("A6 A5 B5"), game.play("A6 A5 B5").start_turn("grass")]
    others.append(kbscore.loads(SET_UP.replace("knights", "lords")).start_turn("flowers"))
    assert len({other.key for other in others}) == len(others)


def test_whole_turns_are_the_tables_that_single_moves_lead_to():
    start = kbscore.loads(SMALL_GAME).start_turn("grass")
    waiting, seen, tables = [start], set(), set()
    while waiting:
        game = waiting.pop()
        if game.key not in seen:
            seen.add(game.key)
            waiting += map(game.play, game.moves())
            tables |= {game.settlements["blue"]} if game.may_end else set()
    whole = list(start.whole_turns())
    assert sorted(game.settlements["blue"] for game in whole) == sorted(tables)
    assert {len(game.turns[-1].actions) for game in whole} == {3, 4}
    assert list(start.at(0).whole_turns()) == []


def test_a_turn_may_end_after_its_builds_although_a_tile_is_left():
    game = kbscore.loads(SMALL_GAME).start_turn("grass").play("K16 K17")
    assert not game.may_end
    assert game.play("L17").may_end and game.play("L17").moves()


def test_printing_a_game_draws_its_board():
    game = kbscore.loads(SMALL_GAME)
    assert "1 orange (6)  2 blue (3)" in str(game)
    assert game._repr_svg_().count("<svg") == 1
    totals_only = kbscore.loads("players: [orange, blue]\nresult: {orange: 50, blue: 40}")
    assert (str(totals_only), totals_only._repr_svg_()) == (repr(totals_only), None)


def test_a_dealer_gives_a_loaded_game_the_cards_that_it_gives_a_played_one():
    game, dealer, chance = kbscore.new(3, seed=3), kbscore.Dealer(3), Random(3)
    while not game.over:
        if game.may_end:
            assert kbscore.Dealer(1).deal(game) == kbscore.Dealer(1).deal(kbscore.loads(game.dumps()))
        game = dealer.deal(game)
        game = game.play(chance.choice(game.moves()))
