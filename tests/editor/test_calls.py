"""The page's calls, without a page."""

import json
import re
import zlib
from base64 import urlsafe_b64encode

import pytest
import rpds
from hypothesis import given, settings
from hypothesis import strategies as st

from kbscore._core.play.replay import Replay
from kbscore._editor.calls.gestures import TapHex
from kbscore._editor.page_data import PageData, page_data
from kbscore._editor.request import fits
from kbscore._editor.site import rpds as stand_in
from kbscore._editor.storage import links
from kbscore._editor.typescript import declarations
from kbscore._language.text import shortened
from kbscore._language.translate import languages, speaking
from tests.editor.support import ask
from tests.support import POSITION, ROOT, SET_UP, SMALL_GAME, example, read

FILE_SYNTAX = re.compile(r"[`_\[]|--")


def test_a_view_replays_its_log_once(monkeypatch):
    acts, act = [], Replay.act
    monkeypatch.setattr(Replay, "act", lambda replay, action, **how: acts.append(action) or act(replay, action, **how))
    view = ask("view", example("game.yaml"), cursor={"step": 12})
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
    texts = [notice["text"] for notice in ask("view", text, language=language)["notices"]]
    assert texts and list(filter(FILE_SYNTAX.search, texts)) == []


@pytest.mark.parametrize("language", languages())
def test_the_page_data_has_its_type_and_no_file_keys(language):
    with speaking(language):
        data = json.loads(json.dumps(page_data()))
    assert fits(data, PageData)
    assert list(filter(FILE_SYNTAX.search, [*data["about"].values(), *data["names"].values()])) == []


@pytest.mark.parametrize("path", sorted((ROOT / "tests/fixtures/format-1").iterdir()), ids=lambda path: path.name)
def test_every_file_of_the_release_makes_a_draft_that_the_calls_accept(path):
    assert ask("view", path.read_text(encoding="utf-8"))["players"]


@pytest.mark.parametrize(
    ("value", "kind", "expected"),
    [
        (True, int, False),
        (1, float, True),
        (None, str | None, True),
        ([1, "2"], list[int], False),
        ([1, 2, 3], tuple[int, int], False),
        ({"kind": "tap", "hex": "A1", "more": 1}, TapHex, True),
        ({"kind": "tap"}, TapHex, False),
        ({"kind": "card", "hex": "A1"}, TapHex, False),
        ({"kind": "tap", "hex": "A1", "stands": "yes"}, TapHex, False),
    ],
)
def test_a_request_is_checked_against_its_type(value, kind, expected):
    assert fits(value, kind) == expected


def test_the_page_gets_its_types_from_the_signatures_of_the_calls():
    assert (
        "  recolour: { request: { draft: Draft; colour: string; new_colour: string }; answer: Edit };"
        in declarations().splitlines()
    )


def test_a_finished_game_without_cards_gets_no_advice_about_its_file():
    assert ask("view", re.sub("cards: .*", "", example("finished.yaml")))["notices"] == []


def test_the_picture_warns_of_a_missing_settlement():
    assert "blue has 3 on the board and 36 in hand" in ask("picture", POSITION + "supply: {blue: 36}\n")


def test_a_remark_explains_a_colour_that_is_taken():
    view = ask("view", SET_UP.replace("orange, blue", "first (red), second (red)"))
    assert view["remarks"] == ["second has orange, because red is taken."]
    assert [player["name"] for player in view["players"]] == ["first", "second"]


def test_a_turn_by_the_wrong_player_can_be_given_to_the_right_one():
    log = SET_UP + "turns: [{player: blue, terrain: flowers, actions: A1}]\n"
    assert ask("view", log)["record"]["turn"]["misplaced"]
    turns = ask("record", log, cursor={}, gesture={"kind": "player", "player": 0})["draft"]["turns"]
    assert turns == [{"player": "orange", "terrain": "flowers", "actions": ["A1"]}]


def test_the_view_says_whose_count_of_houses_is_wrong():
    players = ask("view", POSITION + "supply: {orange: 37, blue: 36}\n")["players"]
    assert [(player["expected_houses"], player["miscounted"]) for player in players] == [(3, False), (4, True)]


@pytest.mark.parametrize(("tile", "card"), [("farm", "any card"), (None, "the grass card")])
def test_a_verdict_names_the_card_only_if_it_matters(tile, card):
    selected = {"tile": tile, "effect": 0, "source": None, "drawn": None}
    gestures = [
        {"kind": "player", "player": 1},
        {"kind": "action", "selected": selected},
        {"kind": "tap", "hex": "K16"},
    ]
    verdict = ask("dispute", cursor={}, gestures=gestures)["verdict"]
    assert verdict["legal"] and f"Turn of blue, with {card}." in verdict["details"]


def test_a_link_cannot_unpack_into_more_than_a_file():
    assert ask("import_game", link=links.pack("#" * 5_000_000), wanted="x")[1].startswith("The file is over 1 MB.")


@given(
    st.lists(st.text("ab 名", min_size=1, max_size=12).map(str.strip).filter(bool), min_size=2, max_size=5, unique=True)
)
def test_shortened_names_differ(names):
    assert len(set(shortened(names, 7))) == len(names)


_HEXES = st.sampled_from(["B5", "B6", "L16", "K16", "D1", "Z9"])
_GESTURES = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(
            ["tap", "tap", "card", "player", "action", "moved", "tile", "several", "begin", "redraw", "back", "stands"]
        ),
        "hex": _HEXES,
        "key": _HEXES | st.just("sword"),
        "terrain": st.sampled_from(["grass", "flowers", "?", "water"]),
        "player": st.integers(-1, 2),
        "moved": st.booleans(),
        "selected": st.fixed_dictionaries(
            {
                "tile": st.sampled_from([None, "paddock", "farm", "wagon", "quarry", "outpost", "crossroads", "x"]),
                "effect": st.integers(0, 2),
                "source": st.none() | _HEXES,
                "drawn": st.sampled_from([None, "grass"]),
            }
        ),
    }
)
_NUMBERS = st.none() | st.integers(-2, 4)


@settings(max_examples=150)
@given(
    st.sampled_from([POSITION, SMALL_GAME, example("illegal.yaml"), SET_UP + "settlements: {blue: D1}"]),
    st.lists(_GESTURES, max_size=5),
    st.fixed_dictionaries({"step": _NUMBERS, "action": _NUMBERS}),
)
def test_any_run_of_taps_is_answered_or_refused(text, gestures, cursor):
    accepted = []
    for gesture in gestures:
        answers = [
            ask(call, text, cursor=cursor | {"selected": gesture["selected"]}, gesture=gesture)
            for call in ("view", "record")
        ]
        answers.append(ask("dispute", text, cursor=cursor, gestures=[*accepted, gesture]))
        assert all(isinstance(answer, dict) or answer[0] in (400, 422) for answer in answers)
        accepted += [gesture] if isinstance(answers[-1], dict) else []


def test_no_link_ends_in_a_character_that_mail_programs_drop_and_older_links_that_lost_it_open():
    texts = [f"# {'-' * length}\n{POSITION}" for length in range(600)]
    assert {links.pack(text)[-1] for text in texts} == {"A"}
    older = {urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("="): text for text in texts}
    cut = {link[:-1]: text for link, text in older.items() if link[-1] in "-_"}
    assert cut and all(links.unpack(link).decode() == text for link, text in (older | cut).items())


def test_the_stand_in_for_rpds_behaves_as_it_does():
    def use(library):
        first = library.HashTrieMap({"a": 1})
        second = first.insert("b", 2).update({"c": 3}, d=4).remove("a").discard("z")
        members = library.HashTrieSet().insert(1).update([2, 3]).discard(2)
        stack = library.List().push_front(1).push_front(2)
        return dict(first), dict(library.HashTrieMap.convert(second)), set(members), list(stack)

    assert use(stand_in) == use(rpds)


def test_the_rules_are_searched_for_the_sets_in_play():
    def headings(sets):
        return [rule["heading"] for rule in ask("find_rules", query="diagonal", sets=sets)["rules"]]

    assert "Road" in headings(["base", "crossroads"])
    assert "Road" not in headings(["base"])
