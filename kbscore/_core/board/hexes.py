"""Geometry of the 20×20 board. A set of hexes is an integer, and every shift is in this module."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress

Hexes = int
"""Bit `20 * row + column` stands for one hex, so bits ascend in reading order."""

SIZE = 20
HALF = SIZE // 2
COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRST"
BOARD: Hexes = (1 << SIZE * SIZE) - 1
ROWS = tuple(((1 << SIZE) - 1) << SIZE * row for row in range(SIZE))
_LEFT = sum(1 << SIZE * row for row in range(SIZE))
COLUMNS = tuple(_LEFT << column for column in range(SIZE))
EDGES = (ROWS[0], ROWS[-1], COLUMNS[0], COLUMNS[-1])
RIM = EDGES[0] | EDGES[1] | EDGES[2] | EDGES[3]
SECTORS = tuple(
    sum(ROWS[top : top + HALF]) & sum(COLUMNS[left : left + HALF]) for top in (0, HALF) for left in (0, HALF)
)
"""Top left, top right, bottom left, bottom right."""

_NAMES = tuple(f"{letter}{row + 1}" for row in range(SIZE) for letter in COLUMN_LETTERS)
_SINGLES = tuple(1 << bit for bit in range(len(_NAMES)))
_DIGITS = bytes.maketrans(b"01", b"\0\1")
_MANY = 30
"""For more hexes than these, one pass over all 400 is quicker than finding each."""
BY_NAME = dict(zip(_NAMES, _SINGLES, strict=True))

_INDENTED = sum(ROWS[1::2])
_FLUSH = BOARD & ~_INDENTED
_NOT_LEFT = BOARD & ~COLUMNS[0]
_NOT_RIGHT = BOARD & ~COLUMNS[-1]


def at(row: int, column: int) -> Hexes:
    """The hex at a row and column, both counted from 0."""
    return 1 << SIZE * row + column


def index(single: Hexes) -> int:
    """The hex's place in reading order, from 0."""
    return single.bit_length() - 1


def row_and_column(single: Hexes) -> tuple[int, int]:
    return divmod(index(single), SIZE)


def each(hexes: Hexes) -> Iterator[Hexes]:
    """The single hexes of a set, in reading order."""
    while hexes:
        single = hexes & -hexes
        yield single
        hexes ^= single


def first(hexes: Hexes) -> Hexes:
    """The first hex of a set in reading order, or the empty set."""
    return hexes & -hexes


def name(single: Hexes) -> str:
    return _NAMES[index(single)]


def names(hexes: Hexes) -> list[str]:
    if hexes.bit_count() > _MANY:
        return list(compress(_NAMES, bin(hexes)[:1:-1].encode().translate(_DIGITS)))
    found = []
    while hexes:  # From the top, where finding a bit makes no new number.
        top = hexes.bit_length() - 1
        found.append(_NAMES[top])
        hexes ^= _SINGLES[top]
    found.reverse()
    return found


def union(sets: Iterable[Hexes]) -> Hexes:
    total = 0
    for hexes in sets:
        total |= hexes
    return total


def around(hexes: Hexes) -> Hexes:
    """Every hex that touches one of these."""
    west, east = (hexes & _NOT_LEFT) >> 1, (hexes & _NOT_RIGHT) << 1
    slant = hexes | (west & _FLUSH) | (east & _INDENTED)
    return (west | east | slant << SIZE | slant >> SIZE) & BOARD


NEIGHBOURS = (0, *(around(single) for single in BY_NAME.values()))
"""By the `bit_length` of a single hex."""


def neighbours(single: Hexes) -> Hexes:
    """`around`, looked up for a single hex."""
    return NEIGHBOURS[single.bit_length()]


def areas(hexes: Hexes, reaching: Hexes = BOARD) -> Iterator[Hexes]:
    """The connected groups of a set that have a hex in `reaching`, in reading order of the first such hex."""
    while seeds := hexes & reaching:
        area = seeds & -seeds
        hexes ^= area
        edge = NEIGHBOURS[area.bit_length()] & hexes
        while edge:
            area |= edge
            hexes ^= edge
            edge = around(edge) & hexes
        yield area


def surrounded_by(hexes: Hexes) -> Hexes:
    """The hexes that have one of these on each of six sides."""
    return BOARD & ~RIM & ~around(BOARD ^ hexes)


_OPPOSITE = (1, 0, 5, 4, 3, 2)
AXES = (0, 2, 4)
DIAGONALS = AXES[1:]


def _step(hexes: Hexes, direction: int) -> Hexes:
    """Move a set one hex: east, west, then down and up leaning east, then down and up leaning west."""
    if direction == 0:
        return (hexes & _NOT_RIGHT) << 1
    if direction == 1:
        return (hexes & _NOT_LEFT) >> 1
    if direction < 4:
        leaning = hexes & _FLUSH | (hexes & _INDENTED & _NOT_RIGHT) << 1
    else:
        leaning = hexes & _INDENTED | (hexes & _FLUSH & _NOT_LEFT) >> 1
    return leaning >> SIZE if direction % 2 else leaning << SIZE & BOARD


@cache
def two_steps_away(single: Hexes) -> Hexes:
    """The hexes exactly two steps from this one in a straight line."""
    return union(_step(_step(single, direction), direction) for direction in range(6))


def after_three_in_line(hexes: Hexes) -> Hexes:
    """The hexes that continue a straight line of three of these."""
    ends = 0
    for way in AXES:
        back = _OPPOSITE[way]
        if middles := hexes & _step(hexes, way) & _step(hexes, back):
            ends |= _step(_step(middles, way), way) | _step(_step(middles, back), back)
    return ends


def line_of(length: int, hexes: Hexes, axes: Iterable[int] = AXES) -> Hexes:
    """That many of these side by side in a straight line, or the empty set."""
    for way in axes:
        ends = hexes
        for _ in range(length - 1):
            ends = _step(ends, way) & hexes
        if line := first(ends):
            for _ in range(length - 1):
                line |= _step(line, _OPPOSITE[way])
            return line
    return 0


def touching_three(hexes: Hexes) -> Hexes:
    """The hexes that touch three or more of these."""
    once = twice = thrice = 0
    for direction in range(6):
        beside = _step(hexes, direction)
        once, twice, thrice = once | beside, twice | once & beside, thrice | twice & beside
    return thrice


def slides(single: Hexes, over: Hexes) -> Hexes:
    """In each direction from this hex, the last of an unbroken run of those."""
    stops = 0
    for direction in range(6):
        here = single
        while further := _step(here, direction) & over:
            here = further
        stops |= here
    return stops & ~single
