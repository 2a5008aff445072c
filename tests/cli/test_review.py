"""`kbscore review`, and `moves --best`."""

import json
import re

import jsonschema
import pytest

from kbscore._core.review.review import Review
from kbscore._core.review.turns import review_last_turn
from kbscore._core.validation.assessment import assess
from kbscore._language.sentences.review import about_the_last_turns
from tests.support import EXAMPLES, POSITION, ROOT, SET_UP, SMALL_GAME, example, kbscore, read

OPENING = SET_UP + "turns:\n  - orange flowers A6 A5 B5\n  - blue grass K16 K17 L17\n"
SCHEMA = json.loads((ROOT / "schemas/output.schema.json").read_text(encoding="utf-8"))


def review(write, text, *words):
    return kbscore("review", write(text), *words)


def test_json_sets_each_turn_beside_the_best(write):
    report = review(write, OPENING, "--format", "json").json
    jsonschema.validate(report, SCHEMA | {"anyOf": [{"$ref": "#/$defs/review"}]})
    first = report["turns"][0]
    assert list(first) == ["turn", "player", "terrain", "gained", "best"]
    assert (first["turn"], first["player"], first["terrain"], first["best"]["proven"]) == (1, "orange", "flowers", True)
    missed = [turn["best"]["gained"] - turn["gained"] for turn in report["turns"]]
    assert report["players"] == [{"name": "orange", "missed": missed[0]}, {"name": "blue", "missed": missed[1]}]
    assert min(missed) > 0


def test_the_best_turn_passes_check_and_gains_what_it_says(write):
    best = review(write, OPENING, "--format", "json").json["turns"][0]["best"]
    assert kbscore("check", write(SET_UP), "--player", "orange", "--terrain", "flowers", *best["actions"]).status == 0
    played = write(SET_UP + f"turns: [orange flowers {' '.join(best['actions'])}]")
    assert kbscore("score", played, "--format", "json").json["files"][0]["players"][0]["total"] == best["gained"]


def test_the_text_starts_with_the_missed_gold_and_says_that_it_does_not_look_ahead(write):
    text = " ".join(review(write, OPENING).out.split())
    assert text.startswith("Player Missed gold")
    assert "does not look ahead" in text
    assert "Turn 1: orange, with the flowers card" in text


def test_a_last_turn_that_would_have_changed_the_winner():
    game = read(example("game.yaml"))
    last_round = Review(assess(game), [review_last_turn(game.until(number)) for number in range(45, 49)])
    orange, blue, _black, white = about_the_last_turns(last_round)
    assert "would have changed neither the winner nor" in orange
    assert blue.startswith("blue, turn 46: With 3 more gold, the winners would have been blue and white.")
    assert white == "white, turn 48: No turn gains more."


def test_an_unknown_card_is_taken_to_be_the_one_that_fits(write):
    report = review(write, SET_UP + "turns: [{terrain: '?', actions: A6 A5 B5}]", "--format", "json").json
    assert report["turns"][0]["terrain"] == "flowers"


@pytest.mark.parametrize(("last_turn", "status"), [("orange desert A1 A2 A3", 1), ("orange flowers B7", 0)])
def test_the_turns_before_an_illegal_or_unfinished_one_are_reviewed(write, last_turn, status):
    run = review(write, OPENING + f"  - {last_turn}\n", "--format", "json")
    assert (run.status, len(run.json["turns"])) == (status, 2)


def test_a_turn_that_was_let_stand_is_never_better_than_the_best(write):
    text = SET_UP + "turns: [{terrain: flowers, actions: A6 A5 B5 B6 B7, stands: true}]"
    (turn,) = review(write, text, "--format", "json").json["turns"]
    assert turn["best"]["gained"] >= turn["gained"]


def test_a_replay_says_that_a_turn_is_illegal_or_was_let_stand(write):
    stood = OPENING + "  - {terrain: flowers, actions: B7, stands: true}\n  - blue desert A1 A2 A3\n"
    page = review(write, stood, "--format", "html").out
    assert "<p>Turn 4 breaks a rule, so the review ends before it and names no winner.</p>" in page
    assert "with the flowers card (a fault was let stand)" in page


def test_workers_give_the_same_review(monkeypatch):
    def with_cores(count):
        monkeypatch.setattr("kbscore._cli.commands.review.available_cores", lambda: count)
        return kbscore("review", EXAMPLES / "illegal.yaml", "--format", "html").out

    assert with_cores(2) == with_cores(1)


def test_a_position_has_nothing_to_review(write):
    run = review(write, POSITION)
    assert (run.status, run.out) == (2, "")
    assert "no turns to review" in run.err


def test_a_replay_is_one_small_file_in_which_names_stay_text(write, tmp_path):
    name = "</script><b>$x"
    text = OPENING.replace("[orange, blue]", json.dumps([name, "blue"])).replace("- orange ", "- ")
    assert review(write, text + f"title: {json.dumps(name)}\n", "--output", "game.html").status == 0
    page = (tmp_path / "game.html").read_text()
    assert len(page) < 1_000_000
    assert name not in page
    assert not re.search(r'(src|href)="(?!#)[a-z]+:', page)


def test_moves_best_answers_for_the_turn_in_hand(write):
    words = ("--player", "blue", "--terrain", "grass", "--best", "--format", "json")
    whole = kbscore("moves", write(SMALL_GAME), *words).json["best"]
    assert whole["proven"]
    assert kbscore("check", "game.yaml", *words[:4], *whole["actions"]).status == 0
    rest = kbscore("moves", "game.yaml", *words, whole["actions"][0]).json["best"]
    assert len(rest["actions"]) == len(whole["actions"]) - 1


def test_moves_has_no_best_turn_unless_it_is_asked_for():
    words = ("moves", EXAMPLES / "dispute.yaml", "--player", "orange", "--terrain", "grass", "--format", "json")
    assert "best" not in kbscore(*words).json
