"""A player's settlements while some hexes are in doubt, and the range of a number that depends on them."""

from typing import NamedTuple

from kbscore._core.board.hexes import Hexes


class Range(NamedTuple):
    least: int
    most: int


class Holding(NamedTuple):
    certain: Hexes
    possible: Hexes
    """This includes the certain ones."""

    def count_in(self, area: Hexes) -> Range:
        return Range((self.certain & area).bit_count(), (self.possible & area).bit_count())
