"""Finding the turns that lead to a painted or photographed table, through the page's calls."""

import re

import pytest

from kbscore._core.reconstruct.snapshot import last_table
from kbscore._editor.draft import write_draft
from kbscore._language.translate import languages
from kbscore._snapshots import series
from tests.editor.screens import call, draft_of, words_of
from tests.support import POSITION, SET_UP, example, read
from training.camera import Conditions
from training.scene import render_game

FIRST_TURN = POSITION + "turns: [orange flowers B5 A5 B7]\n"
GAME = read(example("game.yaml"))


def painted(draft, *hexes_by_player):
    table = call("paint-table", draft=draft)["table"]
    for player, names in enumerate(hexes_by_player):
        for name in names.split():
            table = call("paint-table", draft=draft, table=table, hex=name, player=player, placeable="house")["table"]
    return table


def find(text, *hexes_by_player, **said):
    draft = draft_of(text)
    return call("find-turns", draft=draft, table=painted(draft, *hexes_by_player), **said)


def turns_in(answer):
    """The turns of the game with the new ones added, which must have no error."""
    assert not any(notice["error"] for notice in call("view", draft=answer["draft"])["notices"])
    return [(turn["player"], set(turn["actions"]), bool(turn.get("stands"))) for turn in answer["draft"]["turns"]]


def photo_of(game, **request):
    picture = render_game(game._replace(turns=()).with_table(last_table(game)), Conditions(), seed=1).picture
    height, width, _channels = picture.shape
    return call("scan", picture.tobytes(), width=width, height=height, **request)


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
    assert (answer["draft"], answer["choices"], answer["scene"]["marked"]) == (None, ["letStand"], ["H9"])
    assert "L17" in answer["scene"]["lit"]
    assert turns_in(find(FIRST_TURN, "", "K16 K17 H9", letStand=1))[-1] == ("blue", {"K16", "K17", "H9"}, True)


def test_each_illegal_turn_of_a_round_is_shown_before_it_stands():
    hexes = ("B5 A5 T3", "K16 K17 H9")
    headlines = [find(POSITION, *hexes, letStand=count)["verdict"]["headline"] for count in (0, 1)]
    assert sorted(headlines) == ["Illegal: the turn of blue.", "Illegal: the turn of orange."]
    assert [stands for _player, _actions, stands in turns_in(find(POSITION, *hexes, letStand=2))] == [True, True]


def test_an_unfinished_turn_is_added_once_the_user_says_that_it_is_one():
    assert "midTurn" in find(FIRST_TURN, "", "K16 K17")["choices"]
    assert turns_in(find(FIRST_TURN, "", "K16 K17", midTurn=True))[-1] == ("blue", {"K16", "K17"}, False)


def test_a_turn_that_was_begun_by_hand_is_completed():
    assert turns_in(find(POSITION + "turns: [orange flowers B5]", "A5 B7")) == [("orange", {"B5", "A5", "B7"}, False)]


def test_an_earlier_choice_between_two_legal_turns_does_not_make_a_later_turn_illegal():
    start = SET_UP + "settlements: {orange: S2, blue: L15 M15 L16}\n"
    loses_the_paddock = start + "turns: [orange desert paddock S2 Q2 R2 R3 R1, blue grass K16 K17 L17]\n"
    answer = find(loses_the_paddock, "Q1 S1 T1 R3 T3")
    assert answer["verdict"]["headline"].startswith("This is legal only if turn 1 was played differently")
    assert len(turns_in(answer)) == 3
    assert find(loses_the_paddock, "Q1 S1 T1 R3 T3", trustLog=True)["verdict"]["legal"] is False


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
    assert (answer["verdict"]["legal"], answer["draft"]) == (None, None)
    assert not re.search(r"[`_\[]|--|snapshot|instantánea", said)
    assert (words in said) == (language == "en")


def test_a_forgotten_round_is_added_too():
    table = call("paint-table", draft=write_draft(GAME.until(12)))["table"]
    answer = call("find-turns", draft=write_draft(GAME.until(4)), table=table)
    assert answer["verdict"]["legal"] and len(turns_in(answer)) == 12


def test_a_ruling_shows_the_table_as_it_stands():
    scene = find(FIRST_TURN, "", "K16 K17 H9")["scene"]
    assert (scene["pieces"]["houses"][1], scene["marked"]) == (["H9", "L15", "M15", "K16", "L16", "K17"], ["H9"])


def test_a_doubt_that_a_found_turn_rests_on_is_kept_and_can_be_revised_by_the_next_table():
    draft = draft_of(FIRST_TURN)
    table = painted(draft, "", "K16 K17 L17")
    table["meta"]["doubts"] = [
        {"hex": "L17", "may_be": ["blue", None], "hidden": False},
        {"hex": "M17", "may_be": [None, "blue"], "hidden": False},
    ]
    draft = call("find-turns", draft=draft, table=table, fromPhoto=True)["draft"]
    assert {doubt["hex"] for doubt in draft["meta"]["doubts"]} == {"L17", "M17"}
    answer = call("find-turns", draft=draft, table=painted(draft, "A7 A8 B8", "L17 M17"))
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
    answer = call("find-turns", draft=draft, table=table, fromPhoto=True)
    assert "leaves L17 in doubt" in words_of(answer["verdict"])
    assert answer["scene"]["doubted"] == ["L17"]


def test_the_table_follows_a_change_of_names_and_order():
    table = painted(draft_of(SET_UP), "A1 A2 B2", "K16 K17 L17")
    renamed = draft_of(SET_UP.replace("orange, blue", "first (blue), second (orange)"))
    turns = turns_in(call("find-turns", draft=renamed, table=table))
    assert turns == [("first (blue)", {"K16", "K17", "L17"}, False), ("second (orange)", {"A1", "A2", "B2"}, False)]


def test_a_new_game_is_recorded_from_photos_and_another_board_is_refused():
    first = photo_of(GAME.until(4), draft=call("page-data")["blank"], tableNow="first")["draft"]
    draft = call("find-turns", draft=first["setUp"], table=first["table"], fromPhoto=True)["draft"]
    table = photo_of(GAME.until(8), draft=draft, tableNow="later")["table"]
    answer = call("find-turns", draft=draft, table=table, fromPhoto=True)
    assert answer["verdict"]["legal"] and len(turns_in(answer)) == 8
    other = photo_of(read(POSITION), draft=draft, tableNow="later")
    assert other["verdict"]["headline"] == "The photo shows a different board from this game's."
    assert other["choices"] == ["newGame"]


@pytest.mark.parametrize("result", [{"orange": 50, "blue": 40}, {"orange": 50}])
def test_a_first_photo_warns_before_it_removes_totals(result):
    answer = photo_of(GAME.until(4), draft=call("page-data")["blank"] | {"result": result}, tableNow="first")
    assert "totals" in answer["warning"]
    assert answer["new"]["setUp"]["board"] == answer["draft"]["setUp"]["board"]


@pytest.mark.parametrize("taps", [("B7", "K16 K17 L17"), ("B7", "K16 K17 L17 B7")], ids=["gone", "other colour"])
def test_a_ruling_on_a_house_that_has_gone_says_that_the_previous_photo_may_be_wrong(taps):
    ruling = words_of(find(FIRST_TURN, *taps)["verdict"])
    assert "changed colour on B7" in ruling and "step back to that house's turn" in ruling
    assert "previous photo" not in words_of(find(FIRST_TURN, "", "K16 K17 H9")["verdict"])


@pytest.mark.parametrize(("hexes", "faults"), [("K16 K17 H9", 1), ("K16 H9 T3", 2)])
def test_a_ruling_names_every_fault_that_would_be_let_stand(hexes, faults):
    ruling = words_of(find(FIRST_TURN, "", hexes)["verdict"])
    notices = call("view", draft=find(FIRST_TURN, "", hexes, letStand=1)["draft"])["notices"]
    assert ruling.count("breaks a rule") == len(notices) == faults
