"""A game from a link or a file is never counted twice without a question."""

import pytest

from kbscore._editor.storage import links
from kbscore._editor.storage.backends import Device
from tests.editor.support import ask
from tests.support import POSITION, SET_UP, example

TOTALS = "date: 2026-03-07\nplayers: [first, second]\nresult: {first: 50, second: 40}\n"
FINISHED = example("finished.yaml")


def receive(text, stored, **body):
    device = Device({"mine.yaml": stored})
    answer = ask("import_game", backend=device, link=links.pack(text), wanted="shared", **body)
    return answer, list(device.written)


@pytest.mark.parametrize(
    ("shared", "mine"),
    [
        (POSITION, POSITION.replace("B6", "A1")),
        (POSITION, POSITION.replace("orange", "first").replace("knights", "lords") + "date: 2026-03-07\n"),
        (SET_UP, POSITION),
        (FINISHED, example("finished.json")),
        (example("game.yaml"), FINISHED),
        (TOTALS, TOTALS.replace("50", "51")),
        (TOTALS, TOTALS.replace("first", "third")),
    ],
    ids=["piece", "names", "before the first turn", "format", "log", "total", "name of a total"],
)
def test_another_version_of_a_game_is_recognised_and_stored_only_on_request(shared, mine):
    assert receive(shared, mine) == ({"outcome": "similar", "name": "mine.yaml", "note": None}, [])
    assert receive(shared, mine, copy=True)[1] == ["shared.yaml"]


@pytest.mark.parametrize("mine", [example("league/week2.yaml"), POSITION, TOTALS, "players: ["], ids=range(4))
def test_another_game_is_added(mine):
    answer, written = receive(example("league/week1.yaml"), mine)
    assert answer["outcome"] == "added" and written == ["shared.yaml"]


def test_an_identical_game_is_opened_and_not_copied():
    answer, written = receive(FINISHED, FINISHED)
    assert (answer["name"], answer["outcome"], written) == ("mine.yaml", "identical", [])


def test_a_game_that_is_left_out_is_listed_but_not_in_the_standings():
    device = Device({"mine.yaml": TOTALS, "friend.yaml": TOTALS.replace("first", "third")})
    (evening,) = ask("list_games", backend=device, left_out=["friend.yaml"])["evenings"]
    assert evening["standings"] == [["1", "first", 1, 1, "50"], ["2", "second", 1, 0, "40"]]
    assert len(evening["games"]) == 2
