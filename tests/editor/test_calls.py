"""The page's calls, without a page."""

import re

import pytest
import rpds
from hypothesis import given, settings
from hypothesis import strategies as st

from kbscore._core.play.replay import Replay
from kbscore._editor.site import rpds as stand_in
from kbscore._editor.storage import links
from kbscore._language.text import shortened
from kbscore._language.translate import languages
from tests.editor.support import ask
from tests.support import POSITION, SET_UP, SMALL_GAME, example, read


def test_a_view_replays_its_log_once(monkeypatch):
    acts, act = [], Replay.act
    monkeypatch.setattr(Replay, "act", lambda replay, action, **how: acts.append(action) or act(replay, action, **how))
    view = ask("view", example("game.yaml"), step=12)
    assert (view["step"], acts) == (
        12,
        [action for turn in read(example("game.yaml")).turns for action in turn.actions],
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "text",
    [
        SMALL_GAME.replace("orange: 9", "orange: 8"),
        SMALL_GAME.replace("orange: 37", "orange: 30"),
        SMALL_GAME.replace("[C7]", "[tower]"),
        POSITION.replace("merchants]", "merchants, lords]"),
        example("illegal.yaml"),
        example("finished.json").replace('"farm", "barn"]', '"barn"]'),
    ],
    ids=range(6),
)
def test_no_message_has_file_keys_backticks_or_rule_ids(text, language):
    page_data, notices = ask("page-data", language=language), ask("view", text, language=language)["notices"]
    texts = [*(notice["text"] for notice in notices), *page_data["about"].values(), *page_data["names"].values()]
    assert notices and [text for text in texts if re.search(r"[`_\[]|--", text)] == []


def test_the_picture_warns_of_a_missing_settlement():
    assert "blue has 3 on the board and 36 in hand" in ask("picture", POSITION + "supply: {blue: 36}\n")["svg"]


def test_a_remark_explains_a_colour_that_is_taken():
    view = ask("view", SET_UP.replace("orange, blue", "first (red), second (red)"))
    assert view["remarks"] == ["second has orange, because red is taken."]
    assert [player["name"] for player in view["players"]] == ["first", "second"]


def test_a_turn_by_the_wrong_player_can_be_given_to_the_right_one():
    log = SET_UP + "turns: [{player: blue, terrain: flowers, actions: A1}]\n"
    assert ask("view", log)["record"]["turn"]["misplaced"]
    turns = ask("record", log, edit={"kind": "player", "player": 0})["changes"]["turns"]
    assert turns == [{"player": "orange", "terrain": "flowers", "actions": ["A1"]}]


def test_the_view_says_whose_count_of_houses_is_wrong():
    players = ask("view", POSITION + "supply: {orange: 37, blue: 36}\n")["players"]
    assert [(player["expectedHouses"], player["miscounted"]) for player in players] == [(3, False), (4, True)]


@pytest.mark.parametrize(("tile", "card"), [("farm", "any card"), (None, "the grass card")])
def test_a_verdict_names_the_card_only_if_it_matters(tile, card):
    question = {"player": 1, "selected": {"tile": tile}}
    verdict = ask("dispute", question=question, change={"kind": "tap", "hex": "K16"})["verdict"]
    assert verdict["legal"] and f"Turn of blue, with {card}." in verdict["details"]


def test_a_link_cannot_unpack_into_more_than_a_file():
    assert ask("import", link=links.pack("#" * 5_000_000), wanted="x")[1].startswith("The file is over 1 MB.")


@given(
    st.lists(st.text("ab 名", min_size=1, max_size=12).map(str.strip).filter(bool), min_size=2, max_size=5, unique=True)
)
def test_shortened_names_differ(names):
    assert len(set(shortened(names, 7))) == len(names)


_VALUES = (
    st.none() | st.integers(-2, 4) | st.sampled_from(["B5", "B6", "L16", "paddock", "farm", "grass", "", [], {}, True])
)
_KINDS = st.sampled_from(
    ["tap", "card", "player", "action", "selected", "moved", "tile", "several", "begin", "redraw", "back"]
)
_EDITS = st.fixed_dictionaries(
    {"kind": _KINDS}, optional=dict.fromkeys(("hex", "terrain", "player", "tile", "source"), _VALUES)
)


@settings(max_examples=150)
@given(
    st.sampled_from([POSITION, SMALL_GAME, example("illegal.yaml"), SET_UP + "settlements: {blue: D1}"]),
    st.lists(_EDITS, max_size=5),
    _VALUES,
    _VALUES,
)
def test_any_run_of_taps_is_answered_or_refused(text, edits, step, action):
    question = None
    for edit in edits:
        answers = [
            ask(call, text, step=step, action=action, selected=edit, edit=edit, change=edit, question=question)
            for call in ("view", "record", "dispute")
        ]
        assert all(isinstance(answer, dict) or answer == (400,) for answer in answers)
        question = answers[2]["question"] if isinstance(answers[2], dict) else question


def test_the_stand_in_for_rpds_behaves_as_it_does():
    def use(library):
        first = library.HashTrieMap({"a": 1})
        second = first.insert("b", 2).update({"c": 3}, d=4).remove("a").discard("z")
        members = library.HashTrieSet().insert(1).update([2, 3]).discard(2)
        stack = library.List().push_front(1).push_front(2)
        return dict(first), dict(library.HashTrieMap.convert(second)), set(members), list(stack)

    assert use(stand_in) == use(rpds)
