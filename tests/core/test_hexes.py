"""The bit shifts, against plain coordinate arithmetic."""

from kbscore._core.board import hexes
from tests.support import hex_set

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def axial(single):
    row, column = hexes.row_and_column(single)
    return column - row // 2, row


BY_AXIAL = {axial(single): single for single in hexes.each(hexes.BOARD)}


def away(single, direction, steps):
    q, r = axial(single)
    return BY_AXIAL.get((q + steps * direction[0], r + steps * direction[1]), 0)


def test_even_rows_sit_half_a_hex_to_the_right():
    assert hexes.around(hex_set("B2")) == hex_set("A2 C2 B1 C1 B3 C3")
    assert hexes.around(hex_set("B3")) == hex_set("A3 C3 A2 B2 A4 B4")


def test_neighbours_and_jumps_of_every_hex():
    for single in hexes.each(hexes.BOARD):
        assert hexes.around(single) == hexes.neighbours(single) == sum(away(single, way, 1) for way in DIRECTIONS)
        assert hexes.two_steps_away(single) == sum(away(single, way, 2) for way in DIRECTIONS)


def test_the_ends_of_every_line_of_three():
    for single in hexes.each(hexes.BOARD):
        for way in DIRECTIONS:
            line = sum(away(single, way, steps) for steps in range(3))
            ends = away(single, way, 3) | away(single, way, -1) if line.bit_count() == 3 else 0
            assert hexes.after_three_in_line(line) == ends


def test_areas_do_not_wrap_round_the_board():
    assert list(hexes.areas(hex_set("T1 A2 A3 T2"))) == [hex_set("T1 T2"), hex_set("A2 A3")]
