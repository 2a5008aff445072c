"""The search for turns, on generated games and on small boards that each need one of its abilities."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from benchmarks.player import play, set_up
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.actions import Redraw
from kbscore._core.game.record import Options, Record
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.referee import legal_moves, shortfalls
from kbscore._core.play.replay import Replay
from kbscore._core.play.search import Node, search
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.snapshot import Snapshot, pieces_in
from kbscore._core.reconstruct.tracker import Tracker
from kbscore._core.setup.assemble import from_map
from kbscore._core.validation.assessment import assess
from kbscore._files.write.document import write_game
from kbscore._language.names import notation_of
from tests.support import diagram, hex_set, read

ORANGE, BLUE = (0, HOUSE), (1, HOUSE)
REFEREED = ("nomads", "crossroads", "capitol", "caves")


@cache
def generated(seed):
    """A game of careless players, with its table after each turn. Every other game has all the expansions."""
    options = Options(("once", "each")[seed // 2 % 2])
    game = play(set_up(seed, 2 + seed // 2 % 4, options, REFEREED * (seed % 2)), seed, care=1)
    replay, tables = Replay(game.until(0)), [Snapshot({})]
    for turn in game.turns:
        replay.play(turn)
        tables.append(Snapshot(pieces_in(replay.position)))
    return game, tables


def table_of(game):
    return Snapshot(pieces_in(Replay(game).position))


def tracked(game, first, *later, states=20_000, mid_turn=False, **given):
    tracker = Tracker(game, first, SearchOptions(most_states=states, **given))
    for snapshot in later:
        tracker.add(snapshot)
    return tracker.reconstruction(mid_turn=mid_turn)


def after(game, *later, **given):
    return tracked(game, table_of(game), *later, **given)


def houses(orange, blue="", **doubts):
    in_doubt = {hex_set(name): readings for name, readings in doubts.items()}
    return Snapshot({ORANGE: hex_set(orange), BLUE: hex_set(blue)}, in_doubt)


def actions(found):
    return [" ".join(map(notation_of, turn.record.actions)) for turn in found.turns]


def rules(found):
    findings = [finding for turn in found.illegal for finding in (turn.verdict, *turn.faults[:1])]
    return [
        finding.rule
        for finding in (
            *findings,
            *(note for turn in found.illegal for note in turn.notes),
            *(finding for _snapshot, finding in found.remarks),
        )
    ]


@pytest.mark.parametrize("seed", range(16))
def test_a_legal_turn_is_never_ruled_illegal(seed):
    game, tables = generated(seed)
    for played in range(len(game.turns)):
        assert after(game.until(played), tables[played + 1]).legal, played


@pytest.mark.parametrize("seed", range(16))
def test_a_legal_game_is_found_from_one_snapshot_a_round_and_its_log_is_valid(seed):
    game, tables = generated(seed)
    rounds = tables[:: len(game.players)]
    found = after(game.until(0), *rounds[1:])
    assert found.legal
    written = assess(read(write_game(found.log, json_format=False)))
    assert {finding.rule for finding in written.findings} <= {"option-matters", "game-unfinished"}
    assert rounds[found.reached - 1].shows(written.replay.position)
    for turn, played in zip(found.turns, game.turns, strict=False):
        assert turn.record.terrain == played.terrain or not turn.card_is_sure


@pytest.mark.parametrize("seed", range(0, 8, 2))
def test_a_log_that_lets_a_misplaced_house_stand_is_valid(seed):
    game, tables = generated(seed)
    chance, count = Random(seed), len(game.players)
    end = Replay(game).position
    stray = chance.choice(list(hexes.each(end.free & game.board.buildable)))
    spoilt = [table.read_as({stray: BLUE}) for table in tables[2 * count : 5 * count : count]]
    found = after(game.until(count), *spoilt, keep_going=True)
    written = assess(read(write_game(found.log, json_format=False)))
    assert [turn.verdict.player for turn in found.illegal][:1] == [1]
    assert "error" not in {finding.severity for finding in written.findings}
    assert spoilt[-1].shows(written.replay.position)


SMALL_BOARD = ("FLGG", "FFGD", "LGDW")


@pytest.mark.parametrize("tiles", [("paddock", "farm"), ("barn", "harbor"), ("oracle", "paddock")])
def test_the_search_agrees_with_trying_every_turn(tiles):
    """The board is so small that terrains run out, and that every legal turn can be listed without any pruning."""
    letters = "".join(row.ljust(20, "M") for row in SMALL_BOARD).ljust(400, "M")
    board = from_map(letters, dict(zip(tiles, (hex_set("B1"), hex_set("A3")), strict=True)))
    game = Record(board, ("orange", "blue"), (hex_set("A1 A2"), 0))

    def every_action(node):
        if card_is_dead(node.position, node.turn):
            yield 0, [node.after(Redraw(card)) for card in ("grass", "desert", "flowers")]
        yield 0, [node.after(action) for move in legal_moves(node.position, node.turn) for action in move.actions()]

    nodes = search(OpenTurn.begin(Replay(game).position, 1, 0).nodes, every_action, Node.state)
    legal = {node.position.settlements[0] for node in nodes if not shortfalls(node.position, node.turn)}
    places = list(hexes.each(game.board.buildable | hex_set("D3")))
    chance = Random(0)
    tried = {hexes.union(chance.sample(places, chance.choice((5, 6)))) for _ in range(12)}
    tried |= set(chance.sample(sorted(legal), 8))
    verdicts = {own: after(game, Snapshot({ORANGE: own}), player=0).legal for own in tried}
    assert verdicts == {own: own in legal for own in tried}
    assert set(verdicts.values()) == {True, False}


def test_a_house_may_be_built_and_then_moved():
    game = diagram("1 . . . G\n L", locations={"A2": "paddock"})
    found = after(game, houses("A1 B1 B2 E1"), player=0)
    assert found.legal
    assert actions(found)[0].endswith("paddock C1 E1")


def test_a_card_that_runs_out_is_redrawn():
    found = after(diagram("1 G"), houses("A1 B1 C1 D1"), player=0, card="grass")
    assert actions(found) == ["B1 redraw flowers C1 D1"]


def test_a_tile_may_build_the_last_house_but_one():
    others = " ".join(hexes.names(hexes.ROWS[18] | hexes.ROWS[19])[:37])
    game = diagram("1 G\n L", locations={"A2": "farm"}, tiles={"orange": ["farm"]})
    game = game.with_piece(ORANGE, hex_set(others))
    assert actions(after(game, houses(f"A1 B1 C1 {others}"), player=0)) == ["farm B1 C1"]


def test_the_limit_gives_no_verdict():
    game = diagram("1 . . . G\n L", locations={"A2": "paddock"})
    found = after(game, houses("A1 B1 B2 E1"), player=0, states=3)
    assert (found.legal, found.turns, rules(found)) == (None, [], ["undecided"])


def test_a_doubt_is_settled_by_the_rules():
    game = diagram("1 . . . . . . 2")
    seen = houses("A1 B1 C1 D1 K9", "H1", K9=(ORANGE, None))
    found = after(game, seen)
    assert (found.legal, actions(found), rules(found)) == (True, ["B1 C1 D1"], ["verdict-in-doubt"])
    assert found.remarks[0][1].cause.taken_as == (hex_set("K9"), None, None)


def test_a_doubt_is_settled_by_the_next_snapshot():
    game = diagram("1 . . . . . . 2")
    seen = houses("A1 B1 C1 D1", "H1", D1=(ORANGE, None), A2=(None, ORANGE))
    found = after(game, seen, houses("A1 B1 C1 A2", "H1 I1 J1 K1"))
    assert (found.legal, rules(found)) == (True, [])
    assert sorted(actions(found)[0].split()) == ["A2", "B1", "C1"]


def test_a_turn_is_illegal_only_if_every_reading_is():
    game = diagram("1 . . . . . . 2")
    found = after(game, houses("A1 B1 C1 K9", "H1", M9=(None, ORANGE)))
    assert (found.legal, rules(found)) == (False, ["no-legal-turn", "must-be-adjacent"])


def test_a_doubt_in_the_first_snapshot_is_tried_both_ways():
    game = diagram("1 . . . . . . 2")
    first = houses("A1", "H1", K9=(None, ORANGE))
    later = houses("A1 K9 L9 M9 N9", "H1", K9=(ORANGE, None))
    found = tracked(game, first, later)
    assert (found.legal, found.log.settlements[0]) == (True, hex_set("A1 K9"))


def test_an_unlisted_nomad_tile_prevents_an_accusation():
    later = houses("A1 C1 D1 E1", "H1")
    unlisted = after(diagram("1 N . . . . . 2"), later)
    listed = after(diagram("1 N . . . . . 2", tiles={"orange": [], "blue": []}), later)
    assert (unlisted.legal, listed.legal) == (None, False)


def test_a_house_that_a_later_sword_takes_need_never_be_seen():
    game = diagram("1 . . . . . . 2", tiles={"orange": [], "blue": ["sword"]})
    found = after(game, houses("A1 B1 C1", "H1 I1 J1 K1"), player=0)
    assert found.legal
    assert "sword" in actions(found)[1]


def test_too_many_doubts_give_no_verdict_and_are_named():
    game = diagram("1 . . . . . . 2")
    hidden = dict.fromkeys(hexes.names(hexes.ROWS[10]), (None, ORANGE, BLUE))
    series = [houses("A1", "H1", **hidden), houses("A1 B1 C1 K19", "H1")]
    found = tracked(game, *series, states=2000)
    assert (found.legal, rules(found)) == (None, ["undecided"] + 20 * ["verdict-in-doubt"])


def photos(*tables):
    return [replace(houses(*table), is_photo=True) for table in tables]


def three_photos(middle, last=("A1 B1 C1 D1 A2 B2 C2", "H1 I1 J1 K1 L1 M1 N1")):
    """The first is of a log, so it is known to end a turn."""
    game = diagram("1 . . . . . . 2", turns=["blue flowers H2 I2 J2"])
    return tracked(game, *photos(*((orange, f"{blue} H2 I2 J2") for orange, blue in (("A1", "H1"), middle, last))))


@pytest.mark.parametrize(
    ("middle", "misread"),
    [
        (("A1 B1 C1 D1", "I1 J1 K1"), "H1"),
        (("A1 B1 C1 D1 K9", "H1 I1 J1 K1"), "K9"),
        (("B1 C1 D1", "A1 I1 J1 K1"), "A1 H1"),
    ],
    ids=["a house missed", "a house too many", "another colour, and a house missed"],
)
def test_a_photo_is_misread_where_its_neighbours_agree(middle, misread):
    found = three_photos(middle)
    assert (found.legal, set(rules(found))) == (True, {"misread"})
    assert hexes.union(finding.cause.taken_as.hex for _snapshot, finding in found.remarks) == hex_set(misread)


@pytest.mark.parametrize(
    ("middle", "named"),
    [(("B1 C1 D1 K9", "I1 J1 K1"), "A1 H1 K9"), (("A1 B1 C1", "H1 I1 J1 K1"), "D1")],
    ids=["three hexes", "a new house missed"],
)
def test_a_photo_that_may_be_misread_accuses_nobody(middle, named):
    found = three_photos(middle)
    assert (found.legal, found.remarks[0][0], found.remarks[0][1].cause.hexes) == (None, 1, hex_set(named))


def test_a_first_or_last_photo_that_misses_a_house_accuses_nobody():
    game = diagram("1 . . . . . . 2")
    first = tracked(game, *photos(("A1", "H1"), ("A1 B1 C1 D1", "H1 K9")), player=0)
    last = tracked(game, *photos(("A1", "H1"), ("A1 B1 C1 D1", "")), player=0)
    assert [(found.legal, found.remarks[0][0]) for found in (first, last)] == [(None, 0), (None, 1)]


def test_a_file_that_its_neighbours_contradict_is_not_corrected_but_accuses_nobody():
    series = [houses("A1 B1 C1 D1", "I1 J1 K1"), houses("A1 B1 C1 D1 A2 B2 C2", "H1 I1 J1 K1")]
    found = after(diagram("1 . . . . . . 2"), *series, player=0)
    assert (found.legal, found.remarks[0][1].cause.hexes) == (None, hex_set("H1"))


def test_a_misread_hex_does_not_hide_a_fault_in_the_same_photo():
    found = three_photos(("A1 B1 C1 K9", "I1 J1 K1"), ("A1 B1 C1 K9 A2 B2 C2", "H1 I1 J1 K1 L1 M1 N1"))
    assert (found.legal, rules(found)) == (False, ["no-legal-turn", "must-be-adjacent", "misread"])
    assert (found.illegal[0].verdict.player, found.illegal[0].disputed) == (0, hex_set("K9"))


def test_the_tracker_answers_after_each_snapshot_and_revises_what_it_said():
    game = diagram("1 . . . . . . 2")
    tracker, verdicts = Tracker(game, table_of(game), SearchOptions(player=0)), []
    for table in (("A1 B1 C1", "H1"), ("A1 B1 C1 D1", "H1 I1 J1 K1")):
        tracker.add(houses(*table))
        verdicts.append((tracker.reconstruction().legal, tracker.reconstruction(mid_turn=True).legal))
    assert verdicts == [(False, True), (True, True)]


def test_a_rival_may_have_stood_in_the_way_unseen():
    """Blue's only neighbouring hex held an orange house during blue's turn. Orange has moved it on since."""
    game = diagram("2 . 1 . . .\n M L . . . .", locations={"B2": "paddock"}, tiles={"orange": ["paddock"], "blue": []})
    found = after(game, houses("C1 D1 E1 C3", "A1 K9 L9 M9"), player=0, mid_turn=True)
    assert found.legal and actions(found)[2] == "paddock B1 C3"


def test_a_house_may_be_struck_by_a_sword_that_was_taken_in_the_same_gap():
    game = diagram("1 . N . . . . . 2", nomads={"C1": "sword"}, tiles={"orange": [], "blue": []})
    found = after(game, houses("A1 B1 A2 B2 A3 B3 C3", "I1 J1 K1"), player=0)
    assert found.legal and "sword" in actions(found)[2]


def test_a_sword_may_clear_a_hex_for_its_own_player():
    game = diagram("1 2 . . . . . 2", tiles={"orange": ["sword"], "blue": []})
    assert actions(after(game, houses("A1 B1 C1 D1", "H1"), player=0)) == ["sword B1 B1 C1 D1"]


@pytest.mark.parametrize("card", [None, "flowers"])
def test_a_first_snapshot_may_be_unfinished_whether_or_not_its_card_is_known(card):
    found = after(diagram("1 . . . . . . 2"), houses("A1 B1 C1", "H1 I1 J1 K1"), player=0, card=card)
    assert (found.legal, found.remarks[0][1].cause.why) == (None, "first-unfinished")


def test_a_first_snapshot_in_the_middle_of_a_donation_accuses_nobody():
    game = diagram("N 1 1W W W . . 2", nomads={"A1": "sword"}, tiles={"orange": [], "blue": []})
    assert after(game, houses("B1 C1 D1 E1 F1 G1 F2", "H1 I1 J1 K1"), player=0).legal is None


def test_the_doubts_of_an_unfinished_last_snapshot_stay_open():
    game = diagram("1 . . . . . . 2", turns=["blue flowers H2 I2 J2"])
    found = after(game, houses("A1 B1 C1 D1", "H1 H2 I2 J2 I1 J1", J1=(BLUE, None)))
    assert (found.legal, found.doubts) == (None, {hex_set("J1"): (BLUE, None)})
