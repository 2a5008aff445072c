"""`kbscore reconstruct` and `kbscore.reconstruct`, on game files."""

import pickle
from pathlib import Path

import pytest

import kbscore as api
from kbscore._core.board.hexes import turned_round
from kbscore._core.board.pieces import HOUSE
from kbscore._core.setup.assemble import from_sections
from kbscore._files.write.document import write_game
from kbscore._snapshots.load import Source
from kbscore._snapshots.series import Request, judge_series
from tests.snapshots.series import FIRST, ROUNDS, SECOND, SET_UP, THIRD, ask, problems
from tests.support import EXAMPLES, example, hex_set, kbscore, read, totals


def test_a_game_is_found_from_one_file_a_round(write):
    run = kbscore("reconstruct", ROUNDS, "--from-start", "--output", "log.yaml")
    assert (run.status, run.err) == (0, "Wrote log.yaml.\n")
    assert "They need not be the turns that were played." in run.out
    assert "Winner: blue, with 60 gold." in run.out
    assert kbscore("validate", "log.yaml", "--strict").status == 0
    assert totals(Path("log.yaml").read_text()) == totals(example("rounds/11.yaml")) == [54, 60]


def test_each_turn_names_the_snapshot_that_it_leads_to():
    turns = ask(ROUNDS / "9.yaml", ROUNDS / "10.yaml", ROUNDS / "11.yaml")["turns"]
    assert [(turn["player"], turn["snapshot"]) for turn in turns] == [
        ("orange", 2),
        ("blue", 2),
        ("orange", 3),
        ("blue", 3),
    ]


def test_an_illegal_turn_is_explained():
    answer = ask(EXAMPLES / "before.yaml", EXAMPLES / "after.yaml")
    assert problems(answer) == [("no-legal-turn", "blue", 2), ("must-be-adjacent", "blue", 2)]
    assert answer["problems"][1]["legal_hexes"] == ["E19", "B20", "C20", "D20"]
    spanish = kbscore("reconstruct", EXAMPLES / "before.yaml", EXAMPLES / "after.yaml", "--lang", "es").out
    assert "G18 incumple una regla" in spanish and ">2<" in spanish


def test_only_keep_going_writes_an_illegal_log(write):
    words = ("reconstruct", EXAMPLES / "before.yaml", EXAMPLES / "after.yaml", "--output", "log.yaml")
    assert "was not written" in kbscore(*words).err and not Path("log.yaml").exists()
    assert kbscore(*words, "--keep-going").status == 1
    assert "# A generated game" in Path("log.yaml").read_text()
    assert "[let-stand]" in kbscore("validate", "log.yaml").err
    assert totals(Path("log.yaml").read_text()) == totals(example("after.yaml"))
    assert "exists already" in kbscore(*words, "--keep-going").err


def test_a_later_snapshot_may_be_upside_down_and_list_its_players_in_another_order(write):
    game = read(example("rounds/4.yaml"))
    sections = game.board.sections
    turned = game._replace(
        board=from_sections(sections[::-1], frozenset(sections) - game.board.rotated),
        players=game.players[::-1],
        settlements=tuple(map(turned_round, game.settlements[::-1])),
    )
    upright = ask(ROUNDS / "3.yaml", ROUNDS / "4.yaml")
    other_way_up = write(write_game(turned, json_format=False))
    assert ask(ROUNDS / "3.yaml", other_way_up) == upright | {"snapshots": [str(ROUNDS / "3.yaml"), other_way_up]}
    assert upright["legal"]


def test_a_repeated_snapshot_is_skipped():
    answer = ask(ROUNDS / "1.yaml", ROUNDS / "1.yaml", ROUNDS / "2.yaml", "--from-start")
    assert (answer["legal"], len(answer["turns"])) == (True, 4)
    assert problems(answer) == [("repeated-snapshot", None, 2)]


def test_a_forgotten_round_is_bridged():
    answer = ask(ROUNDS / "1.yaml", ROUNDS / "3.yaml", "--from-start")
    assert (answer["legal"], problems(answer)) == (True, [])
    assert [turn["snapshot"] for turn in answer["turns"]] == [1, 1, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("words", "snapshot", "cause"),
    [
        (("rounds/1.yaml", "rounds/3.yaml", "rounds/2.yaml"), 3, "in the order in which they were taken"),
        (("rounds/1.yaml", "after.yaml"), 2, "a different board"),
        (("rounds/1.yaml",), None, "at least two snapshots"),
        (("rounds/1.yaml", "nowhere.yaml"), 2, "no such file"),
        (("illegal.yaml", "finished.yaml"), 1, "must build next to"),
    ],
)
def test_snapshots_that_cannot_be_used(words, snapshot, cause):
    answer = ask(*(EXAMPLES / word for word in words))
    assert (answer["legal"], answer["problems"][0]["snapshot"]) == (None, snapshot)
    assert cause in answer["problems"][0]["message"]


def test_an_unknown_player_is_never_taken_for_another(write):
    stranger = example("rounds/1.yaml").replace("[orange, blue]", "[orange, black]")
    empty = example("rounds/1.yaml").partition("settlements:")[0]
    assert "not clear which player" in ask(write(empty, "0.yaml"), write(stranger))["problems"][0]["message"]


def test_a_player_who_is_passed_over_is_blamed(snapshots):
    answer = ask(*snapshots(FIRST | THIRD), "--from-start")
    assert problems(answer) == [("no-legal-turn", "blue", 1), ("turn-order", "black", 1), ("order-of-play", None, 1)]
    assert "legal without blue, and with this order of play: orange, black." in answer["problems"][2]["message"]


def test_a_player_who_has_not_played_yet_is_not_blamed_for_a_later_fault(snapshots):
    answer = ask(*snapshots(FIRST | {"black": "J10 I10 A19"}), "--from-start")
    assert problems(answer)[0] == ("no-legal-turn", "black", 1)


def test_a_house_that_vanishes_has_no_nearest_turn(snapshots):
    answer = ask(*snapshots(FIRST | SECOND, THIRD | {"blue": "T1"}), "--from-start", "--keep-going")
    assert problems(answer) == [("no-legal-turn", "blue", 2)]
    assert "Gone: T1." in answer["problems"][0]["message"]


def test_an_unfinished_turn_needs_mid_turn(snapshots):
    names = snapshots(FIRST | {"blue": "T1 S1"})
    assert [rule for rule, *_ in problems(ask(*names, "--from-start"))] == ["no-legal-turn", "build-count", "mid-turn"]
    assert ask(*names, "--from-start", "--mid-turn")["legal"]


def test_a_turn_that_the_log_has_begun_is_finished(snapshots, write):
    log = write(SET_UP + "turns: [orange flowers A1]  # begun\n", "log.yaml")
    answer = ask(log, *snapshots(FIRST | SECOND), "--output", "whole.yaml")
    assert answer["turns"][0]["actions"][0] == "A1"
    assert [len(turn.actions) for turn in read(Path("whole.yaml").read_text()).turns] == [3, 3]


def test_what_is_known_about_the_first_turn_is_used(snapshots):
    names = snapshots(FIRST)
    assert ask(*names, "--from-start", "--terrain", "flowers")["legal"]
    assert problems(ask(*names, "--from-start", "--terrain", "grass"))[1][0] == "wrong-terrain"
    assert "Leave out --player" in ask(*names, "--from-start", "--player", "blue")["problems"][0]["message"]


def test_the_other_setting_is_mentioned_and_can_be_chosen(snapshots):
    names = snapshots({"orange": "R11 M17"}, {"orange": "S11 T11 A9 A10 B9"})
    assert [rule for rule, *_ in problems(ask(*names))] == ["no-legal-turn", "tile-already-used", "option-matters"]
    assert ask(*names, "--rule", "duplicate_tiles=each")["legal"]


def test_no_turn_may_follow_the_end(write):
    game = read(example("finished.yaml"))
    short = min(range(4), key=lambda player: game.settlements[player].bit_count())
    played = api.load(EXAMPLES / "finished.yaml").board
    free = [name for name in played.hexes if played.terrain(name) == "grass" and not played.occupant(name)]
    later = game.with_piece((short, HOUSE), hex_set(free[0]))
    answer = ask(EXAMPLES / "game.yaml", write(write_game(later, json_format=False)))
    assert problems(answer)[:2] == [("no-legal-turn", game.players[short], 2), ("game-over", game.players[short], 2)]


def test_the_api_takes_games_and_paths():
    found = api.reconstruct(api.load(ROUNDS / "1.yaml"), [ROUNDS / "2.yaml", str(ROUNDS / "3.yaml")], from_start=True)
    assert (found.legal, found.problems, len(found.turns)) == (True, (), 6)
    assert found.game.settlements == api.load(ROUNDS / "3.yaml").settlements
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(api.InputError) as raised:
        api.reconstruct(ROUNDS / "2.yaml", ROUNDS / "1.yaml")
    assert raised.value.problems[0].snapshot == 2


def test_a_new_game_takes_the_rules():
    assert "duplicate_tiles: each" in api.new(2, rules={"duplicate_tiles": "each"}).dumps()


def test_every_order_of_play_is_tried_if_it_is_unknown(snapshots):
    """After a photo without --players, black may well follow orange."""
    names = snapshots(FIRST | SECOND | THIRD, {"orange": "A3 B3 C3", "black": "H9 I9 J9"})
    games = [read(Path(name).read_text()) for name in names]
    as_listed = judge_series([Source(game) for game in games], Request(player="orange"))
    any_order = judge_series([Source(game, order_is_known=False) for game in games], Request(player="orange"))
    assert (as_listed.found.legal, any_order.found.legal) == (False, True)
    assert any_order.found.log.players == ("orange", "black", "blue")
    assert any_order.found.log.settlements == tuple(games[0].settlements[seat] for seat in (0, 2, 1))


@pytest.mark.parametrize(
    ("miscopied", "cause"),
    [(lambda houses: houses[::-1], "swapped"), (lambda houses: map(turned_round, houses), "opposite side")],
)
def test_a_mistake_in_copying_the_table_accuses_nobody(write, miscopied, cause):
    game = read(example("rounds/4.yaml"))
    later = write_game(game._replace(settlements=tuple(miscopied(game.settlements))), json_format=True)
    answer = ask(ROUNDS / "3.yaml", write(later, "later.json"))
    assert answer["legal"] is None
    assert cause in answer["problems"][0]["message"]


def test_a_fault_in_a_short_last_turn_is_not_taken_for_a_missing_snapshot(snapshots):
    board = api.new().board
    land = [name for name in board.hexes if board.terrain(name) == "forest"][:38]
    names = snapshots(
        {"orange": " ".join(land)} | SECOND | THIRD, {"orange": "A1 S19", "blue": "Q1 Q2 R2", "black": "H9 I9 J9"}
    )
    assert problems(ask(*names))[0] == ("no-legal-turn", "orange", 2)


def test_the_nearest_turn_of_a_base_game_uses_no_tile_of_an_expansion(snapshots):
    names = snapshots(FIRST | SECOND | THIRD, {"orange": "A1 A3 B3 C3 T9"})
    assert "paddock A1" in kbscore("reconstruct", *names).out


def test_a_turn_that_is_legal_only_after_an_illegal_one_is_not_blamed(snapshots):
    head = SET_UP.replace(", black]", "]") + "tiles: {orange: [], blue: []}\n"
    before = {"orange": "A2 A3 B3 F4 F5 G5 H5 I5 J5 K5 L5 G6", "blue": "B1 C1 C2 M5 N5 L6 J7 I8 J8"}
    names = snapshots(before, {"blue": "D2 E2 F1 E4", "orange": "G1 B9 B10"}, head=head)
    assert problems(ask(*names))[0] == ("no-legal-turn", "blue", 2)


def test_a_log_may_end_before_the_tile_that_ended_its_last_turn(snapshots, write):
    start = {"orange": "B7 A2"} | SECOND | THIRD
    log = Path(snapshots(start)[0]).read_text() + "turns: [orange flowers A3 B3 C3]\n"
    answer = ask(write(log, "log.yaml"), snapshots(start, {"orange": "A3 B3 C3 D3", "blue": "Q1 Q2 R2"})[1])
    assert answer["legal"]
    assert answer["turns"][0]["actions"] == ["A3", "B3", "C3", "tavern D3"]


def test_a_round_may_follow_the_rest_of_an_unfinished_turn(snapshots, write):
    log = write(SET_UP + "turns: [orange flowers A1 A2]\n", "log.yaml")
    later = snapshots({"orange": "A1 A2 B2 A3 B3 C3"} | SECOND | THIRD)
    assert [turn["player"] for turn in ask(log, *later)["turns"]] == ["orange", "blue", "black", "orange"]


def test_the_doubts_of_a_log_are_tried_both_ways(snapshots, write):
    start = FIRST | SECOND | THIRD
    log = Path(snapshots(start)[0]).read_text() + "doubts: {K11: [empty, blue]}\nturns: [orange flowers A3 B3 C3]\n"
    later = snapshots(start, {"orange": "A3 B3 C3", "blue": "K11 Q1 Q2 R2"})[1]
    assert ask(write(log, "log.yaml"), later)["legal"]
