"""Weighing chances against the rules, and which doubts could change the winner."""

import numpy as np
import pytest

from kbscore._core import hexes
from kbscore._core.sighting import Flaw, Illegible, Uncertainty, decisive
from kbscore._vision.doubts import weigh
from tests.support import diagram, hex_set

CLASSES = ("orange", "blue", "black", "white", "red", "empty", "hidden")


def weighed(*groups, seats=None):
    """Each group is a number of hexes, from A1 on, and their chances."""
    rows = [[chances.get(name, 0) for name in CLASSES] for count, chances in groups for _ in range(count)]
    return weigh(np.array(rows, float), np.arange(len(rows)), seats)


def test_the_least_certain_of_41_gives_way_and_is_a_doubt():
    pieces, doubts, _ = weighed((1, {"white": 0.8, "empty": 0.2}), (40, {"white": 1}))
    assert (pieces["white"].bit_count(), doubts) == (40, (Uncertainty(hex_set("A1"), None, ("white",)),))


def test_a_colour_that_nobody_plays_loses_a_close_call():
    pieces, doubts, colours = weighed((1, {"red": 0.6, "orange": 0.4}), (5, {"orange": 1}), (5, {"black": 1}))
    assert (pieces["red"], colours, doubts[0].read) == (0, ("orange", "black"), "orange")


def test_a_lone_house_of_its_colour_is_a_doubt_however_clear():
    groups = (1, {"red": 0.9999, "empty": 0.0001}), (5, {"orange": 1}), (5, {"blue": 1})
    assert weighed(*groups)[1] == (Uncertainty(hex_set("A1"), "red", (None,)),)
    assert weighed(*groups, seats=["blue", None])[1:] == (
        (Uncertainty(hex_set("A1"), None, ("red",)),),
        ("blue", "orange"),
    )


def test_a_colour_that_no_named_player_has_is_refused():
    with pytest.raises(Illegible) as error:
        weighed((5, {"orange": 1}), (5, {"black": 1}), seats=["orange", "blue"])
    assert (error.value.flaw, error.value.colours) == (Flaw.NOBODY_HAS, ["black"])


def stakes(picture, names):
    """Of doubts whether blue stands on these empty hexes, with Discoverers paying 1 a row."""
    doubts = [Uncertainty(single, None, ("blue",)) for single in hexes.each(hex_set(names))]
    return " ".join(hexes.names(decisive(diagram(picture, cards=["discoverers"]), ("orange", "blue"), doubts)))


def test_a_doubt_is_decisive_alone_or_only_with_another():
    assert stakes("1 2\n1", "C1 C2") == "C2"
    assert stakes("1 2\n1\n1", "C2") == ""
    assert stakes("1 2\n1\n1", "C1 C2 C3") == "C2 C3"


def test_with_too_many_readings_no_doubt_is_ruled_out():
    names = " ".join(f"{letter}1" for letter in "CDEFGHIJKLM")
    assert stakes("1 2\n1\n1", names) == names
