"""A table as it was seen rather than written down: pieces by colour, the hexes in doubt, and what hangs on those."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import product
from math import prod
from typing import NamedTuple

from .board import Board
from .game import Record
from .hexes import Hexes, union
from .opening import open_game
from .scoring import score

_MOST_READINGS = 1024


class Uncertainty(NamedTuple):
    """None stands for an empty hex."""

    hex: Hexes
    read: str | None
    others: tuple[str | None, ...]
    """What else may be there, the likeliest first."""
    hidden: bool = False
    """The hex is covered or out of view, so anything may be there."""


class Sighting(NamedTuple):
    board: Board
    pieces: Mapping[str, Hexes]
    """For each of `COLOURS`."""
    doubts: tuple[Uncertainty, ...]
    colours: tuple[str, ...]
    """The players', in order."""
    corners: tuple[tuple[float, float], ...]
    """The middles of A1, T1, T20 and A20 in the picture."""


class Scanned(NamedTuple):
    game: Record
    sighting: Sighting
    decisive: Hexes | None
    """The doubts that could change the winner, or None if there are no cards to win by."""


class Flaw(Enum):
    """Why a picture cannot be read."""

    NO_BOARD = auto()
    NO_BOARD_AT_CORNERS = auto()
    CUT_OFF = auto()
    TOO_LOW = auto()
    TOO_SMALL = auto()
    BLURRED = auto()
    COLOURLESS = auto()
    APART = auto()
    UNKNOWN_SECTION = auto()
    OTHER_BOARD = auto()
    COVERED = auto()
    UNCLEAR = auto()
    TOO_MANY = auto()
    NOBODY_HAS = auto()


class Illegible(Exception):
    def __init__(self, flaw: Flaw, *, colours: Sequence[str] = (), board: Board | None = None) -> None:
        """`colours` are those in too great a number, or that nobody has. `board` is the one seen instead."""
        super().__init__(flaw)
        self.flaw, self.colours, self.board = flaw, colours, board


def decisive(game: Record, colours: Sequence[str], doubts: Sequence[Uncertainty]) -> Hexes:
    """The doubts that could change who wins, alone or together with others. `colours` are the players'.

    Every reading is scored. If there are too many for that, no doubt is ruled out.
    """
    choices = [list(dict.fromkeys(c if c in colours else None for c in (d.read, *d.others))) for d in doubts]
    doubted = union(doubt.hex for doubt in doubts)
    if prod(map(len, choices)) > _MOST_READINGS:
        return doubted

    def winners(reading: Sequence[str | None]) -> list[bool]:
        settlements = tuple(
            own & ~doubted | union(doubt.hex for doubt, there in zip(doubts, reading, strict=True) if there == colour)
            for own, colour in zip(game.settlements, colours, strict=True)
        )
        position = open_game(game._replace(settlements=settlements)).position
        return [player.rank == 1 for player in score(game, position)]

    outcomes = {reading: winners(reading) for reading in product(*choices)}
    return union(
        doubt.hex
        for n, doubt in enumerate(doubts)
        if any(won != outcomes[(*reading[:n], choices[n][0], *reading[n + 1 :])] for reading, won in outcomes.items())
    )
