"""Points by rank, as tournaments award them."""

import re
from collections.abc import Sequence
from fractions import Fraction

from kbscore._files.errors import input_error
from kbscore._language.translate import _

Scale = Sequence[Fraction]
"""The points for first place, second place and so on. Later places get none."""

_NUMBER = re.compile(r"[-+]?[0-9]{1,6}(\.[0-9]{1,6})?")


def read_scale(text: str) -> Scale:
    """Read a list such as `5,3,2,1`. Raises `InputError`."""
    words = re.split(r"\s*[,;]\s*|\s+", text.strip())
    if not all(map(_NUMBER.fullmatch, words)):
        raise input_error(None, _("--points takes a number for each place, as in --points 5,3,2,1."))
    scale = [Fraction(word) for word in words]
    if scale != sorted(scale, reverse=True):
        raise input_error(None, _("--points starts with first place, so a later number cannot be higher."))
    return scale


def points_for(rank: int, ranks: Sequence[int], scale: Scale) -> Fraction:
    """The points for one of a game's `ranks`. Tied players share the points of the places that they fill."""
    tied = ranks.count(rank)
    return Fraction(sum(scale[rank - 1 : rank - 1 + tied]), tied)
