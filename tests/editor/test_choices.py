"""Nothing is replaced silently, and what depends on a choice follows it or goes with it."""

import pytest

from kbscore._editor.draft import write_draft
from tests.editor.support import ask, draft_of
from tests.support import POSITION, read

GAME = """
board: {sections: [quarry, lighthouse, oasis, oracle], capitols: [B18]}
cards: [shepherds, scouts, knights]
scouts: grass
tasks: [road]
players: [orange, blue]
nomads: {C6: sword}
earned: {orange: {shepherds: 6, treasure: 3}, blue: {track: 2}}
"""
BOARD = {"sections": ["quarry", "lighthouse", "oasis", "oracle"], "capitols": ["B18"]}


def follow(**choice):
    return followed(GAME, **choice)


def followed(text, **choice):
    """What the call changes beyond the choice itself, and its remark."""
    after = draft_of(text) | choice
    answer = ask("follow", text, after=after)
    changes = {key: value for key, value in answer["draft"].items() if value != after.get(key)}
    return {"changes": changes, "remark": answer["remark"]}


def without(section):
    return BOARD | {"sections": [None if other == section else other for other in BOARD["sections"]]}


def test_tiles_and_markers_turn_with_their_section():
    board = BOARD | {"rotated": ["quarry", "oasis"]}
    answer = follow(board=board)
    assert answer == {"changes": {"nomads": {"H5": "sword"}, "board": board | {"capitols": ["I13"]}}, "remark": None}
    view = ask("view", draft=write_draft(read(GAME)) | answer["changes"])
    assert [notice["text"] for notice in view["notices"] if "sword" in notice["text"] or "I13" in notice["text"]] == []
    assert "H5" in view["nomad_spaces"] and view["terrain"]["I13"] == "castle"


@pytest.mark.parametrize(
    ("section", "changes", "removed"),
    [
        (
            "quarry",
            {"nomads": None, "earned": {"orange": {"shepherds": 6}, "blue": {"track": 2}}},
            "sword and the gold for Treasure",
        ),
        ("lighthouse", {"tasks": None}, "Road"),
        ("oasis", {"board": without("oasis") | {"capitols": None}}, "capitol"),
    ],
)
def test_what_a_section_brought_goes_with_it(section, changes, removed):
    assert follow(board=without(section)) == {"changes": changes, "remark": f"Also removed: {removed}."}


def test_a_card_takes_its_gold_and_its_terrain_with_it():
    assert follow(cards=["knights"])["changes"] == {
        "scouts": None,
        "earned": {"orange": {"treasure": 3}, "blue": {"track": 2}},
    }


@pytest.mark.parametrize(("placeable", "target"), [("city-hall", "K15"), ("wall", "L15"), ("wagon", "L15")])
def test_a_piece_is_never_painted_over_another(placeable, target):
    answer = ask("put", POSITION, placeable=placeable, hex=target, colour="orange", painting=True)
    assert answer == (422, "L15 is taken. Use Erase to clear it.")


def test_the_only_ship_moves_with_a_remark():
    text = GAME + "pieces: {orange: {ship: L2}}"
    answer = ask("put", text, placeable="ship", hex="M2", colour="orange", painting=True)
    assert answer["remark"] == "Each player has only one ship, so it has moved from L2 to M2."


def test_changing_the_board_under_pieces_needs_a_yes():
    after = draft_of(POSITION)
    assert ask("follow", after=after | {"cards": ["knights"]})["warning"] is None
    after["board"]["rotated"] = ["farm"]
    assert "the score may change" in ask("follow", after=after)["warning"]


CLAIMED = POSITION + "result: {orange: 5}\n"


def test_the_last_card_takes_the_claimed_result_with_it():
    answer = followed(CLAIMED, cards=None)
    assert answer == {"changes": {"result": {}}, "remark": "Also removed: the claimed result."}


def test_totals_without_a_board_need_no_card():
    text = "cards: [knights]\nplayers: [orange, blue]\nresult: {orange: 5, blue: 4}\n"
    assert followed(text, cards=None)["changes"] == {}


@pytest.mark.parametrize("call", ["save", "put"])
def test_a_claimed_result_without_cards_is_refused_and_not_dropped(call):
    draft = write_draft(read(CLAIMED)) | {"cards": None}
    status, message = ask(call, draft=draft, name="game.yaml", revision="", hex="A1", placeable=None)
    assert status == 422 and "cannot be counted without" in message
    assert ask("view", draft=draft)["notices"] == []
