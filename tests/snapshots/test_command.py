"""`kbscore reconstruct` and `kbscore.reconstruct`, on game files."""

import json
import pickle
from pathlib import Path

import jsonschema
import pytest

import kbscore as api
from kbscore._core.board.hexes import turned_round
from kbscore._core.board.pieces import HOUSE
from kbscore._core.setup.assemble import from_sections
from kbscore._files.write.document import write_game
from kbscore._snapshots.load import Source
from kbscore._snapshots.series import Request, judge_series
from tests.support import EXAMPLES, ROOT, example, hex_set, kbscore, read, totals

SET_UP = """\
board: {sections: [tavern, paddock, oasis, farm]}
cards: [fishermen, knights, merchants]
players: [orange, blue, black]
"""
FIRST = {"orange": "A1 A2 B2"}
SECOND = {"blue": "T1 S1 R1"}
THIRD = {"black": "J10 I10 H10"}
"""Legal first turns: on flowers, desert and grass."""
ROUNDS = EXAMPLES / "rounds"


@pytest.fixture
def snapshots(write):
    """Writes a file for each table, and returns their names. A table lists only the hexes that change."""

    def snapshots(*tables, head=SET_UP):
        houses, names = {}, []
        for number, table in enumerate(tables, 1):
            for player, new in table.items():
                houses[player] = houses.get(player, set()) ^ set(new.split())
            listed = json.dumps({player: sorted(own) for player, own in houses.items()})
            names.append(write(f"{head}settlements: {listed}\n", f"{number}.yaml"))
        return names

    return snapshots


def ask(*words):
    run = kbscore("reconstruct", *words, "--format", "json")
    schema = json.loads((ROOT / "schemas/output.schema.json").read_text(encoding="utf-8"))
    jsonschema.validate(run.json, {"$ref": "#/$defs/reconstruct", "$defs": schema["$defs"]})
    assert run.status == {True: 0, False: 1, None: 2}[run.json["legal"]]
    return run.json


def problems(answer):
    return [(problem["rule"], problem["player"], problem["snapshot"]) for problem in answer["problems"]]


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
    assert "G18 incumple una regla" in spanish and ">D<" in spanish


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
    assert ask(ROUNDS / "3.yaml", write(write_game(turned, json_format=False))) == upright
    assert upright["legal"]


def test_a_repeated_snapshot_is_skipped():
    answer = ask(ROUNDS / "1.yaml", ROUNDS / "1.yaml", ROUNDS / "2.yaml", "--from-start")
    assert (answer["legal"], len(answer["turns"])) == (True, 4)
    assert problems(answer) == [("repeated-snapshot", None, 2)]


def test_a_missing_snapshot_accuses_nobody():
    answer = ask(ROUNDS / "1.yaml", ROUNDS / "3.yaml", "--from-start")
    assert (answer["legal"], len(answer["turns"]), problems(answer)) == (None, 2, [("undecided", None, 2)])
    assert "probably missing" in answer["problems"][0]["message"]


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
    assert problems(answer) == [("no-legal-turn", "blue", 1), ("turn-order", "black", 1)]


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
