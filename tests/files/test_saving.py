"""Saving keeps the comments, the layout and the other keys of a file."""

import json

import pytest

from kbscore._core.game.actions import Placement
from kbscore._core.game.record import TurnRecord
from kbscore._files.read.game import read_data
from kbscore._files.write.edit_in_place import revise
from tests.support import SET_UP, example, hex_set, read

pytestmark = pytest.mark.usefixtures("each_yaml_parser")

TYPED = """\
# Our game
title: “Friday”   # curly
board:
  sections: [taberna, paddock, oasis, farm]  # as laid
cards:
- Knights   # first
- miners
- lords
players: [orange, 007]
meta: {round: 007, when: 2026-01-01}
settlements:
  Orange: B6, C6   # by the lake
  # the other one
  007: [L15,   # north
        M15]
turns:
- player: orange  # slow
  terrain: flowers
  actions: B5 A5 B7
- {terrain: grass, actions: [K16]}  # unfinished
notes: |
  # not a comment
# The end"""
COMMENTS = [
    "Our game",
    "curly",
    "as laid",
    "first",
    "by the lake",
    "the other one",
    "north",
    "slow",
    "unfinished",
    "The end",
]
GAME = read(TYPED)

CHANGES = {
    "a settlement": GAME._replace(settlements=(hex_set("B6 C6"), hex_set("L15 M15 L16"))),
    "no settlements": GAME._replace(settlements=(0, 0)),
    "cards": GAME._replace(cards=("farmers",)),
    "no cards": GAME._replace(cards=None),
    "names": GAME._replace(players=("no", "a: #b")),
    "an action": GAME.with_action(Placement(hex_set("K17"))),
    "a turn": GAME.with_turn(TurnRecord(0, "desert")),
    "one turn fewer": GAME.until(1),
    "no turns": GAME.until(0),
    "supply": GAME._replace(supply={1: 38}),
}


def revised(text, game):
    return revise(read_data(text.encode()), game)


@pytest.mark.parametrize("change", CHANGES)
def test_comments_and_untouched_lines_survive(change):
    text = revised(TYPED, CHANGES[change])
    assert read(text) == CHANGES[change]
    assert [text.count(f"# {comment}\n") for comment in COMMENTS] == [1] * len(COMMENTS)
    for line in ("title: “Friday”   # curly", "meta: {round: 007, when: 2026-01-01}", "notes: |\n  # not a comment"):
        assert f"\n{line}\n" in text
    assert "format: 1\n" in text and "duplicate_tiles: once\n" in text


def test_a_grid_stays_a_grid_and_only_its_row_changes():
    before = example("finished.yaml")
    game = read(before)
    after = revised(before, game._replace(settlements=(game.settlements[0] ^ hex_set("G1"), *game.settlements[1:])))
    assert [new for old, new in zip(before.split("\n"), after.split("\n"), strict=True) if old != new] == [
        "  01| G G T T T W G T T F W W W W W W W T 3 3"
    ]


def test_json_stays_json_and_keeps_its_other_keys():
    before = (
        '{"meta": {"n": 1E3, "fox": "\\ud83e\\udd8a"}, "title": "\\ud83e\\udd8a", '
        + example("finished.json").split("\n", 3)[3]
    )
    game = read(before)._replace(cards=None, supply={0: 0}, title=None)
    after = revised(before, game)
    assert read(after) == game
    assert after.startswith('{"meta": {"n": 1E3, "fox": "\\ud83e\\udd8a"}')
    assert json.loads(after)["format"] == 1


def test_an_alias_into_a_changed_value_loses_nothing():
    before = SET_UP.replace("cards:", "cards: &cards") + "meta: {drawn: *cards, round: 3}  # keep\n"
    after = revised(before, read(before)._replace(cards=("lords",)))
    assert read(after).cards == ("lords",)
    assert "# keep" in after and "drawn: [fishermen, knights, merchants]" in after and "round: 3" in after


def test_a_list_is_edited_entry_by_entry():
    turns = "turns:\n- # a well-known opening\n  terrain: flowers\n  actions:\n  - B5  # disputed\n  - A5  # fine\n"
    before = SET_UP + turns
    assert revised(before, read(before).with_action(Placement(hex_set("A6")))).endswith(turns + "  - A6\n")
    longer = before + "- # a half-hearted reply\n  terrain: grass\n"
    assert revised(longer, read(before)).endswith(turns + "# a half-hearted reply\n")


@pytest.mark.parametrize(
    "text",
    [
        SET_UP.replace("merchants]", "merchants]# ours"),
        SET_UP.replace("merchants]", "merchants] # ours") + "notes: |\n  no newline",
    ],
)
def test_a_comment_stays_on_its_line(text):
    assert "cards: [lords]  # ours\n" in revised(text, read(text)._replace(cards=("lords",)))


def test_a_name_reads_the_same_however_its_space_is_written():
    assert (
        read(SET_UP.replace("blue", '"a\\u3000b"')).players
        == read(SET_UP.replace("blue", "a\u3000b")).players
        == ("orange", "a b")
    )


def test_a_rewritten_file_keeps_the_spelling_of_values():
    values = "[1.10, 1e3, ~, True, 007, '007', 2026-01-01, 123456789012345678901, a b]"
    before = SET_UP.replace("cards:", "cards: &cards") + f"meta: {{drawn: *cards, values: {values}}}\n"
    assert f"values: {values}" in revised(before, read(before)._replace(cards=("lords",))).replace('"', "'")


def test_empty_documents_around_the_game_stay():
    before = f"---\n---\n{SET_UP}---\n"
    after = revised(before, read(before)._replace(cards=("lords",)))
    assert after.startswith("---\n---\nformat: 1\n") and after.endswith("pays\n---\n")
