"""Deciding what is counted and what is in doubt, from each hex's chances."""

import numpy as np
import pytest

from kbscore._core.board import hexes
from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.photo.result import NOTHING, HexDoubt, Reason, SeenPiece, UnreadablePhoto, house
from kbscore._core.sets import PIECES
from kbscore._core.setup.assemble import from_sections
from kbscore._photo.vision import constraints
from kbscore._photo.vision.classes import OTHERS
from kbscore._photo.vision.doubts import decide
from tests.support import hex_set

HOUSES = (*ALL_COLOURS, "empty", "hidden")
CLASSES = (*HOUSES, *(f"{colour or 'stone'} {piece.id}" for colour, piece in OTHERS))
A1 = hex_set("A1")
BLUE, RED, WHITE = map(house, ("blue", "red", "white"))
WARRIOR, HALL = (SeenPiece("blue", PIECES[id]) for id in ("warrior", "city-hall"))


def decided(*groups, seats=None, pieces=()):
    """Each group is a number of hexes, from A1 on, and their chances. The board brings these other `pieces`."""
    rows = [[chances.get(name, 0) for name in CLASSES] for count, chances in groups for _ in range(count)]
    possible = np.tile([name in HOUSES or name.split()[1] in pieces for name in CLASSES], (len(rows), 1))
    return decide(np.array(rows, float), np.arange(len(rows)), possible, seats)


def test_the_least_certain_of_41_gives_way_and_is_a_doubt_if_another_may_be_wrong():
    seen_pieces, doubts, _ = decided(
        (1, {"white": 0.8, "empty": 0.2}), (1, {"white": 0.99, "empty": 0.01}), (39, {"white": 1})
    )
    assert seen_pieces[WHITE].bit_count() == 40
    assert doubts == (HexDoubt(A1, NOTHING, (WHITE,)), HexDoubt(hex_set("B1"), WHITE, (NOTHING,)))


def test_a_41st_house_beside_40_certain_ones_is_no_reading():
    unsure = (1, {"blue": 0.6, "white": 0.3, "empty": 0.1})
    assert decided(unsure, (40, {"white": 1}), (30, {"blue": 1})).doubts == (HexDoubt(A1, BLUE, (NOTHING,)),)
    assert decided((1, {"hidden": 1}), (40, {"white": 1}), (30, {"blue": 1})).doubts == (
        HexDoubt(A1, NOTHING, (BLUE,), hidden=True),
    )


def test_a_colour_that_nobody_plays_is_no_reading():
    groups = (1, {"red": 0.6, "orange": 0.4}), (5, {"orange": 1}), (5, {"black": 1})
    (doubt,) = decided(*groups, seats=["orange", "black"]).doubts
    assert (doubt.read, set(doubt.others)) == (house("orange"), {house("black"), NOTHING})


def test_six_colours_are_refused_so_that_no_player_is_left_out():
    with pytest.raises(UnreadablePhoto) as error:
        decided(*((3, {colour: 1}) for colour in ALL_COLOURS[:6]))
    assert (error.value.reason, len(error.value.colours)) == (Reason.TOO_MANY_COLOURS, 6)


def test_a_lone_house_of_its_colour_is_a_doubt_however_clear():
    groups = (1, {"red": 0.9999, "empty": 0.0001}), (5, {"orange": 1}), (5, {"blue": 1})
    assert decided(*groups)[1] == (HexDoubt(A1, RED, (NOTHING,)),)
    _, (doubt,), colours = decided(*groups, seats=["blue", None])
    assert (doubt.read, set(doubt.others), colours) == (NOTHING, {BLUE, house("orange")}, ("blue", "orange"))


def test_another_piece_is_a_doubt_only_if_it_is_unclear():
    unclear = (1, {"blue warrior": 0.8, "blue": 0.2})
    groups = unclear, (1, {"blue warrior": 1}), (1, {"stone wall": 1}), (5, {"blue": 1})
    assert decided(*groups, pieces=("warrior", "wall")).doubts == (HexDoubt(A1, WARRIOR, (BLUE,)),)


def test_a_41st_house_is_a_warrior_but_a_43rd_is_refused():
    odd = (1, {"blue": 0.999, "blue warrior": 0.001})
    assert decided(odd, (40, {"blue": 1}), pieces=["warrior"]).seen_pieces[WARRIOR] == A1
    with pytest.raises(UnreadablePhoto) as error:
        decided(odd, (42, {"blue": 1}), pieces=["warrior"])
    assert error.value.reason == Reason.TOO_MANY_HOUSES


def test_a_warrior_is_less_likely_away_from_the_barracks_and_impossible_without_them():
    def chance_at(name, sections):
        board, indices = from_sections(sections), np.array([hexes.index(hex_set(name))])
        chances = np.array([[0.5 * (kind in ("blue", "blue warrior")) for kind in CLASSES]])
        held = constraints.adjust(board, chances, indices, constraints.possible(board)[indices])
        return held[0, CLASSES.index("blue warrior")]

    barracks, base = ((first, "farm", "barn", "oasis") for first in ("barracks", "tower"))
    assert chance_at("C4", barracks) > 0.3 > 0.05 > chance_at("A1", barracks) > chance_at("A1", base) == 0


def test_a_third_warrior_is_a_house():
    groups = (1, {"blue warrior": 0.9, "blue": 0.1}), (2, {"blue warrior": 1})
    assert decided(*groups, pieces=["warrior"]).seen_pieces[BLUE] == A1


@pytest.mark.parametrize(
    ("like_a_hall", "houses", "counted", "others"),
    [(1, 3, HALL, []), (0.7, 3, HALL, [BLUE]), (0.1, 3, BLUE, [HALL]), (0, 3, BLUE, []), (0, 34, HALL, [BLUE])],
)
def test_seven_of_a_colour_in_the_shape_of_a_hall_are_at_most_one_doubt(like_a_hall, houses, counted, others):
    middle = hex_set("B2")
    hall = middle | hexes.neighbours(middle)
    seen = {"blue city-hall": like_a_hall, "blue": 1 - like_a_hall}
    rows = [(1, seen if hall >> index & 1 else {"empty": 1}) for index in range(80)]
    seen_pieces, doubts, _ = decided(*rows, (houses, {"blue": 1}), pieces=["city-hall"])
    assert seen_pieces[counted] & middle
    assert [(doubt.hex, doubt.others[0]) for doubt in doubts] == [(middle, other) for other in others]
    assert seen_pieces[BLUE].bit_count() == (houses + 7 if counted == BLUE else houses)


def test_a_colour_that_no_named_player_has_is_refused():
    with pytest.raises(UnreadablePhoto) as error:
        decided((5, {"orange": 1}), (5, {"black": 1}), seats=["orange", "blue"])
    assert (error.value.reason, error.value.colours) == (Reason.COLOUR_WITHOUT_PLAYER, ["black"])


def between(neighbours, middle):
    """The adjusted chances of a hex that has a hex with the chances `neighbours` on each side."""
    board = from_sections(("tower", "farm", "barn", "oasis"))
    chances = np.array([[row.get(name, 0) for name in CLASSES] for row in (neighbours, middle, neighbours)], float)
    adjusted = constraints.adjust(board, chances, np.arange(3), np.ones_like(chances, bool))
    return dict(zip(CLASSES, adjusted[1], strict=True))


def test_a_close_call_between_colours_goes_to_the_neighbours_and_stays_a_doubt():
    adjusted = between({"blue": 1}, {"blue": 0.4, "black": 0.5, "empty": 0.1})
    assert adjusted["blue"] > adjusted["black"] > 0.1


def test_a_faint_house_is_likelier_among_its_own_colour():
    faint = {"blue": 0.5, "empty": 0.5}
    assert between({"blue": 1}, faint)["blue"] > 0.5 > between({"empty": 1}, faint)["blue"] > 0.1


def test_a_clear_house_on_its_own_is_counted():
    assert between({"empty": 1}, {"blue": 0.95, "empty": 0.05})["blue"] > 0.75


def test_a_paint_that_is_faint_on_one_hex_of_a_terrain_is_looked_for_on_the_others():
    board = from_sections(("tower", "farm", "barn", "oasis"))
    forest, desert = (hexes.indices(board.terrain[name]) for name in ("forest", "desert"))
    indices, faint = np.array([forest[0], forest[-1], desert[0]]), {"green": 0.04, "empty": 0.96}
    rows = ({"green": 0.8, "empty": 0.2}, faint, faint)
    chances = np.array([[row.get(name, 0) for name in CLASSES] for row in rows])
    adjusted = constraints.adjust(board, chances, indices, constraints.possible(board)[indices])
    assert adjusted[1, CLASSES.index("green")] > 0.02 > adjusted[2, CLASSES.index("green")]


@pytest.mark.parametrize(("unclear", "expected"), [(5, 5), (25, 26)])
def test_a_picture_with_many_doubts_is_trusted_less_on_its_other_hexes(unclear, expected):
    groups = (1, {"blue": 0.01, "empty": 0.99}), (unclear, {"blue": 0.7, "empty": 0.3})
    assert len(decided(*groups).doubts) == expected
