"""A player's settlements while some hexes are in doubt, and the range of a number that depends on them."""

from typing import NamedTuple

from kbscore._core.board.hexes import SIZE, Hexes


class Range(NamedTuple):
    least: int
    most: int


class Holding(NamedTuple):
    certain: Hexes
    possible: Hexes
    """This includes the certain ones."""
    most_new: int = SIZE * SIZE
    """At most this many of the others are the player's."""

    def count_in(self, area: Hexes) -> Range:
        least = (self.certain & area).bit_count()
        return Range(least, min((self.possible & area).bit_count(), least + self.most_new))
