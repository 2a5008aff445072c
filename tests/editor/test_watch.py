"""The calls that watch the table, on renders of the example game."""

import pytest

from benchmarks.gestures import tables_after_each_turn
from benchmarks.player import position_of
from kbscore._editor.draft import read_draft, write_draft
from kbscore._editor.page_data import page_data
from tests.editor.support import ask, call
from tests.support import hex_set
from tests.watch.clips import frame
from tests.watch.films import GAME, TABLES


def blue(*names):
    return TABLES[5] | dict.fromkeys(map(hex_set, names), "blue")


class Camera:
    """Does what the page does with each frame."""

    def __init__(self, draft=None):
        self.draft = draft or page_data()["blank"] | {"cards": list(GAME.cards)}
        self.id, self.time = call("start_watching", draft=self.draft), 0
        self.watching = self.advice = None

    def shows(self, houses, seconds=4, hand=0):
        pixels = frame(houses, hand)
        for _ in range(2 * seconds):
            self.time += 0.5
            size = {"width": pixels.shape[1], "height": pixels.shape[0]}
            glimpse = call("watch_frame", id=self.id, time=self.time, data=pixels.tobytes(), **size)
            self.advice = glimpse["advice"]
            if glimpse["has_news"]:
                self.refresh()
        return self.watching

    def refresh(self):
        self.watching = call("watched", id=self.id, draft=self.draft)
        edit = self.watching.get("edit", {})
        self.draft = self.draft if edit.get("warning") else edit.get("draft", self.draft)
        return self.watching

    @property
    def tables(self):
        return tables_after_each_turn(read_draft(self.draft))


@pytest.fixture
def camera():
    """It has come to a game with five turns."""
    camera = Camera(write_draft(GAME.until(5)))
    camera.shows(TABLES[5])
    return camera


def test_a_new_game_gets_its_board_its_players_and_each_turn():
    camera = Camera()
    assert camera.shows(TABLES[0])["headline"] == "The board is in view. Play on."
    assert read_draft(camera.draft).board.letters == GAME.board.letters
    headlines = [camera.shows(table)["headline"] for table in TABLES[1:6]]
    assert headlines[2:] == ["Waiting for the next turn", "Waiting for the next turn", "Turn of blue"]
    assert camera.tables == TABLES[:6]
    totals = [figure["gold"] for figure in call("view", draft=camera.draft)["sheet"]["rows"][0]["figures"]]
    assert [player["gold"] for player in camera.watching["players"]] == totals


def test_a_warning_comes_after_a_moment_and_goes_when_the_house_is_moved(camera):
    assert "fault" not in camera.shows(blue("G11", "F12", "T20"), seconds=1)
    watching = camera.shows(blue("G11", "F12", "T20"))
    assert (watching["fault"]["headline"], watching["scene"]["marked"]) == ("blue, check T20.", ["T20"])
    assert camera.tables == TABLES[:6]
    assert "fault" not in camera.shows(TABLES[6])
    assert (camera.tables, read_draft(camera.draft).turns[:5]) == (TABLES[:7], GAME.turns[:5])


def test_an_illegal_turn_is_ruled_on_when_the_game_goes_on_until_it_is_let_stand(camera):
    wrong = blue("G11", "F12", "T20")
    camera.shows(wrong)
    later = {single: colour for single, colour in TABLES[7].items() if colour != "blue"}
    later |= {single: colour for single, colour in wrong.items() if colour == "blue"}
    assert camera.shows(later)["fault"]["headline"] == "Illegal: the turn of blue."
    assert [bool(turn.stands) for turn in read_draft(camera.draft).turns[5:]] == [True, False]
    call("let_stand", id=camera.id)
    assert "fault" not in camera.refresh()


def test_a_turn_can_be_let_stand_while_the_next_is_being_played(camera):
    camera.shows(blue("G11", "F12", "T20"))
    camera.shows(blue("G11", "F12", "T20") | {hex_set("E14"): "black"})
    call("let_stand", id=camera.id)
    assert "fault" not in camera.refresh()
    assert [bool(turn.stands) for turn in read_draft(camera.draft).turns[5:]] == [True]


def test_a_position_keeps_its_entries_and_loses_no_house_unasked():
    position = position_of(GAME.until(4))._replace(earned={0: {"track": 7}}, supply={0: 37})
    camera = Camera(write_draft(position))
    camera.shows(TABLES[4])
    assert camera.draft == write_draft(position)
    camera.shows(TABLES[5])
    assert (camera.tables, read_draft(camera.draft).earned) == (TABLES[4:6], position.earned)

    camera = Camera(write_draft(position))
    assert "houses that the camera does not see" in camera.shows(TABLES[3])["edit"]["warning"]


def test_the_user_can_correct_a_hex(camera):
    camera.shows(blue("G11", "F12", "T20"))
    call("correct_hex", id=camera.id, hex="T20", colour=None)
    call("correct_hex", id=camera.id, hex="G14", colour="blue")
    assert "fault" not in camera.shows(blue("G11", "F12", "T20"))
    assert camera.tables == TABLES[:7]


def test_saved_turns_are_not_removed_unasked_after_a_gap(camera):
    for table in TABLES[6:11]:
        later = {single: colour for single, colour in table.items() if single != hex_set("D16")}
        watching = camera.shows(later)
    assert "fault" not in watching and "nobody is accused" in watching["notes"][0]
    assert camera.tables[:6] == TABLES[:6]
    camera.draft = watching["edit"]["draft"]
    assert camera.refresh()["edit"] == {}
    assert camera.tables[-1] == later


@pytest.mark.parametrize("hand", ["H15", "K10", "E12", "R14"])
def test_a_hand_over_the_board_after_a_pause_takes_no_saved_turn_back(hand):
    camera = Camera()
    for table in TABLES[:7]:
        camera.shows(table, seconds=2)
    camera.time += 60
    camera.shows(TABLES[10], seconds=8, hand=hex_set(hand))
    assert camera.tables[:7] == TABLES[:7]
    assert "fault" not in camera.shows(TABLES[10])
    assert camera.tables == TABLES[:11]


def test_a_house_of_a_saved_turn_that_is_gone_is_pointed_out(camera):
    call("correct_hex", id=camera.id, hex="B18", colour=None)
    assert camera.shows(TABLES[5])["notes"][0].startswith("A house is missing from B18.")


def test_a_hand_that_stays_gets_advice(camera):
    camera.shows(TABLES[5], seconds=10, hand=hex_set("J10"))
    assert camera.advice is None
    camera.shows(TABLES[5], seconds=12, hand=hex_set("J10"))
    assert camera.advice.startswith("Something covers part of the board.")


def test_another_game_on_the_same_board_does_not_change_this_one():
    camera = Camera(write_draft(GAME.until(9)))
    camera.shows(TABLES[0])
    assert "fewer houses" in camera.shows(TABLES[2])["notes"][0]
    assert camera.tables == TABLES[:10]


def test_a_watch_ends_if_the_game_is_changed_elsewhere_or_the_engine_has_lost_it(camera):
    assert call("watched", id=camera.id, draft=write_draft(GAME.until(4))) is None
    assert call("watch_frame", id="lost", time=0, width=1, height=1, data=b"abc") is None
    assert ask("watch_frame", id=camera.id, time=0, width=2, height=1, data=b"abc") == (400,)
