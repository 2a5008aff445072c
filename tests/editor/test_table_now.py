"""Finding the turns that lead to a painted or photographed table, through the page's calls."""

import re

import pytest

from kbscore._core.reconstruct.snapshot import last_table
from kbscore._editor.draft import write_draft
from kbscore._editor.page_data import page_data
from kbscore._language.translate import languages
from kbscore._snapshots import series
from tests.editor.screens import words_of
from tests.editor.support import call, draft_of
from tests.support import POSITION, SET_UP, example, read
from training.camera import Conditions
from training.scene import render_game

FIRST_TURN = POSITION + "turns: [orange flowers B5 A5 B7]\n"
GAME = read(example("game.yaml"))


def table_of(game):
    return call("show_table", draft=write_draft(game))["table"]


def painted(draft, *hexes_by_player):
    """The game's last table with each of these houses added or, if it is there, taken away."""
    table = call("show_table", draft=draft)["table"]
    for player, names in zip(table["players"], hexes_by_player, strict=False):
        table["settlements"][player] = sorted(set(table["settlements"][player]) ^ set(names.split()))
    return table


def judge(draft, table, from_photo=False, language="en", **said):
    return call("find_turns", draft=draft, table=table, statements=said, from_photo=from_photo, language=language)


def find(text, *hexes_by_player, **said):
    draft = draft_of(text)
    return judge(draft, painted(draft, *hexes_by_player), **said)


def offers(answer):
    return [offer["label"] for offer in answer["offers"]]


def added(answer):
    return answer["addition"]["draft"]


def turns_in(answer):
    """The turns of the game with the new ones added, which must have no error."""
    assert not any(notice["error"] for notice in call("view", draft=added(answer))["notices"])
    return [(turn["player"], set(turn["actions"]), bool(turn.get("stands"))) for turn in added(answer)["turns"]]


def photo_of(game, name="scan_table_now", **request):
    picture = render_game(game._replace(turns=()).with_table(last_table(game)), Conditions(), seed=1).picture
    height, width, _channels = picture.shape
    return call(name, data=picture.tobytes(), picture={"width": width, "height": height, "marks": []}, **request)


def test_a_painted_round_is_added_to_the_log():
    answer = find(FIRST_TURN, "", "K16 K17 L17")
    assert words_of(answer["verdict"]).startswith("Legal. Some legal turns lead to this table. They need not be")
    assert turns_in(answer) == [("orange", {"B5", "A5", "B7"}, False), ("blue", {"K16", "K17", "L17"}, False)]
    assert answer["scene"]["marked"] == ["K16", "K17", "L17"]


def test_an_illegal_turn_gets_a_ruling_and_is_added_only_if_the_table_lets_it_stand():
    answer = find(FIRST_TURN, "", "K16 K17 H9")
    ruling = words_of(answer["verdict"])
    assert ruling.startswith("Illegal: the turn of blue. H9 breaks a rule: blue must build next to a blue")
    assert "The nearest turn has the grass card" in ruling
    assert (offers(answer), answer["scene"]["marked"], answer["blamed"]) == (["The table let it stand"], ["H9"], "blue")
    assert "addition" not in answer
    assert "L17" in answer["scene"]["lit"]
    assert turns_in(find(FIRST_TURN, "", "K16 K17 H9", let_stand=1))[-1] == ("blue", {"K16", "K17", "H9"}, True)


def test_each_illegal_turn_of_a_round_is_shown_before_it_stands():
    hexes = ("B5 A5 T3", "K16 K17 H9")
    headlines = [find(POSITION, *hexes, let_stand=count)["verdict"]["headline"] for count in (0, 1)]
    assert sorted(headlines) == ["Illegal: the turn of blue.", "Illegal: the turn of orange."]
    assert [stands for _player, _actions, stands in turns_in(find(POSITION, *hexes, let_stand=2))] == [True, True]


def test_an_unfinished_turn_is_added_once_the_user_says_that_it_is_one():
    assert "The turn is not finished yet" in offers(find(FIRST_TURN, "", "K16 K17"))
    assert turns_in(find(FIRST_TURN, "", "K16 K17", mid_turn=True))[-1] == ("blue", {"K16", "K17"}, False)


def test_a_turn_that_was_begun_by_hand_is_completed():
    assert turns_in(find(POSITION + "turns: [orange flowers B5]", "A5 B7")) == [("orange", {"B5", "A5", "B7"}, False)]


def test_an_earlier_choice_between_two_legal_turns_does_not_make_a_later_turn_illegal():
    start = SET_UP + "settlements: {orange: S2, blue: L15 M15 L16}\n"
    loses_the_paddock = start + "turns: [orange desert paddock S2 Q2 R2 R3 R1, blue grass K16 K17 L17]\n"
    answer = find(loses_the_paddock, "Q1 S1 T1 R3 T3")
    assert answer["verdict"]["headline"].startswith("This is legal only if turn 1 was played differently")
    assert len(turns_in(answer)) == 3
    assert find(loses_the_paddock, "Q1 S1 T1 R3 T3", trust_log=True)["verdict"]["legal"] is False


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("text", "hexes", "words"),
    [
        (FIRST_TURN, [], "Nothing has changed"),
        (POSITION + "turns: [orange flowers B5]", [], "Nothing has changed"),
        (FIRST_TURN, ["B5 A5 B7"], "fewer houses than the game has already"),
        (FIRST_TURN, ["A7 A8", "K16 K17 L17"], "only if orange has not finished the turn"),
        (example("illegal.yaml"), [], "an error to fix first. Turn 18, A19"),
    ],
    ids=["repeated", "repeated in a turn", "reversed", "taken early", "illegal log"],
)
def test_a_table_that_cannot_be_judged_accuses_nobody(text, hexes, words, language):
    answer = find(text, *hexes, language=language)
    said = words_of(answer["verdict"])
    assert (answer["verdict"]["legal"], answer.get("addition")) == (None, None)
    assert not re.search(r"[`_\[]|--|snapshot|instantánea", said)
    assert (words in said) == (language == "en")


def test_a_forgotten_round_is_added_too():
    table = table_of(GAME.until(12))
    answer = judge(write_draft(GAME.until(4)), table)
    assert answer["verdict"]["legal"] and len(turns_in(answer)) == 12


def test_a_ruling_shows_the_table_as_it_stands():
    scene = find(FIRST_TURN, "", "K16 K17 H9")["scene"]
    assert (scene["pieces"][1]["hexes"], scene["marked"]) == (["H9", "L15", "M15", "K16", "L16", "K17"], ["H9"])


def test_a_doubt_that_a_found_turn_rests_on_is_kept_and_can_be_revised_by_the_next_table():
    draft = draft_of(FIRST_TURN)
    table = painted(draft, "", "K16 K17 L17")
    table["meta"]["doubts"] = [
        {"hex": "L17", "may_be": ["blue", None], "hidden": False},
        {"hex": "M17", "may_be": [None, "blue"], "hidden": False},
    ]
    draft = added(judge(draft, table, from_photo=True))
    assert {doubt["hex"] for doubt in draft["meta"]["doubts"]} == {"L17", "M17"}
    answer = judge(draft, painted(draft, "A7 A8 B8", "L17 M17"))
    assert answer["verdict"]["headline"].startswith("This is legal only if turn 2 was played differently")
    assert turns_in(answer)[1] == ("blue", {"K16", "K17", "M17"}, False)


def test_a_search_that_reaches_its_limit_accuses_nobody(monkeypatch):
    monkeypatch.setattr(series, "MOST_STATES", 1)
    verdict = find(FIRST_TURN, "", "K16 K17 H9")["verdict"]
    assert verdict["legal"] is None and "reached its limit" in words_of(verdict)


def test_a_hex_that_the_verdict_rests_on_is_named():
    draft = draft_of(FIRST_TURN)
    table = painted(draft, "", "K16 K17 L17")
    table["meta"]["doubts"] = [{"hex": "L17", "may_be": ["blue", None], "hidden": False}]
    answer = judge(draft, table, from_photo=True)
    assert "leaves L17 in doubt" in words_of(answer["verdict"])
    assert answer["scene"]["doubted"] == ["L17"]


def test_the_table_follows_a_change_of_names_and_order():
    table = painted(draft_of(SET_UP), "A1 A2 B2", "K16 K17 L17")
    renamed = draft_of(SET_UP.replace("orange, blue", "first (blue), second (orange)"))
    turns = turns_in(judge(renamed, table))
    assert turns == [("first (blue)", {"K16", "K17", "L17"}, False), ("second (orange)", {"A1", "A2", "B2"}, False)]


def test_a_new_game_is_recorded_from_photos_and_another_board_is_refused():
    first = photo_of(GAME.until(4), "scan", draft=page_data()["blank"])["draft"]
    draft = added(judge(call("before_the_first_round", table=first), first, from_photo=True))
    answer = judge(draft, photo_of(GAME.until(8), draft=draft)["table"], from_photo=True)
    assert answer["verdict"]["legal"] and len(turns_in(answer)) == 8
    other = photo_of(read(POSITION), draft=draft)
    assert (other["headline"], other["is_another_board"]) == (
        "The photo shows a different board from this game's.",
        True,
    )


@pytest.mark.parametrize("result", [{"orange": 50, "blue": 40}, {"orange": 50}])
def test_a_first_photo_warns_before_it_removes_totals(result):
    answer = photo_of(GAME.until(4), "scan", draft=page_data()["blank"] | {"result": result})
    assert "totals" in answer["warning"]
    assert answer["new"]["board"] == answer["draft"]["board"]


@pytest.mark.parametrize("taps", [("B7", "K16 K17 L17"), ("B7", "K16 K17 L17 B7")], ids=["gone", "other colour"])
def test_a_house_that_has_gone_leads_to_a_question_before_any_ruling(taps):
    answer = find(FIRST_TURN, *taps, trust_order=True)
    assert answer["verdict"]["legal"] is None and "on B7. Did it really stand there?" in words_of(answer["verdict"])
    assert offers(answer) == ["The log is right"]
    assert find(FIRST_TURN, *taps, trust_log=True)["verdict"]["legal"] is False


@pytest.mark.parametrize(("hexes", "faults"), [("K16 K17 H9", 1), ("K16 H9 T3", 2)])
def test_a_ruling_names_every_fault_that_would_be_let_stand(hexes, faults):
    ruling = words_of(find(FIRST_TURN, "", hexes)["verdict"])
    notices = call("view", draft=added(find(FIRST_TURN, "", hexes, let_stand=1)))["notices"]
    assert ruling.count("breaks a rule") == len(notices) == faults


def test_a_house_that_its_owner_may_have_moved_brings_no_advice_to_correct_the_game():
    start = SET_UP + "settlements: {orange: B6 C6 D7, blue: S2 L15 M15 K16}\nturns: [blue grass K17 L17 K18]\n"
    answer = find(start, "B5 A5 K16", "K16 K14 M17 L18 K19", trust_order=True)
    assert answer["verdict"]["legal"] is False
