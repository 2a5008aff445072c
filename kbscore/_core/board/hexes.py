"""Geometry of the 20×20 board. A set of hexes is an integer, and every shift is in this module."""

from collections.abc import Iterable, Iterator
from functools import cache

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
_SINGLES = tuple(1 << bit for bit in range(SIZE * SIZE))
BY_NAME = dict(zip(_NAMES, _SINGLES, strict=True))

_INDENTED = sum(ROWS[1::2])
"""Rows 2, 4 and so on sit half a hex to the right."""
_FLUSH = BOARD & ~_INDENTED
_NOT_LEFT = BOARD & ~COLUMNS[0]
_NOT_RIGHT = BOARD & ~COLUMNS[-1]


def at(row: int, column: int) -> Hexes:
    """The hex at a row and column, both counted from 0."""
    return 1 << SIZE * row + column


def index(single: Hexes) -> int:
    """The hex's place in reading order, from 0."""
    return single.bit_length() - 1


def at_index(place: int) -> Hexes:
    """The opposite of `index`."""
    return 1 << place


def indices(hexes: Hexes) -> list[int]:
    return [index(single) for single in each(hexes)]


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
    """In reading order. The last hex of a set is the quickest to find, so they are collected backwards."""
    found = []
    while hexes:
        last = hexes.bit_length() - 1
        found.append(_NAMES[last])
        hexes ^= _SINGLES[last]
    return found[::-1]


def where(letters: str, letter: str) -> Hexes:
    """The hexes that have this letter, given one letter for each hex in reading order."""
    digits = letters.encode("ascii").translate(_one_for(letter))
    return int(digits[::-1], 2)


@cache
def _one_for(letter: str) -> bytes:
    """A table for `bytes.translate` that turns this letter into 1 and every other into 0."""
    return bytes(ord("1") if code == ord(letter) else ord("0") for code in range(256))


def turned_round(hexes: Hexes) -> Hexes:
    """The same hexes on a board that has been turned by 180°."""
    return int(f"{hexes:0{SIZE * SIZE}b}"[::-1], 2)


def union(sets: Iterable[Hexes]) -> Hexes:
    total = 0
    for hexes in sets:
        total |= hexes
    return total


def around(hexes: Hexes) -> Hexes:
    """Every hex that touches one of these."""
    west = (hexes & _NOT_LEFT) >> 1
    east = (hexes & _NOT_RIGHT) << 1
    # In the rows above and below, a hex touches its own column and one more: the next if its row is indented.
    columns = hexes | (west & _FLUSH) | (east & _INDENTED)
    return (west | east | columns << SIZE | columns >> SIZE) & BOARD


_NEIGHBOURS = (0, *(around(single) for single in _SINGLES))
"""The neighbours of each hex, indexed by its `bit_length`."""


def neighbours(single: Hexes) -> Hexes:
    """The hexes that touch one hex. This is quicker than `around`."""
    return _NEIGHBOURS[single.bit_length()]


def areas(hexes: Hexes, reaching: Hexes = BOARD) -> Iterator[Hexes]:
    """The connected groups of a set that have a hex in `reaching`, in reading order of the first such hex."""
    while seeds := hexes & reaching:
        area = first(seeds)
        hexes ^= area
        edge = neighbours(area) & hexes
        while edge:
            area |= edge
            hexes ^= edge
            edge = around(edge) & hexes
        yield area


def surrounded_by(hexes: Hexes) -> Hexes:
    """The hexes that have one of these on each of six sides."""
    return BOARD & ~RIM & ~around(BOARD ^ hexes)


Direction = tuple[int, int]
"""One step: how many rows down, and how many half hexes to the right."""
_EAST, _SOUTH_EAST, _SOUTH_WEST = (0, 2), (1, 1), (1, -1)
_WEST, _NORTH_WEST, _NORTH_EAST = (0, -2), (-1, -1), (-1, 1)
_DIRECTIONS = (_EAST, _SOUTH_EAST, _SOUTH_WEST, _WEST, _NORTH_WEST, _NORTH_EAST)

Axis = tuple[Direction, Direction]
"""A direction and its opposite."""
DIAGONALS = ((_SOUTH_EAST, _NORTH_WEST), (_SOUTH_WEST, _NORTH_EAST))
AXES = ((_EAST, _WEST), *DIAGONALS)


def _step(hexes: Hexes, direction: Direction) -> Hexes:
    """Move every hex of a set one step. Those that leave the board are dropped."""
    down, right = direction
    if not down:
        return (hexes & _NOT_RIGHT) << 1 if right > 0 else (hexes & _NOT_LEFT) >> 1
    if right > 0:
        hexes = (hexes & _FLUSH) | (hexes & _INDENTED & _NOT_RIGHT) << 1
    else:
        hexes = (hexes & _INDENTED) | (hexes & _FLUSH & _NOT_LEFT) >> 1
    return (hexes << SIZE) & BOARD if down > 0 else hexes >> SIZE


@cache
def two_steps_away(single: Hexes) -> Hexes:
    """The hexes exactly two steps from this one in a straight line."""
    return union(_step(_step(single, direction), direction) for direction in _DIRECTIONS)


def after_three_in_line(hexes: Hexes) -> Hexes:
    """The hexes that continue a straight line of three of these."""
    ends = 0
    for forth, back in AXES:
        if middles := hexes & _step(hexes, forth) & _step(hexes, back):
            ends |= _step(_step(middles, forth), forth) | _step(_step(middles, back), back)
    return ends


def line_of(length: int, hexes: Hexes, axes: Iterable[Axis] = AXES) -> Hexes:
    """A straight, unbroken line of this many of the hexes, or the empty set if there is none."""
    for forth, back in axes:
        ends = hexes
        for _ in range(length - 1):
            ends = _step(ends, forth) & hexes
        if line := first(ends):
            for _ in range(length - 1):
                line |= _step(line, back)
            return line
    return 0


def touching_three(hexes: Hexes) -> Hexes:
    """The hexes that touch three or more of these."""
    once = twice = thrice = 0
    for direction in _DIRECTIONS:
        beside = _step(hexes, direction)
        thrice |= twice & beside
        twice |= once & beside
        once |= beside
    return thrice


def slides(single: Hexes, over: Hexes) -> Hexes:
    """Where a piece stops if it slides from this hex, in any direction, for as long as it is `over` those hexes."""
    stops = 0
    for direction in _DIRECTIONS:
        here = single
        while further := _step(here, direction) & over:
            here = further
        stops |= here
    return stops & ~single
