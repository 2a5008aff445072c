"""Weighing chances against the rules."""

import numpy as np
import pytest

from kbscore._core.board import hexes
from kbscore._core.photo.result import NOTHING, HexDoubt, Occupant, Reason, UnreadablePhoto, house
from kbscore._core.sets import PIECES
from kbscore._core.setup.assemble import from_sections
from kbscore._photo.vision import constraints
from kbscore._photo.vision.classes import OTHERS
from kbscore._photo.vision.doubts import weigh
from tests.support import hex_set

HOUSES = ("orange", "blue", "black", "white", "red", "empty", "hidden")
CLASSES = (*HOUSES, *(f"{colour or 'grey'} {piece.id}" for colour, piece in OTHERS))
A1 = hex_set("A1")
BLUE, RED, WHITE = map(house, ("blue", "red", "white"))
WARRIOR, HALL = (Occupant("blue", PIECES[id]) for id in ("warrior", "city-hall"))


def weighed(*groups, seats=None, pieces=()):
    """Each group is a number of hexes, from A1 on, and their chances. The board brings these other `pieces`."""
    rows = [[chances.get(name, 0) for name in CLASSES] for count, chances in groups for _ in range(count)]
    possible = np.tile([name in HOUSES or name.split()[1] in pieces for name in CLASSES], (len(rows), 1))
    return weigh(np.array(rows, float), np.arange(len(rows)), possible, seats)


def test_the_least_certain_of_41_gives_way_and_is_a_doubt():
    occupant, doubts, _ = weighed((1, {"white": 0.8, "empty": 0.2}), (40, {"white": 1}))
    assert (occupant[WHITE].bit_count(), doubts) == (40, (HexDoubt(A1, NOTHING, (WHITE,)),))


def test_a_colour_that_nobody_plays_loses_a_close_call():
    occupant, doubts, colours = weighed((1, {"red": 0.6, "orange": 0.4}), (5, {"orange": 1}), (5, {"black": 1}))
    assert (RED in occupant, colours, doubts[0].read) == (False, ("orange", "black"), house("orange"))


def test_a_lone_house_of_its_colour_is_a_doubt_however_clear():
    groups = (1, {"red": 0.9999, "empty": 0.0001}), (5, {"orange": 1}), (5, {"blue": 1})
    assert weighed(*groups)[1] == (HexDoubt(A1, RED, (NOTHING,)),)
    assert weighed(*groups, seats=["blue", None])[1:] == ((HexDoubt(A1, NOTHING, (RED,)),), ("blue", "orange"))


def test_a_piece_that_is_no_house_is_a_doubt_however_clear():
    wall = Occupant(None, PIECES["wall"])
    _, doubts, _ = weighed(
        (1, {"blue warrior": 1}), (1, {"grey wall": 1}), (5, {"blue": 1}), pieces=("warrior", "wall")
    )
    assert doubts == (HexDoubt(A1, WARRIOR, (BLUE,)), HexDoubt(hex_set("B1"), wall, (NOTHING,)))


def test_a_41st_house_is_a_warrior_but_a_43rd_is_refused():
    odd = (1, {"blue": 0.999, "blue warrior": 0.001})
    assert weighed(odd, (40, {"blue": 1}), pieces=["warrior"])[1] == (HexDoubt(A1, WARRIOR, (BLUE,)),)
    with pytest.raises(UnreadablePhoto) as error:
        weighed(odd, (42, {"blue": 1}), pieces=["warrior"])
    assert error.value.reason == Reason.TOO_MANY_HOUSES


def test_of_the_houses_that_are_a_little_like_a_warrior_the_eight_likeliest_are_asked_about():
    faint, likely = ({"blue": 1 - chance, "blue warrior": chance} for chance in (0.05, 0.3))
    assert len(weighed((20, faint), pieces=["warrior"])[1]) == 8
    assert len(weighed((10, faint), (10, likely), pieces=["warrior"])[1]) == 10


def test_a_warrior_is_less_likely_away_from_the_barracks_and_impossible_without_them():
    def chance_at(name, sections):
        board, indices = from_sections(sections), np.array([hexes.index(hex_set(name))])
        chances = np.array([[0.5 * (kind in ("blue", "blue warrior")) for kind in CLASSES]])
        held = constraints.held_to(board, chances, indices, constraints.possible(board)[indices])
        return held[0, CLASSES.index("blue warrior")]

    barracks, base = ((first, "farm", "barn", "oasis") for first in ("barracks", "tower"))
    assert chance_at("C4", barracks) > 0.3 > 0.05 > chance_at("A1", barracks) > chance_at("A1", base) == 0


def test_a_third_warrior_is_a_house_and_a_doubt():
    groups = (1, {"blue warrior": 0.9, "blue": 0.1}), (2, {"blue warrior": 1})
    assert weighed(*groups, pieces=["warrior"])[1][0] == HexDoubt(A1, BLUE, (WARRIOR,))


@pytest.mark.parametrize(
    ("seen", "houses", "read", "other"),
    [("blue city-hall", 3, HALL, BLUE), ("blue", 3, BLUE, HALL), ("blue", 34, HALL, BLUE)],
)
def test_seven_of_a_colour_in_the_shape_of_a_hall_are_one_doubt(seen, houses, read, other):
    hall = hex_set("B2") | hexes.neighbours(hex_set("B2"))
    rows = [(1, {seen if hall >> index & 1 else "empty": 1}) for index in range(80)]
    occupant, (doubt,), _ = weighed(*rows, (houses, {"blue": 1}), pieces=["city-hall"])
    assert (doubt.hex, doubt.read, doubt.others[0]) == (hex_set("B2"), read, other)
    assert occupant[BLUE].bit_count() == houses + 7 * (read == BLUE)


def test_a_colour_that_no_named_player_has_is_refused():
    with pytest.raises(UnreadablePhoto) as error:
        weighed((5, {"orange": 1}), (5, {"black": 1}), seats=["orange", "blue"])
    assert (error.value.reason, error.value.colours) == (Reason.COLOUR_WITHOUT_PLAYER, ["black"])
