"""The key `reconstructed`: gold and doubts come from the table after those turns, and never from the turns."""

import csv
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import kbscore as api
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.readings import open_doubts
from kbscore._core.game.record import Doubt
from kbscore._core.validation.assessment import assess
from kbscore._editor.draft import read_draft, write_draft
from kbscore._editor.storage.backends import Device
from kbscore._files.write.document import write_game
from tests.editor.support import ask
from tests.support import diagram, example, faults, hex_set, kbscore, read

NOMADS = example("expansions/nomads.yaml")
"""It has 24 turns. Families pays 4, 6 and 4 of the totals 29, 33 and 26."""
UNKNOWN = NOMADS + "reconstructed: 24\n"
KNOWN = UNKNOWN + "earned: {orange: 10, blue: {families: 2}, black: 0}\n"
SCHEMA = Draft202012Validator(kbscore("schema", "output").json)

SMALL = """\
board:
  sections: [tavern, paddock, oasis, farm]
cards: [families, knights, merchants]
players: [orange, blue]
turns:
  - orange flowers B5 A5 A6
  - blue grass L16 L17 K17
reconstructed: 2
earned: {orange: 1}
doubts:
  A6: [orange, empty]
  K17: [blue, empty]
"""
"""Knights pays each player 4."""


def scored(path, *options):
    document = kbscore("score", path, "--format", "json", *options).json
    SCHEMA.validate(document)
    return document["files"][0]


def totals(entry):
    return [player["total"] for player in entry["players"]]


def rules(entry):
    return [problem["rule"] for problem in entry["problems"]]


def test_the_gold_is_what_earned_says(write):
    entry = scored(write(KNOWN))
    assert (totals(entry), entry["winners"], rules(entry)) == ([35, 29, 22], ["orange"], [])
    assert totals(scored(write(UNKNOWN + "earned: {}\n"))) == [25, 27, 22]


@pytest.mark.parametrize("turn", [0, 9, 23])
def test_later_turns_pay_as_usual(write, turn):
    so_far = api.loads(NOMADS).at(turn).score().players
    earned = {player.name: player.cards["families"] for player in so_far}
    assert totals(scored(write(f"{NOMADS}reconstructed: {turn}\nearned: {earned}\n"))) == [29, 33, 26]


def test_without_earned_there_is_no_total_rank_or_winner(write):
    entry = scored(write(UNKNOWN))
    assert (entry["winners"], rules(entry), entry["problems"][0]["line"]) == ([], ["gold-unknown"], UNKNOWN.count("\n"))
    assert "That goes under `earned`, with a figure for every player" in entry["problems"][0]["message"]
    orange = entry["players"][0]
    assert orange["cards"] == {"families": None, "citizens": 10, "farmers": 15}
    assert (totals(entry), orange["rank"]) == ([None] * 3, None)
    assert (kbscore("validate", "game.yaml").status, kbscore("validate", "game.yaml", "--strict").status) == (0, 1)


def test_no_sheet_shows_an_incomplete_total(write):
    write(UNKNOWN)
    text = " ".join(kbscore("score", "game.yaml", "--explain").out.split())
    assert "Families ? ? ?" in text and "Total ? ? ? No winner can be named yet" in text
    assert "orange: ? gold Families: ? Citizens: 10" in text
    markdown = kbscore("score", "game.yaml", "--explain", "--format", "markdown").out
    assert markdown.count("**?**") == 3 and "blue: ? gold" in markdown and "No winner" in markdown
    row = next(csv.DictReader(kbscore("score", "game.yaml", "--format", "csv").out.splitlines()))
    assert [row[key] for key in ("families", "farmers", "total", "rank")] == ["", "15", "", ""]
    shown = kbscore("show", "game.yaml", "--output", "game.svg")
    picture = Path("game.svg").read_text()
    assert picture.count(">?<") == 6 and "No winner" in picture and "[gold-unknown]" in shown.err
    assert "Families, orange: ?" in kbscore("show", "game.yaml", "--card", "families").out
    assert "Todavía no se puede decir quién gana" in kbscore("score", "game.yaml", "--lang", "es").out


def test_treasure_is_unknown_only_if_a_reconstructed_turn_took_one(write):
    keys = {"cards": ["knights", "miners", "lords"], "nomads": {"A1": "treasure"}, "reconstructed": 1}
    far, near = (diagram("N", turns=[f"orange flowers {builds}"], **keys) for builds in ("C1 D1 E1", "B1 C1 D1"))
    assert None not in assess(far).totals
    entry = scored(write(write_game(near, json_format=False)))
    assert (totals(entry), entry["players"][0]["extras"]) == ([None, None], {"treasure": None})
    assert rules(entry) == ["game-unfinished", "gold-unknown"]
    assert "Treasure ? ?" in " ".join(kbscore("score", "game.yaml").out.split())
    assert next(csv.DictReader(kbscore("score", "game.yaml", "--format", "csv").out.splitlines()))["extras"] == ""


def test_a_base_game_needs_no_earned(write):
    entry = scored(write(example("game.yaml") + "reconstructed: 48\n"))
    assert (totals(entry), rules(entry)) == ([51, 61, 47, 64], [])


def test_a_result_is_checked_only_where_the_gold_is_known(write):
    assert rules(scored(write(UNKNOWN + "result: {orange: 29, blue: {families: 6, farmers: 18}}"))) == ["gold-unknown"]
    assert rules(scored(write(UNKNOWN + "result: {blue: {farmers: 17}}")))[0] == "result-mismatch"
    assert rules(scored(write(KNOWN + "result: {orange: 29}"))) == ["result-mismatch"]


def test_the_standings_leave_the_game_out_and_say_why(write):
    write(UNKNOWN, "games/a.yaml"), write(KNOWN, "games/b.yaml")
    run = kbscore("standings", "games")
    assert "1 game counted, 1 left out." in run.out
    assert "a.yaml" in run.err and "left out: This game was worked out from snapshots" in run.err
    (evening,) = ask("list_games", backend=Device({"a.yaml": UNKNOWN}))["evenings"]
    assert evening["standings"] == []
    assert evening["games"][0]["outcome"] == "Not counted: some gold is unknown. Enter it under Score."


def test_the_gold_is_unknown_before_the_last_reconstructed_turn(write):
    write(KNOWN)
    assert totals(scored("game.yaml", "--turn", 23)) == [None] * 3
    turns = kbscore("timeline", "game.yaml", "--format", "json").json["turns"]
    assert [list(turn["totals"].values()) for turn in turns] == [[None] * 3] * 23 + [[35, 29, 22]]
    run = kbscore("timeline", "game.yaml")
    assert run.out.count("?") == 23 * 3 and "The totals before turn 24 are unknown" in run.err
    kbscore("timeline", "game.yaml", "--output", "known.svg")
    run = kbscore("timeline", write(UNKNOWN), "--output", "unknown.svg")
    assert ">35<" in Path("known.svg").read_text() and not Path("unknown.svg").exists() and "gold-unknown" in run.err


def test_the_api():
    game = api.loads(UNKNOWN)
    score = game.score()
    assert (score.winners, score.players[1].total, score.players[1].rank) == ((), None, None)
    with pytest.raises(api.InputError, match="gold-unknown"):
        game.totals()
    assert api.loads(KNOWN).totals() == {"orange": 35, "blue": 29, "black": 22}
    with pytest.raises(api.InputError, match="gold-unknown"):
        api.loads(KNOWN).at(23).totals()


def test_the_page_shows_no_total_and_offers_the_fields():
    view = ask("view", UNKNOWN, extras=["chart"])
    assert [(figure["gold"], figure["rank"]) for figure in view["sheet"]["rows"][0]["figures"]] == [(None, None)] * 3
    assert view["notices"][0]["text"].endswith("Enter a figure for every player, even 0, at the bottom of Score.")
    assert view["chart"] is None


@pytest.mark.parametrize("text", [SMALL, NOMADS + "reconstructed: 0\n"])
def test_a_file_and_a_draft_read_back_the_same(text):
    game = read(text)
    assert read(write_game(game, json_format=False)) == read(write_game(game, json_format=True)) == game
    assert read_draft(write_draft(game)) == game


def test_the_number_cannot_be_more_than_the_turns():
    ((line, rule, message),) = faults(SMALL.replace("reconstructed: 2", "reconstructed: 3"))
    assert (line, rule) == (8, "schema") and message.startswith("This file has 2 turns. `reconstructed` cannot be more")
    assert faults(SMALL.replace("reconstructed: 2", "reconstructed: -1"))[0][:2] == (8, "schema")


def gist(game):
    return len(game.turns), game.reconstructed, game.earned, set(game.doubts)


def test_undoing_a_reconstructed_action_makes_the_gold_unknown(write):
    write(SMALL)
    kbscore("play", "game.yaml", "orange canyon B6")
    kbscore("play", "game.yaml", "--undo")
    assert Path("game.yaml").read_text() == SMALL
    assert "`earned` was removed" in kbscore("play", "game.yaml", "--undo").err
    assert gist(read(Path("game.yaml").read_text())) == (2, 2, None, {hex_set("A6")})
    kbscore("play", "game.yaml", "--undo"), kbscore("play", "game.yaml", "--undo")
    assert gist(read(Path("game.yaml").read_text())) == (1, 1, None, {hex_set("A6")})
    assert totals(scored("game.yaml")) == [None, None]


def test_finishing_a_reconstructed_turn_makes_the_gold_unknown(write):
    write(SMALL.replace(" L17 K17", " L17").replace("  K17: [blue, empty]\n", ""))
    assert "`earned` was removed" in kbscore("play", "game.yaml", "K17").err
    assert gist(read(Path("game.yaml").read_text())) == (2, 2, None, {hex_set("A6")})


def test_an_earlier_point_is_saved_as_a_game_of_its_own():
    game = read(SMALL)
    saved = [
        read(api.loads(SMALL).at(1).dumps()),
        read(write_game(game.until(1), json_format=False)),
        read_draft(write_draft(game.until(1))),
        read_draft(write_draft(game.with_turns(game.turns[:1]))),
    ]
    assert list(map(gist, saved)) == [(1, 1, None, {hex_set("A6")})] * 4


def test_only_a_later_turn_answers_a_doubt():
    game = read(SMALL + "  B6: [empty, blue]\n")
    assert game.doubts[hex_set("A6")] == Doubt(((0, HOUSE), None))
    assert set(open_doubts(game)) == set(map(hex_set, ("A6", "B6", "K17")))
    later = api.loads(SMALL + "  B6: [empty, blue]\n").start_turn("canyon").play("B6")
    assert set(open_doubts(read(later.dumps()))) == set(map(hex_set, ("A6", "K17")))


@pytest.mark.parametrize(("lead", "decisive"), [(1, hex_set("B5")), (3, 0)])
def test_the_doubts_are_judged_as_those_of_the_bare_position(lead, decisive):
    """Without B5, orange has 2 gold less. K17 is in blue's best row, so it can only widen the lead."""
    set_up, turns = SMALL.split("reconstructed")[0].split("turns:")
    rest = f"earned: {{orange: {lead}, blue: 0}}\ndoubts: {{B5: [orange, empty], K17: [blue, empty]}}\n"
    log = assess(read(f"{set_up}turns:{turns}reconstructed: 2\n{rest}"))
    bare = assess(read(f"{set_up}settlements: {{orange: B5 A5 A6, blue: L16 L17 K17}}\n{rest}"))
    assert log.decisive == bare.decisive and log.decisive & hex_set("B5") == decisive
    assert repr(log.doubts) == repr(bare.doubts)


def test_doubts_are_not_called_harmless_while_the_gold_is_unknown():
    assert assess(read(SMALL.replace("earned: {orange: 1}\n", ""))).decisive is None


def test_the_page_accepts_only_the_answer_that_was_counted():
    doubts = ask("view", SMALL)["doubts"]
    assert doubts["hexes"] == ["A6", "K17"]
    assert doubts["counted_colour"] == {"A6": "orange", "K17": "blue"}[doubts["first"]]
    answered = read_draft(ask("put", SMALL, hex="K17", placeable="house", colour="blue")["draft"])
    assert answered == read(SMALL.replace("  K17: [blue, empty]\n", ""))
    for answer in ({"placeable": "house", "colour": "orange"}, {"placeable": None}):
        _status, refusal = ask("put", SMALL, hex="K17", **answer)
        assert refusal.startswith("The turns were worked out with K17 counted as a blue house.")


def test_taking_back_a_reconstructed_action_on_the_page_makes_the_gold_unknown():
    answer = ask("record", SMALL, cursor={}, gesture={"kind": "back"})
    assert gist(read_draft(answer["draft"])) == (2, 2, None, {hex_set("A6")})
    assert answer["remark"].startswith("The gold counted by hand no longer applies")


def test_a_ruling_does_not_check_a_result_against_unknown_totals(write):
    text = SMALL.replace("earned: {orange: 1}", "result: {orange: 5}")
    assert kbscore("check", write(text), "orange canyon B6").status == 0
