import json
import pickle
from random import Random

import pytest

import kbscore
from tests.support import EXAMPLES, POSITION, SET_UP, SMALL_GAME


def test_the_public_names():
    assert [name for name in dir(kbscore) if not name.startswith("_")] == sorted(kbscore.__all__)
    assert {name for name in vars(kbscore.Game) if not name.startswith("_")} == {
        *("players", "cards", "settlements", "tiles", "player", "terrain", "builds_owed", "over", "problems"),
        *("start_turn", "moves", "play", "score", "save"),
        *("tasks", "pieces", "nomads", "unfinished"),
        *("board", "turns", "at", "supply", "next_player", "totals", "dumps"),
        *("key", "may_end", "whole_turns"),
    }


def test_load_and_score():
    score = kbscore.load(EXAMPLES / "game.yaml").score()
    assert (score.final, score.winners) == (True, ("white",))
    assert [(player.total, sum(award.gold for award in player.awards)) for player in score.players] == [
        (n, n) for n in (51, 61, 47, 64)
    ]


def test_playing_leaves_the_earlier_game_as_it_was():
    before = kbscore.loads(SMALL_GAME).start_turn("grass")
    after = before.play(["K16"])
    assert before.moves() == ["K16", "L17", "M17", "farm K16", "farm L17", "farm M17"]
    assert (after.player, after.terrain, after.builds_owed, after.tiles["blue"]) == ("blue", "grass", 2, ("farm",))
    assert set(after.settlements["blue"]) - set(before.settlements["blue"]) == {"K16"}
    assert [problem.rule for problem in after.problems] == ["game-unfinished"]


def test_an_illegal_action_raises_with_its_problem():
    with pytest.raises(kbscore.RuleError, match=r"\[must-be-adjacent\]") as raised:
        kbscore.loads(SMALL_GAME).start_turn("grass").play("K17")
    (problem,) = pickle.loads(pickle.dumps(raised.value)).problems
    assert (problem.turn, problem.action, problem.legal_hexes) == (2, 1, ("K16", "L17", "M17"))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: kbscore.load("missing.yaml"), kbscore.InputError),
        (lambda: kbscore.load(EXAMPLES / "illegal.yaml"), kbscore.RuleError),
        (lambda: kbscore.loads(SET_UP).play("A1"), kbscore.InputError),
        (lambda: kbscore.loads(SET_UP).start_turn("grass").play("Z1"), kbscore.InputError),
        (lambda: kbscore.loads(SET_UP).start_turn("grass").start_turn("grass"), kbscore.RuleError),
        (lambda: kbscore.loads(POSITION).start_turn("grass"), kbscore.InputError),
        (lambda: kbscore.loads(SET_UP.replace("cards", "#")).score(), kbscore.InputError),
    ],
)
def test_errors(call, error):
    with pytest.raises(error):
        call()


def test_a_bot_plays_a_whole_game_and_saves_it(tmp_path):
    game, chance = kbscore.loads("# ours\n" + SET_UP + "meta: {round: 3, code: '3'}\n"), Random(1)
    while not game.over:
        game = game.start_turn(chance.choice(["grass", "canyon", "desert", "flowers", "forest"]))
        while game.builds_owed:
            game = game.play(chance.choice(game.moves()))
    for name in ("game.yaml", "game.json"):
        game.save(tmp_path / name)
        assert kbscore.load(tmp_path / name).score() == game.score()
    assert (tmp_path / "game.yaml").read_text().startswith("# ours\nformat: 1\n")
    assert json.loads((tmp_path / "game.json").read_text())["meta"] == {"round": 3, "code": "3"}


def test_a_file_is_saved_in_the_form_that_it_came_in(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(f"# ours\n{SET_UP}".replace("\n", "\r\n").encode())
    kbscore.load(path).start_turn("grass").save(path)
    assert path.read_bytes().startswith(b"# ours\r\nformat: 1\r\n")
