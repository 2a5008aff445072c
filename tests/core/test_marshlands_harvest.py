"""Marshlands and Harvest are scored with reasons, are never refereed, and leave older files as they were."""

import json

import pytest

import kbscore as api
from kbscore._core.game.record import TurnRecord
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.play.replay import Replay
from kbscore._core.validation.assessment import assess
from tests.editor.support import ask
from tests.support import EXAMPLES, POSITION, SET_UP, SMALL_GAME, diagram, faults, gold, kbscore, read

MARSH = """\
board: {sections: [temple, canoe, water mill, farm]}
cards: [scouts, messengers, mayors]
scouts: forest
players: [orange, blue]
settlements: {orange: B2 B4 C2 D3, blue: N9 O8 O7 P7}
earned: {orange: {mayors: 4}}
"""
REFUSAL = "Turns on the sections of Marshlands and Harvest are not refereed"


def rules_of(game):
    return [finding.rule for finding in assess(game).findings]


@pytest.mark.parametrize(
    ("card", "picture", "expected"),
    [
        ("captains", "1 1 1\n 1 1 . 2", [3, 0]),
        ("chainers", "1 1 1 1 . 2 2", [2, 0]),
        ("geologists", "M 1 1 M M 1 M 2", [6, 0]),
        ("geologists", "M 1 M\n M M", [0, 0]),
        ("homesteaders", "1 1 . . . . . . . . 1 1 2", [2, 1]),
        ("messengers", "1 1 1 . 1 1 1 1 . 2\n 1 1", [8, 2]),
        ("messengers", ". 1 1\n 1 . 1\n. 1 1", [8, 0]),
        ("noblewomen", "1 K 1 P . 2 S 1\n 2 . . . . . . . . 2 L", [10, 10]),
        ("palaces", "1 P 2 . 2 P 2 . . P\n . . . . 1", [5, 10]),
        ("rangers", "1 2\n 1 1\n. 1", [4, 2]),
        ("travellers", "1 1\n 2 1", [2, 1]),
        ("vassals", ". . . . . . . . 1 1 1 2", [2, 0]),
        ("workers", "1 P . S 2", [1, 1]),
        ("merchants", "P 1 1 S", [8, 0]),
        ("castles", "1 P . S 2", [0, 0]),
        ("fishermen", "1 B 2 W", [0, 1]),
    ],
)
def test_gold(card, picture, expected):
    assert gold(diagram(picture), card) == expected


def test_scouts_pays_next_to_its_terrain_but_not_on_it():
    assert gold(diagram("1 T 1T T 2", scouts="forest"), "scouts") == [1, 1]


def test_scouts_without_its_terrain_pays_nothing_and_warns():
    game = diagram("1 T", cards=["scouts"])
    assert gold(game, "scouts") == [0, 0]
    assert "scouts-missing" in rules_of(game)
    assert "grass, canyon" in faults(MARSH.replace("scouts: forest", "scouts: swamp"))[0][2]


@pytest.mark.parametrize(
    ("house", "location", "possible"),
    [("1W", "canoe", True), ("1M", "fountain", True), ("1M", "canoe", False), ("1M", None, False)]
    + [(house, "fountain", False) for house in ("1W", "1P", "1S")],
)
def test_where_a_house_can_stand(house, location, possible):
    game = diagram(f"L . {house}", locations={"A1": location} if location else None)
    assert ("impossible-position" not in rules_of(game)) == possible


def test_houses_used_for_mayors_count_for_the_end_and_the_supply():
    houses = "1 " * 20 + "\n" + "1 " * 18
    game = diagram(houses, cards=["mayors"], earned={"orange": {"alcaldes": 8}}, supply={"orange": 0})
    assert assess(game).final and "supply-mismatch" not in rules_of(game)
    without_the_card = diagram(houses, cards=["lords"], earned={"orange": {"mayors": 8}}, supply={"orange": 0})
    assert not assess(without_the_card).final and "supply-mismatch" in rules_of(without_the_card)


def test_a_supply_mismatch_mentions_the_houses_used_for_mayors(write):
    run = kbscore("validate", write(MARSH + "supply: {orange: 36}\n"))
    assert "4 on the board, 1 used for Mayors and 36 in hand, which makes 41" in " ".join((run.out + run.err).split())


def test_a_log_cannot_show_what_rovers_paid():
    log = SET_UP.replace("knights", "rovers") + "turns: [orange flowers B5 A5 A6]\n"
    assert {"earned-missing", "rules-unverified"} <= set(rules_of(read(log)))
    assert "earned-missing" not in rules_of(read(log.replace("rovers", "shepherds")))


@pytest.mark.parametrize(
    ("language", "reasons"),
    [
        ("en", ("Most settlements next to C3: orange 4.", "The longest route runs from", "next to forest: B2")),
        ("es", ("junto a C3: orange 4.", "La ruta más larga va de", "de bosque: B2")),
    ],
)
def test_the_gold_is_explained(write, language, reasons):
    run = kbscore("score", write(MARSH), "--explain", "--format", "json", "--lang", language)
    (file,) = run.json["files"]
    orange = file["players"][0]
    assert orange["extras"] == {"palaces": 5}
    assert sum(award["gold"] for award in orange["awards"]) == orange["total"]
    assert all(words in json.dumps(orange, ensure_ascii=False) for words in reasons)
    assert "rules-unverified" in [problem["rule"] for problem in file["problems"]]


@pytest.mark.parametrize(
    "words",
    [
        ("check", "--player", "blue", "--terrain", "swamp", "P6"),
        ("check", "P6"),
        ("moves",),
        ("reconstruct", "--from-start"),
        ("play", "blue grass A1 A2 A3"),
    ],
)
def test_the_referee_refuses_these_sections(write, words):
    run = kbscore(words[0], write(MARSH), *words[1:])
    assert run.status == 2 and REFUSAL in " ".join((run.out + run.err).split())


def test_turns_are_refused_in_a_file_in_the_api_and_in_the_core():
    ((line, _rule, message),) = faults(MARSH + "turns: [blue swamp P6 canoe A1]\n")
    assert line == 7 and REFUSAL in message
    game = api.loads(MARSH)
    for attempt in (game.moves, lambda: game.start_turn("swamp", "blue"), lambda: game.play("P6")):
        with pytest.raises(api.InputError, match=REFUSAL):
            attempt()
    with pytest.raises(Unanswerable):
        Replay(read(MARSH).with_turn(TurnRecord(1, "grass")))


def test_the_page_refuses_a_turn_and_asks_for_the_gold_from_mayors():
    _status, refusal = ask("record", MARSH, cursor={}, gesture={"kind": "begin", "terrain": "grass", "player": 0})
    assert REFUSAL in refusal
    view = ask("view", MARSH)
    assert REFUSAL in view["not_refereed"]
    assert view["earnable"][0]["label"] == "mayors"
    assert [player["expected_houses"] for player in view["players"]] == [39, 40]


def test_their_cards_can_be_used_on_refereed_sections(write):
    game = write(SMALL_GAME.replace("knights", "captains").partition("result")[0])
    assert kbscore("check", game, "--player", "blue", "--terrain", "grass", "K16").status == 0


def test_older_labels_with_these_names_stay_as_they_were_typed(write):
    earned = {"geologists": 6, "Geólogos": 1, "palaces": 5, "Mayors": 8}
    run = kbscore("score", write(POSITION + f"earned: {{orange: {json.dumps(earned)}}}\n"), "--format", "json")
    (file,) = run.json["files"]
    assert [player["extras"] for player in file["players"]] == [earned, {}]
    assert "rules-unverified" not in [problem["rule"] for problem in file["problems"]]


@pytest.mark.parametrize("label", ["Messengers", "palaces"])
def test_a_label_is_refused_when_kbscore_counts_that_gold(label):
    assert "would count twice" in faults(MARSH.replace("mayors: 4", f"{label}: 4"))[0][2]


def test_a_custom_section_with_one_of_these_names_is_still_refereed(write):
    custom = f"  custom: {{temple: {{map: {['G' * 10] * 10}}}}}\ncards:"
    text = SET_UP.replace("tavern", "temple").replace("cards:", custom) + "turns: [orange grass A1 B1 C1]\n"
    assert rules_of(read(text)) == ["game-unfinished"]


def test_only_naming_these_sets_draws_from_them():
    for seed in range(20):
        assert api.new(sets="all", seed=seed) == api.new(sets="nomads,crossroads,capitol,caves", seed=seed)
    drawn = [api.new(sets="marshlands", seed=seed) for seed in range(20)]
    with_scouts = [game for game in drawn if "scouts" in game.cards]
    assert with_scouts and all("scouts: " in game.dumps() for game in with_scouts)


def test_the_photo_reader_says_that_it_has_no_artwork_for_them():
    run = kbscore("scan", EXAMPLES / "table.jpg", "--sections", "temple,canoe,bazaar,farm")
    assert run.status == 2 and "no artwork for Marshlands and Harvest" in " ".join((run.out + run.err).split())
