"""`check` and `moves`."""

import pytest

from tests.support import EXAMPLES, POSITION, ROOT, SET_UP, SMALL_GAME, kbscore

BLUE = ("--player", "blue", "--terrain", "grass")
UNFINISHED = POSITION + "turns: [{player: blue, terrain: grass, actions: K16}]\n"


def test_a_whole_turn_is_legal(write):
    run = kbscore("check", write(SMALL_GAME), *BLUE, "K16", "K17", "L17", "farm", "M17")
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith(
        "Turn of blue, with the grass card.\nLegal.\n  1. K16 is free grass. It touches L15 and L16."
    )


def test_a_verdict_gives_its_reason_and_draws_the_hexes(write):
    run = kbscore("check", write(SMALL_GAME), *BLUE, "K17")
    assert run.status == 1
    assert run.out.splitlines()[1] == (
        "Illegal: blue must build next to a blue settlement when possible. "
        "K16, L17 and M17 are free grass and touch one. [must-be-adjacent]"
    )
    assert "\n17  D   C  >G< (G) (G)  T   F\n" in run.out


def test_turn_and_action_numbers_continue_from_the_file(write):
    run = kbscore("check", write(UNFINISHED), "K17", "A1", "--format", "json")
    (problem,) = run.json["problems"]
    assert (run.json["legal"], run.json["player"], run.json["terrain"]) == (False, "blue", "grass")
    assert [problem[key] for key in ("rule", "line", "turn", "action")] == ["wrong-terrain", None, 1, 3]


@pytest.mark.parametrize(
    ("text", "options", "status", "player"),
    [
        (UNFINISHED, (), 0, "blue"),
        (UNFINISHED, ("--player", "BLUE"), 0, "blue"),
        (UNFINISHED, BLUE, 0, "blue"),
        (UNFINISHED, ("--player", "blue", "--terrain", "forest"), 2, None),
        (UNFINISHED, ("--terrain", "forest"), 1, "orange"),
        (UNFINISHED, ("--placed", "K16"), 2, None),
        (SMALL_GAME, ("--terrain", "grass"), 0, "blue"),
        (SMALL_GAME, ("--player", "blue"), 2, None),
        (POSITION, ("--terrain", "grass"), 2, None),
        (POSITION, (), 2, None),
        (POSITION, ("--player", "green", "--terrain", "grass"), 2, None),
        (SET_UP, ("--terrain", "grass"), 0, "orange"),
        (SET_UP, BLUE, 1, "blue"),
    ],
)
def test_whose_turn_is_judged(write, text, options, status, player):
    run = kbscore("moves", write(text), *options, "--format", "json")
    assert (run.status, run.json["player"], run.err) == (status, player, "")


def test_an_illegal_file_gets_no_ruling(write):
    run = kbscore("check", write(SMALL_GAME.replace("B7]", "A1]")), *BLUE, "K16", "--format", "json")
    assert (run.status, run.json["legal"], run.json["problems"][0]["line"]) == (1, None, 13)


@pytest.mark.parametrize(
    ("tiles", "rules"),
    [
        ((), ["tiles-assumed"]),
        (("--tiles", "granja"), []),
        (("--tiles", "barn", "--tiles", "farm"), ["impossible-tile"]),
        (("--tiles", "none"), ["tile-not-held"]),
        (("--tiles", "farm,barn"), ["impossible-tile"]),
    ],
)
def test_the_tiles_option_overrides_the_file(write, tiles, rules):
    run = kbscore("check", write(POSITION), *BLUE, *tiles, "farm", "K16", "--format", "json")
    assert [problem["rule"] for problem in run.json["problems"]] == rules


def test_placed_judges_pieces_that_are_already_in_the_file(write):
    name = write(POSITION.replace("L16]", "L16, K17]").replace("cards", "#"))
    forgetful = kbscore("check", name, *BLUE, "K17")
    assert "[hex-occupied]" in forgetful.out and "add --placed" in forgetful.err
    assert "[must-be-adjacent]" in kbscore("check", name, *BLUE, "--placed", "K17").out


def test_moves_lists_builds_and_then_tiles(write):
    moves = kbscore("moves", write(SMALL_GAME), *BLUE, "--format", "json").json
    assert (moves["builds_owed"], moves["redraw"]) == (3, False)
    assert moves["actions"] == [{"tile": tile, "from": None, "to": ["K16", "L17", "M17"]} for tile in (None, "farm")]
    assert "  build: K16 L17 M17\n  farm:  K16 L17 M17\n" in kbscore("moves", "game.yaml", *BLUE).out


def test_an_impossible_tile_in_the_arguments_is_not_blamed_on_the_file(write):
    assert kbscore("check", write(POSITION), *BLUE, "--tiles", "oasis", "K16").err.startswith("--tiles: error: ")


@pytest.mark.parametrize(
    ("words", "hinted"),
    [
        ("check illegal.yaml --turn 18 A19", True),
        ("check game.yaml --turn 18 --player blue A20", True),
        ("moves game.yaml --turn 18", True),
        ("check game.yaml --turn 18 --terrain grass A1", False),
        ("moves game.yaml --turn 18 --terrain grass", False),
        ("check illegal.yaml --turn 19 --terrain grass A1", False),
    ],
)
def test_a_question_about_the_turn_itself_points_to_the_turn_before(words, hinted):
    command, name, *rest = words.split()
    run = kbscore(command, EXAMPLES / name, *rest)
    assert ("--turn 17 --player blue --terrain desert" in run.err, "starts after" in run.err) == (hinted, hinted)


def test_moves_with_gold_lists_the_gains_first_and_counts_the_other_tile_moves():
    call = ("moves", EXAMPLES / "game.yaml", "--turn", "32", "--terrain", "grass", "--gold")
    harbor = [entry for entry in kbscore(*call, "--format", "json").json["actions"] if entry["tile"] == "harbor"]
    without_gain = sum(gain <= 0 for entry in harbor for gain in entry["gold"].values())
    *listed, folded = kbscore(*call).out.split("\n\n")[0].splitlines()[2:]
    gains = [int(line.split()[0]) for line in listed]
    assert gains == sorted(gains, reverse=True) and gains[0] > 0
    assert folded == f"{without_gain} moves with harbor gain nothing, and are not listed."


def test_an_unknown_card_is_never_called_the_question_mark_card(write):
    name = write(SMALL_GAME)
    for words in (["check", name, "--terrain", "?", "A1"], ["check", name, "--terrain", "?", "K16"]):
        assert "? card" not in kbscore(*words).out
    assert kbscore("play", name, "blue", "?", "K16").out.startswith("Turn 2, blue, ?: K16")


FIXTURES = ROOT / "tests/fixtures"


def test_a_placed_turn_on_a_final_table_came_before_the_end():
    words = ("check", FIXTURES / "final-table.yaml", "--player", "orange", "--terrain", "grass")
    assert kbscore(*words, "--placed", "H9", "H10", "B10").status == 0
    assert "[game-over]" in kbscore(*words, "C11").out


@pytest.mark.parametrize("name", ["Norte (azul)", "Norte", "norte", "azul", "blue"])
def test_a_player_is_named_with_or_without_the_colour_or_by_it(name):
    run = kbscore("check", FIXTURES / "named.yaml", "--player", name, "--terrain", "grass", "K17", "--format", "json")
    assert run.json["player"] == "Norte (azul)"


@pytest.mark.parametrize("name", ["Norte (azul)", "Norte", "azul"])
def test_play_takes_the_same_names(write, name):
    run = kbscore("play", write((FIXTURES / "named.yaml").read_text()), name, "grass", "K16")
    assert run.out.startswith("Turn 1, Norte (azul), grass: K16")


@pytest.mark.parametrize(("name", "player"), [("green", "North"), ("verde", "North"), ("blue", None), ("South", None)])
def test_only_a_stated_colour_and_a_name_that_is_not_shared_name_a_player(write, name, player):
    text = SET_UP.replace("orange, blue", "North, South (white), South (black)") + "colours: {North: green}\n"
    run = kbscore("moves", write(text), "--player", name, "--terrain", "grass", "--format", "json")
    assert run.json["player"] == player


def test_a_game_that_was_stopped_during_a_round_gets_a_note(write):
    text = (FIXTURES / "stopped-uneven.yaml").read_text()
    run = kbscore("score", write(text))
    assert (run.status, "game.yaml:5: note:" in run.err, "one turn fewer for blue" in run.err) == (0, True, True)
    assert "[unequal-turns]" in kbscore("standings", "game.yaml").err
    assert "unequal-turns" not in kbscore("score", write(text.replace("A6]", "A6, blue grass K16 K17 L17]"))).err
