"""Who plays, and in which order, can be corrected at any time, and the page asks before it accuses anyone."""

import pytest

from benchmarks.player import play, set_up
from kbscore._core.reconstruct.snapshot import last_table
from kbscore._editor.draft import read_draft, write_draft
from tests.editor.screens import words_of
from tests.editor.support import ask, call, draft_of
from tests.editor.test_table_now import GAME, added, judge, offers, table_of
from tests.support import POSITION


def by_colour(draft):
    table = call("show_table", draft=draft)["table"]
    return {table["colours"][name]: houses for name, houses in table["settlements"].items() if houses}


def record_rounds(game, draft):
    """Add a table after each round, as far as that is legal. Returns the draft, the last table and its answer."""
    for turns in range(len(game.players), len(game.turns) + 1, len(game.players)):
        table = table_of(game.until(turns))
        answer = judge(draft, table)
        if not answer["verdict"]["legal"]:
            break
        draft = added(answer)
    return draft, table, answer


@pytest.mark.parametrize("seed", [15, 19])
def test_a_wrong_order_that_shows_only_later_leads_to_a_question_and_can_be_changed(seed):
    game = play(set_up(seed), seed)
    wrong = call("reorder", draft=write_draft(game.until(0)), colours=["white", "black", "blue", "orange"])["draft"]
    draft, table, answer = record_rounds(game, wrong)
    assert draft["turns"] and answer["verdict"]["legal"] is None
    assert offers(answer) == ["Change the order", "The order is right"]
    assert judge(draft, table, trust_order=True)["verdict"]["legal"] is False

    changed = call("reorder", draft=draft, colours=answer["offers"][0]["colours"])
    assert "warning" not in changed and by_colour(changed["draft"]) == by_colour(draft)
    assert judge(changed["draft"], table)["verdict"]["legal"]


@pytest.mark.parametrize("place", [1, 3])
def test_a_player_who_is_not_at_the_table_leads_to_a_question_and_can_be_removed(place):
    game = play(set_up(1, players=3), 1)
    colours = ["orange", "blue", "black"]
    colours.insert(place, "white")
    draft = call("reorder", draft=call("add_player", draft=write_draft(game.until(0)))["draft"], colours=colours)[
        "draft"
    ]
    draft, table, answer = record_rounds(game, draft)
    assert words_of(answer["verdict"]) == "white has no piece on the board. Are they playing?"
    assert judge(draft, table, trust_players=True)["verdict"] != answer["verdict"]

    removed = call("remove_player", draft=draft, colour=answer["offers"][0]["colours"][0])
    assert "warning" not in removed and judge(removed["draft"], table)["verdict"]["legal"]


def test_an_order_that_the_turns_cannot_have_had_keeps_the_table_and_warns_first():
    answer = call("reorder", draft=write_draft(GAME.until(6)), colours=["black", "white", "orange", "blue"])
    assert "its recorded turns are then removed" in answer["warning"]
    assert (answer["draft"]["turns"], by_colour(answer["draft"])) == ([], by_colour(write_draft(GAME.until(6))))


def test_removing_a_player_who_has_pieces_needs_a_yes_and_keeps_the_other_turns():
    answer = call("remove_player", draft=write_draft(GAME.until(4)), colour="blue")
    assert answer["warning"] == "Remove blue, with their pieces and gold?"
    assert [turn["player"] for turn in answer["draft"]["turns"]] == ["orange", "black", "white"]
    assert ask("remove_player", colour="blue") == (422, "A game cannot have fewer players.")


def test_a_first_table_from_the_middle_of_a_game_starts_it_and_the_next_is_ruled_on():
    empty, first = write_draft(GAME.until(0)), table_of(GAME.until(20))
    assert offers(judge(empty, first)) == ["Start from this table"]
    started = call("go_on_from_table", draft=empty, table=first)
    assert started["warning"] is None
    assert judge(started["draft"], table_of(GAME.until(24)))["verdict"]["legal"]


def test_after_a_gap_that_cannot_be_bridged_the_game_goes_on_from_the_table(monkeypatch):
    draft, table = write_draft(GAME.until(4)), table_of(GAME.until(16))
    with monkeypatch.context() as patch:
        patch.setattr("kbscore._snapshots.series.MOST_STATES", 1)
        assert offers(judge(draft, table)) == ["Go on from this table"]
    gone_on = call("go_on_from_table", draft=draft, table=table)
    assert "recorded turns are then removed" in gone_on["warning"]
    after = added(judge(gone_on["draft"], table_of(GAME.until(20))))
    assert last_table(read_draft(after)) == last_table(GAME.until(20))


@pytest.mark.parametrize(("card", "is_kept"), [("fishermen", True), ("families", False)])
def test_going_on_from_a_table_keeps_the_gold_or_says_that_it_is_out_of_date(card, is_kept):
    draft = draft_of(POSITION.replace("fishermen", card) + "earned: {blue: 7}")
    answer = call("go_on_from_table", draft=draft, table=draft_of(POSITION.replace("B6", "B6 B5")))
    assert (answer["draft"]["earned"] == draft["earned"], answer["warning"] is None) == (is_kept, is_kept)


def test_a_table_of_another_board_is_refused():
    table = draft_of(POSITION.replace("paddock", "tower"))
    assert ask("find_turns", table=table, statements={})[1].startswith("The board or the colours have changed")
