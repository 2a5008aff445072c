"""What may stand on a hex, as the classes of the networks."""

import numpy as np

from kbscore._core.game.record import COLOURS
from kbscore._core.photo.result import NOTHING, Occupant, house
from kbscore._core.sets import PIECES

EMPTY, HIDDEN = len(COLOURS), len(COLOURS) + 1
"""The classes that follow the houses. A hidden hex is under a hand, a card or something that is no piece."""

OTHERS = (
    *(Occupant(colour, PIECES[id]) for id in ("warrior", "wagon", "ship", "city-hall") for colour in COLOURS),
    Occupant(None, PIECES["wall"]),
)
"""The classes that follow those, on a board with an expansion's section. A city hall is on each of its seven hexes."""

CLASSES = (*map(house, COLOURS), NOTHING, NOTHING, *OTHERS)
OWNERS = np.array([EMPTY if colour is None else COLOURS.index(colour) for colour, _piece in CLASSES])
"""For each class, that of its owner's house, or `EMPTY`."""
WIDE = np.array([bool(piece and piece.wide) for _colour, piece in CLASSES])
STOCKS = np.array([piece.stock if piece else np.inf for _colour, piece in CLASSES])
