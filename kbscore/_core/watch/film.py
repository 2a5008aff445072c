"""What a camera has seen of a game. Times are in seconds, and a house is named by its colour."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes

Houses = Mapping[Hexes, str]
"""The colour of the house on each hex that has one."""


class Sighting(NamedTuple):
    """How a hex looked from some moment until its next sighting."""

    hex: Hexes
    readings: tuple[str | None, ...]
    """The likeliest first. None is an empty hex."""
    earliest: float
    """When the hex was last seen as it had been before. Something may have hidden it since."""
    seen: float


class Film(NamedTuple):
    sightings: Sequence[Sighting]
    """In the order in which they were seen. A hex is empty until its first one."""
    start: float
    """When the board was first seen whole."""
    unseen: Mapping[Hexes, float]
    """The hexes that cannot be seen now, and when each was last seen."""

    @classmethod
    def of(cls, sightings: Sequence[Sighting], start: float, unseen: Mapping[Hexes, float]) -> "Film":
        """Of the sightings up to the start, only the last of each hex is kept."""
        first = {sighting.hex: sighting for sighting in sightings if sighting.seen <= start}
        at_the_start = [sighting._replace(earliest=start, seen=start) for sighting in first.values()]
        later = sorted(
            (sighting for sighting in sightings if sighting.seen > start), key=lambda sighting: sighting.seen
        )
        return cls([*at_the_start, *later], start, unseen)

    @property
    def first_table(self) -> Houses:
        return _table(sighting for sighting in self.sightings if sighting.seen == self.start)

    @property
    def last_table(self) -> Houses:
        return _table(self.sightings)


def _table(sightings: Iterable[Sighting]) -> Houses:
    latest = {sighting.hex: sighting.readings[0] for sighting in sightings}
    return {single: colour for single, colour in latest.items() if colour}


class Change(NamedTuple):
    """A house arrived on a hex, or left it."""

    hex: Hexes
    colour: str
    gain: int
    """1 for a house that arrived, and -1 for one that left."""
    earliest: float
    seen: float


def changes_in(film: Film, first_table: Houses) -> list[Change]:
    """The changes since that table, in the order in which they were seen. Those seen together are sorted by colour."""
    sighted = {sighting.hex for sighting in film.sightings if sighting.seen == film.start}
    emptied = [Sighting(single, (None,), film.start, film.start) for single in first_table if single not in sighted]
    houses: dict[Hexes, str | None] = dict(first_table)
    changes = []
    for single, (colour, *_others), earliest, seen in (*emptied, *film.sightings):
        before, houses[single] = houses.get(single), colour
        if before and before != colour:
            changes.append(Change(single, before, -1, earliest, seen))
        if colour and colour != before:
            changes.append(Change(single, colour, 1, earliest, seen))
    return sorted(changes, key=lambda change: (change.seen, change.colour, -change.gain))
