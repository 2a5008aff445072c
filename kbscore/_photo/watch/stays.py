"""What has stood on each hex, as the network saw it. The paints are named afresh each time, from the whole game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.watch.film import Sighting
from kbscore._photo.vision import constraints, paint_names, paints
from kbscore._photo.vision.classes import NOBODY, OWNERS, SHAPES, normalised
from kbscore._photo.vision.geometry import Array
from kbscore._photo.vision.patches import Observations
from kbscore._photo.vision.players import Seats

_PLAUSIBLE = 0.02
"""A reading with this chance is a doubt."""
_BELIEVED = 0.5
_SURE_OF_A_CHANGE = 0.7
"""With less than this chance for any one reading, a hex is taken to be as it was, if it may be."""
_OTHER_PAINT = 0.9
"""A piece whose paint seems to have changed by this much may have been replaced by a rival's."""
_FIRST_PIECE = SHAPES.index("house")
_OWNER_OF = np.eye(NOBODY + 1)[OWNERS]


class _Kind(Enum):
    EMPTY = auto()
    UNCLEAR = auto()
    PIECE = auto()


@dataclass
class _Stay:
    """A time during which one hex was read alike. It keeps the mean of those readings, and no picture."""

    index: int
    kind: _Kind
    earliest: float
    seen: float
    shapes: Array
    paint: Array
    covariance: Array
    looks: int = 1
    looked_again: float | None = None
    told: tuple[str | None] | None = None
    """What the user says stands there."""

    def goes_on_as(self, other: "_Stay") -> bool:
        if self.kind is _Kind.PIECE and other.kind is _Kind.PIECE:
            return bool(paint_names.distances(self.paint[None], other.paint[None]) < _OTHER_PAINT)
        return self.kind is other.kind or bool(self.told and _Kind.PIECE not in (self.kind, other.kind))

    def take_in(self, other: "_Stay") -> None:
        self.looks, self.looked_again = self.looks + 1, other.seen
        self.shapes = self.shapes + (other.shapes - self.shapes) / self.looks
        self.paint = self.paint + (other.paint - self.paint) / self.looks
        self.covariance = self.covariance + (other.covariance - self.covariance) / self.looks


class Stays:
    def __init__(self) -> None:
        self._all: list[_Stay] = []
        self._latest: dict[int, _Stay] = {}

    def __len__(self) -> int:
        """It grows whenever a hex is read differently from before."""
        return len(self._all)

    @property
    def has_pieces(self) -> bool:
        return any(stay.kind is _Kind.PIECE for stay in self._latest.values())

    def add(self, index: int, seen: Observations, earliest: float, time: float) -> None:
        """Note a reading of the hex with this index. Until `earliest`, it was seen to be as before."""
        shapes, paint, covariance = (values.copy() for values in seen)
        shapes[SHAPES.index("hidden")] = 0
        shapes /= shapes.sum()
        chance = shapes[_FIRST_PIECE:].sum()
        kind = _Kind.PIECE if chance > _BELIEVED else _Kind.UNCLEAR if chance > _PLAUSIBLE else _Kind.EMPTY
        stay, latest = _Stay(index, kind, earliest, time, shapes, paint, covariance), self._latest.get(index)
        if latest and latest.goes_on_as(stay):
            latest.take_in(stay)
        else:
            self._begin(stay)

    def correct(self, index: int, colour: str | None, time: float) -> None:
        """Take the user's word for a hex, until it changes. A house that was missed came when the hex last did."""
        stay = self._latest.get(index)
        if stay and stay.kind is _Kind.EMPTY and not stay.told:
            self._begin(replace(stay, earliest=stay.seen, seen=stay.looked_again or time, told=(colour,)))
        elif stay:
            stay.told = (colour,)

    def _begin(self, stay: _Stay) -> None:
        self._all.append(stay)
        self._latest[stay.index] = stay

    def latest(self, indices: Sequence[int]) -> Observations:
        """What stands on these hexes now. One that has never been seen is hidden."""
        hidden = np.eye(len(SHAPES))[SHAPES.index("hidden")]
        never_seen = _Stay(0, _Kind.UNCLEAR, 0, 0, hidden, np.zeros(3), np.eye(3))
        return _observations([self._latest.get(index, never_seen) for index in indices])

    def sightings(self, board: Board, colours: Seats) -> list[Sighting]:
        chances = paints.class_chances(_observations(self._all), colours)
        is_latest = np.array([self._latest[stay.index] is stay for stay in self._all])
        indices = np.array([stay.index for stay in self._all])[is_latest]
        allowed = constraints.possible(board)[indices]
        chances[is_latest] = constraints.adjust(board, chances[is_latest], indices, allowed)

        names, sightings = (*ALL_COLOURS, None), []
        before: dict[int, tuple[str | None, ...]] = {}
        for stay, by_owner in zip(self._all, normalised(chances @ _OWNER_OF).tolist(), strict=True):
            plausible = [owner for owner, chance in enumerate(by_owner) if chance > _PLAUSIBLE]
            readings = [names[owner] for owner in sorted(plausible, key=by_owner.__getitem__, reverse=True)]
            was = before.get(stay.index, (None,))
            if stay.index in before and was[0] in readings and max(by_owner) < _SURE_OF_A_CHANGE:
                readings.insert(0, was[0])
            before[stay.index] = stay.told or tuple(dict.fromkeys(readings))
            if before[stay.index] != was:
                sightings.append(Sighting(hexes.at_index(stay.index), before[stay.index], stay.earliest, stay.seen))
        return sightings


def _observations(stays: Sequence[_Stay]) -> Observations:
    return Observations(
        np.array([stay.shapes for stay in stays]),
        np.array([stay.paint for stay in stays]),
        np.array([stay.covariance for stay in stays]),
    )
