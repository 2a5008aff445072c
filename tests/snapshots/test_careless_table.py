"""Snapshots that are late, missing or out of order, and faults among them that must still be found."""

import json
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import kbscore as api
from benchmarks.player import play, position_of, set_up
from benchmarks.snapshots import after_each_round, tables_in_turns, taken_late, with_rounds_forgotten
from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import UNKNOWN_CARD, Options
from kbscore._core.validation.assessment import assess
from kbscore._files.write.document import write_game
from kbscore._snapshots import series
from kbscore._snapshots.load import Source
from kbscore._snapshots.series import Request, judge_series
from tests.snapshots.series import FIRST, ROUNDS, SECOND, SET_UP, THIRD, ask, problems
from tests.support import example, hex_set, kbscore, read, totals

FIRST_ROUND = FIRST | SECOND | THIRD
SECOND_ROUND = {"orange": "A3 B3 C3", "blue": "Q1 Q2 R2", "black": "H9 I9 J9"}
BOXES = [(), ("nomads",), ("crossroads",), ("nomads", "crossroads", "capitol", "caves")]


def judged(tables, **request):
    return judge_series([Source(table) for table in tables], Request(from_start=True, **request))


def wrong_cards(log, game):
    pairs = zip(log.turns, game.turns, strict=False)
    return [logged for logged, played in pairs if logged.terrain not in (played.terrain, UNKNOWN_CARD)]


@pytest.mark.parametrize("seed", range(16))
def test_a_legal_game_cut_anywhere_is_never_illegal_and_has_the_true_totals(seed, monkeypatch):
    monkeypatch.setattr(series, "MOST_STATES", 2000)  # Most gaps are bridged, and the others are given up quickly.
    chance = Random(seed)
    options = Options(chance.choice(("once", "each")))
    game = play(set_up(seed, 2 + seed % 3, options, BOXES[seed % 4]), seed, care=1)
    tables = [table._replace(nomads=game.nomads) for turn in tables_in_turns(game) for table in turn]
    tables = tables[: chance.randrange(len(tables) // 2, len(tables))]
    kept = [table for table in tables[:-1] if chance.random() < 0.15] + tables[-1:]
    states_its_gold = chance.random() < 0.7
    if not states_its_gold:
        kept = [table._replace(earned=None) for table in kept]

    verdict = judged(kept, mid_turn=True)
    assert verdict.found.legal is not False
    assert verdict.found.after_gap is not None or wrong_cards(verdict.found.log, game) == []
    given = assess(read(write_game(verdict.found.log, json_format=False))).totals
    assert given == verdict.scored().totals
    assert given == assess(tables[-1]).totals or (set(given) == {None} and not states_its_gold)


@pytest.mark.parametrize("seed", range(12))
def test_one_forgotten_round_of_a_base_game_is_bridged_with_nothing_to_remark(seed):
    game = play(set_up(seed, 2 + seed % 3), seed)
    found = judged(with_rounds_forgotten(game, Random(seed))).found
    assert (found.legal, len(found.turns), found.remarks) == (True, len(game.turns), [])
    assert wrong_cards(found.log, game) == []


@pytest.mark.parametrize("seed", range(6))
def test_late_snapshots_give_the_whole_game(seed):
    game = play(set_up(seed, 2 + seed % 3), seed)
    verdict = judged(taken_late(game, Random(seed)))
    assert (verdict.found.legal, len(verdict.found.turns)) == (True, len(game.turns))
    assert verdict.scored().final and verdict.scored().totals == assess(game).totals
    assert wrong_cards(verdict.found.log, game) == []


def test_a_late_snapshot_is_named_with_its_player_and_hexes(snapshots):
    names = snapshots(FIRST_ROUND | {"orange": "A1 A2 B2 A3"}, SECOND_ROUND | {"orange": "B3 C3"})
    answer = ask(*names, "--from-start")
    assert (answer["legal"], problems(answer)) == (True, [("taken-mid-turn", "orange", 1)])
    assert "played on A3 so far" in answer["problems"][0]["message"]
    assert [turn["snapshot"] for turn in answer["turns"]] == [1, 1, 1, 2, 2, 2]


def test_a_snapshot_before_the_tile_that_ended_a_turn_is_revised(snapshots):
    names = snapshots(
        {"orange": "B7 A2"} | SECOND | THIRD, {"orange": "A3 B3 C3"}, {"orange": "D3", "blue": "Q1 Q2 R2"}
    )
    answer = ask(*names)
    assert answer["legal"] and ("taken-mid-turn", "orange", 2) in problems(answer)
    assert answer["turns"][0]["actions"][-1] == "tavern D3"


@pytest.mark.parametrize("houses", ["Q1 Q2", "Q1 Q2 R2 P1"], ids=["a short turn", "a fourth house"])
@pytest.mark.parametrize("later", [(), ({"orange": "D3 E3 F3"},)], ids=["last", "in the middle"])
def test_a_wrong_number_of_houses_within_a_round_is_illegal(snapshots, houses, later):
    answer = ask(*snapshots(FIRST_ROUND, SECOND_ROUND | {"blue": houses}, *later), "--from-start")
    assert (answer["legal"], problems(answer)[0]) == (False, ("no-legal-turn", "blue", 2))


@pytest.mark.parametrize("change", [{"black": "H9 I9"}, {"orange": "A3 B3 C3 D3"}], ids=["early", "late"])
def test_a_last_snapshot_that_may_be_early_or_late_accuses_nobody(snapshots, change):
    names = snapshots(FIRST_ROUND, SECOND_ROUND | change)
    answer = ask(*names, "--from-start")
    assert (answer["legal"], problems(answer)[0]) == (None, ("undecided", *change, 2))
    assert "--mid-turn" in answer["problems"][0]["message"]
    assert ask(*names, "--from-start", "--mid-turn")["legal"]


def test_a_first_snapshot_that_may_be_late_accuses_nobody(snapshots):
    names = snapshots(FIRST_ROUND | {"orange": "A1 A2 B2 A3"}, SECOND_ROUND | {"orange": "B3 C3"})
    answer = ask(*names, "--keep-going", "--output", "log.yaml")
    assert (answer["legal"], problems(answer)) == (None, [("undecided", "orange", 1)])
    assert totals(Path("log.yaml").read_text()) == totals(Path(names[1]).read_text())


@pytest.mark.parametrize("late", ["", "D3"], ids=["on time", "late"])
def test_a_misplaced_house_that_stays_is_blamed_on_its_player(snapshots, late):
    faulty = {"orange": f"A3 B3 C3 {late}", "blue": "Q1 Q2 R2", "black": "H9 I9 E14"}
    names = snapshots(FIRST_ROUND, faulty, {"orange": "E3 F3" if late else "D3 E3 F3"})
    answer = ask(*names, "--from-start", "--keep-going")
    assert [problem[:2] for problem in problems(answer) if problem[0] == "no-legal-turn"] == [
        ("no-legal-turn", "black")
    ]
    assert [turn["stands"] for turn in answer["turns"]] == [False] * 5 + [True, False]


def test_a_short_turn_before_a_late_snapshot_is_not_blamed_on_the_next_player(snapshots):
    """Alone, the first snapshot could also show a fourth house of orange, and black in the middle of a turn."""
    late = {"orange": "A1 A2 B2 A3", "black": "J10 I10"}
    answer = ask(*snapshots(FIRST_ROUND | late, SECOND_ROUND | {"orange": "B3 C3"}), "--from-start")
    assert problems(answer)[:2] == [("no-legal-turn", "black", 1), ("build-count", "black", 1)]


def test_a_fourth_house_is_blamed_on_its_own_turn_although_it_passed_as_a_late_snapshot(snapshots):
    names = snapshots(FIRST_ROUND | {"orange": "A1 A2 B2 A3"}, SECOND_ROUND | {"orange": "B1 C1 C2"})
    answer = ask(*names, "--from-start", "--keep-going")
    assert problems(answer) == [("no-legal-turn", "orange", 1), ("build-count", "orange", 1)]
    assert [turn["stands"] for turn in answer["turns"]] == [True] + [False] * 5


def test_a_fault_within_a_forgotten_round_is_blamed_on_its_player(snapshots):
    two_rounds = {"orange": "A1 A2 B2 A3 B3 C3", "blue": "T1 S1 R1 Q1 Q2 I18", "black": "J10 I10 H10 H9 I9 J9"}
    run = kbscore("reconstruct", *snapshots(two_rounds), "--from-start")
    assert run.status == 1 and "pieces of blue changed" in run.out and "\nI18 breaks a rule" in run.out


def test_the_one_house_that_is_out_of_place_is_blamed_and_drawn_where_it_stands(snapshots):
    head = SET_UP + "tiles: {orange: []}\n"
    names = snapshots({"orange": "A1"} | SECOND | THIRD, {"orange": "A3 B3 G14"}, head=head)
    out = kbscore("reconstruct", *names).out
    assert "the whole turn would be legal with G14 on A2" in out
    assert [line.split()[0] for line in out.splitlines() if "breaks a rule" in line] == ["G14"]
    assert ">1<" in out


def test_another_order_of_play_is_suggested(snapshots):
    answer = ask(*snapshots(FIRST, THIRD, SECOND), "--from-start")
    assert answer["legal"] is False
    assert "this order of play: orange, black, blue." in answer["problems"][-1]["message"]


def test_the_game_goes_on_after_a_gap_that_cannot_be_bridged(write, monkeypatch):
    monkeypatch.setattr(series, "MOST_STATES", 300)
    names = [ROUNDS / f"{number}.yaml" for number in (1, 9, 10, 11)]
    answer = ask(*names, "--from-start")
    assert (answer["legal"], problems(answer)[0]) == (None, ("undecided", None, 2))
    assert [turn["snapshot"] for turn in answer["turns"]] == [1, 1, 3, 3, 4, 4]
    assert (answer["score"]["winners"], answer["score"]["final"]) == (["blue"], True)
    run = kbscore("reconstruct", *names, "--from-start", "--keep-going", "--output", "log.yaml")
    assert "The log starts from the table of" in run.err
    log = read(Path("log.yaml").read_text())
    assert (log.settlements, len(log.turns)) == (read(example("rounds/9.yaml")).settlements, 4)
    assert totals(Path("log.yaml").read_text()) == [54, 60]


def test_a_fault_after_such_a_gap_is_still_found(write, monkeypatch):
    monkeypatch.setattr(series, "MOST_STATES", 3000)
    game = play(set_up(0, 2), 0)
    *_earlier, before, last = after_each_round(game)[:-1]
    vanished = last._replace(settlements=(last.settlements[0], before.settlements[1] & before.settlements[1] - 1))
    found = judged([after_each_round(game)[0], before, vanished]).found
    assert (found.legal, found.illegal[0].verdict.player, found.illegal[0].snapshot) == (False, 1, 3)
    assert found.after_gap == 2


@pytest.fixture
def untidy_folder(write):
    for number, name in zip((1, 2, 3, 5), "cadb", strict=True):
        write(example(f"rounds/{number}.yaml"), f"game/{name}.yaml")
    write(json.dumps({"title": "a.jpg", "people": {"players": 2}}), "game/a.jpg.json")
    write("Bring: [dice", "game/shopping.yaml")
    write(b"\xff\xd8\xff not a whole picture", "game/selfie.jpg")
    write(b"", "game/clip.mp4")
    return "game"


def test_a_folder_is_put_in_order_and_its_strays_are_named(untidy_folder):
    answer = ask(untidy_folder, "--from-start")
    assert (answer["legal"], len(answer["turns"])) == (True, 10)
    assert [Path(path).stem for path in answer["snapshots"]] == list("cadb")
    unfinished, *notes = answer["problems"]
    assert unfinished["rule"] == "game-unfinished", "the picture that was skipped may have shown the end"
    assert [note["rule"] for note in notes] == ["skipped-file"] * 3 + ["reordered"]
    skipped = [Path(note["message"].split()[0]).name for note in notes[:3]]
    assert skipped == ["a.jpg.json", "selfie.jpg", "shopping.yaml"]
    assert api.reconstruct(untidy_folder, from_start=True).snapshots == tuple(answer["snapshots"])


@pytest.mark.parametrize("text", ["players: [orange, blue", "board: {sections: [tavern]}\n", example("after.yaml")])
def test_a_game_file_with_a_mistake_or_another_board_is_no_stray(untidy_folder, write, text):
    write(text, "game/e.yaml")
    answer = ask(untidy_folder, "--from-start")
    assert answer["legal"] is None
    assert answer["snapshots"][answer["problems"][0]["snapshot"] - 1] == "game/e.yaml"


def test_a_stray_that_is_named_is_an_error(untidy_folder):
    assert ask("game/c.yaml", "game/selfie.jpg")["problems"][0]["rule"] == "unreadable"


def test_a_folder_of_strays_says_what_was_wrong_with_them(write):
    write(b"\xff\xd8\xff not a whole picture", "game/selfie.jpg")
    assert "selfie.jpg was skipped. The picture is damaged" in kbscore("reconstruct", "game", "--from-start").err


def test_the_tables_of_a_folder_are_ordered_even_if_some_differ_only_by_a_move(write):
    game = play(set_up(0, 2), 0, care=1)
    tables = [position_of(game.until(0)), *(table for turn in tables_in_turns(game) for table in turn)]
    assert any(
        one.settlements != other.settlements and _houses(one) == _houses(other) for one, other in pairwise(tables)
    )
    for name, table in zip(Random(1).sample(range(100), len(tables)), tables, strict=False):
        write(write_game(table, json_format=False), f"game/{name}.yaml")
    assert ask("game", "--from-start")["legal"]


def _houses(table):
    return sum(own.bit_count() for own in table.settlements)


def test_a_house_that_only_one_snapshot_shows_is_no_mistake_if_a_tile_moved_it_on():
    game = play(set_up(595, 3, Options("each")), 595, care=1)
    chance, tables = Random(0), [table for turn in tables_in_turns(game) for table in turn]
    kept = [table for table in tables[:-1] if chance.random() < 0.2] + tables[-1:]
    covered = [hexes.union(table.settlements) for table in kept]
    assert any(now & ~before & ~after for before, now, after in zip(covered, covered[1:], covered[2:], strict=False))
    assert judged(kept).found.legal


def test_a_misplaced_house_is_blamed_before_a_mistake_that_needs_late_snapshots_too():
    """A short turn of orange would explain these tables as well, if two of them had been taken during a turn."""
    tables = after_each_round(play(set_up(8), 8))[:5]
    spoilt = [table.cleared(hex_set("M4")).with_piece((1, HOUSE), hex_set("R5")) for table in tables[3:]]
    [illegal] = judged([*tables[:3], *spoilt]).found.illegal
    assert (illegal.verdict.player, illegal.disputed) == (1, hex_set("R5"))
