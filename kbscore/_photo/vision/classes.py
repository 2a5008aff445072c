"""What may stand on a hex. The reader's tables of chances have a column for each of `CLASSES`."""

import numpy as np

from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.photo.result import NOTHING, SeenPiece, house
from kbscore._core.sets import PIECES

from .geometry import Array

COLOUR_COUNT = len(ALL_COLOURS)
NOBODY = COLOUR_COUNT
"""The owner of an empty hex or of a wall. The owners before it are the colours."""
EMPTY = COLOUR_COUNT
"""The class of an empty hex. The classes before it are the houses, one for each colour."""
HIDDEN = EMPTY + 1
"""The class of a hex under a hand or a card. The classes after it are `OTHERS`."""

OTHERS = (
    *(SeenPiece(colour, PIECES[id]) for id in ("warrior", "wagon", "ship", "city-hall") for colour in ALL_COLOURS),
    SeenPiece(None, PIECES["wall"]),
)
"""The expansions' pieces. Each of a city hall's seven hexes has the hall's class."""

CLASSES = (*map(house, ALL_COLOURS), NOTHING, NOTHING, *OTHERS)
OWNERS = np.array([NOBODY if colour is None else ALL_COLOURS.index(colour) for colour, _piece in CLASSES])
"""For each class, its owner. A colour's number is also the class of its house."""
WIDE = np.array([bool(piece and piece.wide) for _colour, piece in CLASSES])
STOCKS = np.array([piece.stock if piece else np.inf for _colour, piece in CLASSES])

SHAPES = ("empty", "hidden", "house", "warrior", "wagon", "ship", "city-hall", "wall")
"""What the network tells apart. It sees a piece's shape and its paint, but does not know whose the piece is."""
SHAPE_OF = np.array([SHAPES.index(piece.id if piece else "empty") for _colour, piece in CLASSES])
SHAPE_OF[HIDDEN] = SHAPES.index("hidden")


def colour_counts(classes: Array) -> Array:
    """How many of these classes have each of `ALL_COLOURS`."""
    return np.bincount(OWNERS[classes], minlength=COLOUR_COUNT)[:COLOUR_COUNT]


def normalised(weights: Array) -> Array:
    """Scale each row so that it adds up to 1."""
    chances: Array = weights / weights.sum(1, keepdims=True)
    return chances
