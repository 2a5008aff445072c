"""From what a camera saw on each hex to a verdict. These tests need no pictures."""

from itertools import count

import pytest

from benchmarks.gestures import film_of, gestures, tables_after_each_turn
from kbscore._core.board import hexes
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.snapshot import Snapshot
from kbscore._core.reconstruct.tracker import Tracker
from kbscore._core.watch.film import Film
from kbscore._core.watch.tables import Table
from tests.support import hex_set
from tests.watch.films import GAME, TABLES, film, follow, generated, moves, until, watching

LAST = len(GAME.turns)


def tables(found):
    return tables_after_each_turn(found.log)


def remarks(found):
    return [finding.rule for _table, finding in found.remarks if finding.rule != "tiles-assumed"]


def blamed(found):
    return [found.log.players[turn.verdict.player] for turn in found.illegal]


@pytest.mark.parametrize("seed", range(6))
def test_an_untidy_game_gives_its_turns_and_its_order_of_play(seed):
    game, played, chance = generated(seed)
    found = follow(film_of({}, gestures(played, game.board.buildable, chance, untidy=True), chance), game)
    assert (found.legal, found.log.players, tables(found)) == (True, game.players, played)


@pytest.mark.parametrize("seed", range(4))
def test_a_late_start_and_a_covered_lens_lead_to_the_last_table(seed):
    game, played, chance = generated(seed)
    done = gestures(played[7:], game.board.buildable, chance, untidy=False)
    found = follow(film_of(played[7], done, chance, covered=(50, 50 + 10 * len(game.players))), game)
    assert (found.legal, len(found.turns), tables(found)[-1]) == (True, len(played) - 8, played[-1])


@pytest.mark.parametrize(
    "seed",
    [137, 143],
    ids=["a house is moved after a rival's short last turn", "a rival plays around a house that was knocked off"],
)
def test_an_untidy_game_with_gaps_accuses_nobody(seed):
    game, played, chance = generated(seed)
    played = played[chance.randrange(1, len(played) // 2) :]
    done = gestures(played, game.board.buildable, chance, untidy=True)
    hidden = chance.uniform(20, done[-1].time - 100)
    covered = (hidden, hidden + chance.uniform(10, 12 * len(game.players)))
    found = follow(film_of(played[0], done, chance, covered), game)
    assert (found.legal, tables(found)[-1]) == (True, played[-1])


@pytest.mark.parametrize(
    "sixth_turn",
    [
        "G14=blue F12=blue G11=blue",
        "A1=blue G11=blue F12=blue G14=blue A1=",
        "H8= G11=blue F12=blue G14=blue H8=orange",
        "G11=blue H8= H7=orange F12=blue H7= H8=orange G14=blue",
        "G11=blue F12=blue A1=pink G14=blue A1=",
    ],
    ids=["any order", "tried", "knocked off", "knocked aside", "a stray piece"],
)
def test_gestures_are_not_judged(sixth_turn):
    found = follow(film(*moves(1, 5), *sixth_turn.split(), *moves(7, 10)))
    assert (found.legal, tables(found), remarks(found)) == (True, TABLES[:11], [])


def test_a_player_may_start_before_the_last_one_has_finished():
    fifth, sixth, seventh = moves(5, 5), moves(6, 6), moves(7, 7)
    found = follow(film(*moves(1, 4), *fifth, *sixth[:2], seventh[0], sixth[2], *seventh[1:], *moves(8, 9)))
    assert (found.legal, tables(found)) == (True, TABLES[:10])


def test_a_house_that_is_built_last_may_be_moved_first():
    words = moves(1, 4)
    assert words[2] == "J9=orange"
    found = follow(film(*words, "J9=", *moves(5, 5)[:-1], *moves(6, 7)))
    assert tables(found) == TABLES[:8]


@pytest.mark.parametrize(
    "sixth_turn",
    ["G11=blue F12=blue T20=blue", "G11=blue F12=blue", "G11=blue F12=blue G14=blue T20=blue"],
    ids=["misplaced", "short", "a fourth house"],
)
def test_an_illegal_turn_is_blamed_on_its_player_and_the_game_goes_on(sixth_turn):
    found = follow(film(*moves(1, 5), *sixth_turn.split(), *moves(7, 9)), keep_going=True)
    assert (found.legal, blamed(found), len(found.turns)) == (False, ["blue"], 9)


def test_a_house_may_be_put_right_after_the_next_player_has_begun():
    seventh = moves(7, 7)
    sixth = ["G11=blue", "F12=blue", "T20=blue", *seventh[:2], "T20=", "G14=blue", *seventh[2:]]
    found = follow(film(*moves(1, 5), *sixth, *moves(8, 10)))
    assert (found.legal, tables(found)) == (True, TABLES[:11])


@pytest.mark.parametrize("knock", ["H8=", "H8= H7=orange"], ids=["off the board", "to the next hex"])
def test_nobody_is_accused_of_a_house_that_was_knocked_and_left(knock):
    seventh = moves(7, 7)
    found = follow(film(*moves(1, 6), *seventh[:2], *knock.split(), *seventh[2:], *moves(8, 12)))
    assert (found.legal, blamed(found)) == (None, [])
    assert found.reached == len(found.snapshots)


@pytest.mark.parametrize("knock", ["D8=", "C19=", "G15="], ids=["last turn's", "the player's own", "a later player's"])
def test_a_house_that_is_lost_is_not_blamed_on_a_later_turn(knock):
    found = follow(film(*moves(1, 5), knock, *moves(6, 10)))
    assert (found.legal, blamed(found)) == (None, [])


def test_the_rules_settle_a_house_whose_colour_is_unclear():
    found = follow(film(*moves(1, 7), "H16=white", "I16=orange|white", "J16=white", *moves(9, 10)))
    assert (found.legal, tables(found)[-1]) == (True, TABLES[10])


def test_a_house_under_a_hand_does_not_make_a_short_turn():
    seen = film(*moves(1, 5), "G11=blue", "F12=blue", *moves(7, 8))
    assert blamed(follow(seen)) == ["blue"]
    assert blamed(follow(seen._replace(unseen={hex_set("G14"): 30}))) == []


def test_filming_may_begin_and_end_during_a_turn():
    first = TABLES[5] | {hex_set("G11"): "blue"}
    found = follow(film("F12=blue", "G14=blue", *moves(7, 11), moves(12, 12)[-1], first=first))
    assert (found.legal, tables(found), remarks(found)) == (True, TABLES[6:12], ["partly-filmed"] * 2)


def test_the_start_player_is_known_if_filming_began_in_the_first_round():
    assert follow(film(*moves(3, 9), first=TABLES[2])).log.players == GAME.players


def test_a_misplaced_house_in_the_last_turn_that_was_filmed_is_blamed():
    assert blamed(follow(film(*moves(1, 5), "G11=blue", "F12=blue", "T20=blue"))) == ["blue"]


@pytest.mark.parametrize("lifted", [3, 100])
def test_clearing_the_board_is_no_part_of_the_game(lifted):
    cleared = [f"{hexes.name(single)}=" for single in reversed(TABLES[LAST])][:lifted]
    found = follow(film(*moves(1, LAST), *cleared))
    assert (found.legal, tables(found)) == (True, TABLES)


def test_the_last_turn_may_end_with_houses_being_lifted():
    game, played, chance = generated(350)  # Its last player takes back a house, and then lifts one that they moved.
    found = follow(film_of({}, gestures(played, game.board.buildable, chance, untidy=True), chance), game)
    assert (found.legal, tables(found)[-1]) == (True, played[-1])


def test_without_the_start_the_game_is_not_called_over_unless_the_start_player_is_given():
    game, played, chance = next(drawn for drawn in map(generated, count()) if Replay(drawn[0]).position.supply[0])
    seen = film_of(played[-8], gestures(played[-8:], 0, chance, untidy=False), chance)
    unknown, known = follow(seen, game), follow(seen, game, colours=game.players)
    assert (unknown.legal, Replay(unknown.log).final, remarks(unknown)) == (True, False, ["partly-filmed"])
    assert (known.legal, Replay(known.log).final, remarks(known)) == (True, True, [])


@pytest.mark.parametrize("seed", [3, 7, 9, 12])
def test_following_house_by_house_never_accuses_and_ends_on_the_same_log(seed):
    """In these games a rival knocks a house of the turn before."""
    game, played, chance = generated(seed)
    whole = film_of({}, gestures(played[:11], game.board.buildable, chance, untidy=True), chance)
    watched = watching(game, keep_going=True)
    for time in sorted({sighting.seen for sighting in whole.sightings}):
        followed = watched.followed(until(whole, time))
        assert not (followed and followed.found.illegal)
    assert tables(followed.found) == played[:11]


@pytest.mark.parametrize("sixth_turn", ["G11=blue", "G11=blue F12=blue T20=blue"])
def test_the_turn_after_an_illegal_one_is_not_judged_while_it_is_played(sixth_turn):
    found = follow(film(*moves(1, 5), *sixth_turn.split(), "E14=black", "E15=black"), keep_going=True)
    assert (blamed(found), len(found.log.turns)) == (["blue"], 6)


def test_houses_that_are_swept_off_and_put_back_do_not_end_the_game():
    swept = list(TABLES[5].items())[:9]
    words = [f"{hexes.name(at)}=" for at, _colour in swept] + [f"{hexes.name(at)}={colour}" for at, colour in swept]
    assert tables(follow(film(*moves(1, 5), *words, *moves(6, 9)))) == TABLES[:10]


@pytest.mark.parametrize(
    ("so_far", "misplaced"),
    [("G14=blue", ""), ("G11=blue F12=blue", ""), ("G11=blue T20=blue", "T20"), ("G11=blue F12=blue T20=blue", "T20")],
)
def test_only_houses_that_no_turn_can_have_get_a_warning(so_far, misplaced):
    watched = watching()
    found, _judged, [going_on] = watched.followed(film(*moves(1, 5), *so_far.split()))
    assert watched.follower.misplaced(found, going_on) == hex_set(misplaced)


@pytest.mark.parametrize("saved", [2, 6])
def test_a_log_goes_on_although_turns_were_played_before_the_camera_came_back(saved):
    game = GAME._replace(result={})
    if saved == 2:  # The other two players have not been seen yet.
        game = game._replace(players=game.players[:2], settlements=(0, 0), turns=game.turns[:2])
    seen = Film.of(film(*moves(saved + 3, 12), first=TABLES[saved + 2]).sightings, 0, {})
    found = watching(game, keep_turns=saved).followed(seen, is_over=True).found
    assert (found.legal, found.log.turns[:saved], tables(found)) == (True, GAME.turns[:saved], TABLES[:13])


def test_after_a_gap_nobody_plays_once_a_later_player_has_used_all_their_houses():
    game, played, _chance = generated(18)
    early = {single: colour for single, colour in played[-4].items() if colour != game.players[-1]}
    early |= {single: colour for single, colour in played[-1].items() if colour == game.players[-1]}
    tracker = Tracker(game.as_position({}), Snapshot({}), SearchOptions(most_states=5000, filmed=True))
    for houses in (early, played[-1]):
        tracker.add(Table(houses, {}, unlucky=game.players).snapshot(game.players))
    assert tracker.reconstruction().turns == []
