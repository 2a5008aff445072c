"""The table after each turn that a camera saw, with everything that the camera leaves in doubt about it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, takewhile
from math import inf
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import BUILDS, SUPPLY, Owned
from kbscore._core.reconstruct.snapshot import Snapshot

from .film import Change, Film, Houses
from .turns import SeenTurn

_MOST_UNSEEN = 8
"""If more hexes than this have been out of sight since before a turn ended, its table is not known."""

_Possibility = tuple[Hexes, Sequence[str | None]]
"""A hex, and what else may stand on it."""


class Table(NamedTuple):
    houses: Houses
    doubts: Mapping[Hexes, tuple[str | None, ...]]
    turns: Sequence[SeenTurn] = ()
    """Those since the table before. There are several if the camera did not see the tables between them."""
    unlucky: Collection[str] = ()
    """The players who may have had a house knocked in those turns, and those who have ever lost one."""

    @property
    def changes(self) -> list[Change]:
        return [change for turn in self.turns for change in turn.changes]

    @property
    def has_enough_builds(self) -> bool:
        """Whether its last turn may be whole."""
        if not self.turns:
            return False
        last = self.turns[-1]
        return len(last.builds) >= BUILDS or list(self.houses.values()).count(last.colour) >= SUPPLY

    def time_of(self, colour: str | None = None, hexes: Hexes = 0) -> float:
        """When the last change was first seen: of that player and on those hexes, as far as there is one."""
        own = [change for change in self.changes if change.colour == colour] or self.changes
        there = [change for change in own if change.hex & hexes] or own
        return max((change.seen for change in there), default=0)

    def snapshot(self, colours: Sequence[str]) -> Snapshot:
        """`colours` are those of the players, and no other is on the table."""
        owned: dict[str, Owned] = {colour: (player, HOUSE) for player, colour in enumerate(colours)}
        pieces = {owned[own]: union(at for at, colour in self.houses.items() if colour == own) for own in colours}
        doubts = {
            single: tuple(owned[colour] if colour else None for colour in readings)
            for single, readings in self.doubts.items()
        }
        return Snapshot(pieces, doubts, is_photo=True, unlucky=frozenset(map(colours.index, self.unlucky)))


def tables_of(film: Film, first_table: Houses, changes: Sequence[Change], turns: Sequence[SeenTurn]) -> list[Table]:
    """The first table, and the one after each turn that was seen to end before another had been played."""
    ends = [turn.began for turn in turns] + [inf]
    houses = dict(first_table)
    restless = {colour: _restless(changes, turns, colour, 0, film.start) for colour in {*houses.values()}}
    tables = [Table(first_table, _doubts(houses, _unclear(film, houses, ends[0]), *restless.values()))]
    since = []
    for count, turn in enumerate(turns, 1):
        since.append(turn)
        for change in turn.changes:
            if change.gain > 0:
                houses[change.hex] = change.colour
            elif houses.get(change.hex) == change.colour:
                del houses[change.hex]
        restless[turn.colour] = _restless(changes, turns, turn.colour, count, turn.last_build)
        if not turn.builds:  # The rivals may play around a house that was knocked off, as if it were still there.
            restless[turn.colour] += [(change.hex, (turn.colour, None)) for change in turn.changes if change.gain < 0]
        unseen = [single for single, last_seen in film.unseen.items() if last_seen < ends[count] < inf]
        if len(unseen) > _MOST_UNSEEN:
            continue
        restless[turn.colour] += [(single, (turn.colour, None)) for single in unseen]
        if not _is_overtaken(since, turns[count:]):
            doubts = _doubts(houses, _unclear(film, houses, ends[count]), *restless.values())
            unlucky = {turn.colour for turn in turns[:count] if turn.lost_a_house}
            unlucky |= {turn.colour for turn in since if turn.may_be_an_accident}
            tables.append(Table(dict(houses), doubts, since, unlucky))
            since = []
    return tables


def _is_overtaken(played: Sequence[SeenTurn], later: Sequence[SeenTurn]) -> bool:
    """Whether later turns may have come so early that the table after these would be a guess."""
    began, last_build = played[-1].began, max(turn.last_build for turn in played)
    for turn in later:
        was_under_way = sum(change.seen <= last_build for change in turn.changes) > 1
        may_have_come_first = all(change.earliest < began for change in turn.changes)
        if was_under_way or may_have_come_first:
            return True
    # While the board was hidden, the next player may have both ended a turn and begun another.
    return any(turn.colour == later[0].colour and turn.last_build >= began for turn in played if later)


def _doubts(houses: Houses, *sources: Iterable[_Possibility]) -> dict[Hexes, tuple[str | None, ...]]:
    """What the table has on a hex comes first among its readings."""
    readings: defaultdict[Hexes, list[str | None]] = defaultdict(list)
    for single, others in chain(*sources):
        readings[single] += others
    doubts = {single: tuple(dict.fromkeys((houses.get(single), *others))) for single, others in readings.items()}
    return {single: possible for single, possible in sorted(doubts.items()) if len(possible) > 1}


def _unclear(film: Film, houses: Houses, end: float) -> Iterator[_Possibility]:
    """The hexes that were not read for sure. A house that was seen only after the `end` may not have been there yet."""
    then = {sighting.hex: sighting for sighting in film.sightings if sighting.seen <= max(end, film.start)}
    for sighting in film.sightings:
        if len(sighting.readings) > 1:
            if sighting is then.get(sighting.hex):
                yield sighting.hex, sighting.readings
            elif sighting.seen > end and sighting.hex in houses and sighting.readings[0] == houses[sighting.hex]:
                yield sighting.hex, (*sighting.readings, None)


def _restless(
    changes: Sequence[Change], turns: Sequence[SeenTurn], colour: str, played: int, start: float
) -> list[_Possibility]:
    """The hexes on which a player's houses may have changed from `start` until the rivals had all played.

    Only the rules can tell whether such a change was part of the turn before, of the turn after, or of neither.
    """
    rivals_turns = list(takewhile(lambda turn: turn.colour != colour, turns[played:]))
    if not rivals_turns:
        return []
    own = [change for change in changes if change.colour == colour and start < change.seen]
    counted = {change for turn in turns for change in turn.changes}
    if played + len(rivals_turns) < len(turns):
        unsure = _before_their_next_turn(own, counted, rivals_turns[-1])
    else:
        was_short = played > 0 and len(turns[played - 1].builds) < BUILDS
        unsure = _since_their_last_turn(own, counted, -inf if was_short else rivals_turns[0].changes[0].earliest)
    return [(change.hex, (colour, None)) for change in unsure]


def _before_their_next_turn(changes: Sequence[Change], counted: set[Change], last_rival: SeenTurn) -> list[Change]:
    """Those that may have come before the last rival began, and the houses that were taken to have been knocked."""
    early = [change for change in changes if change.earliest < last_rival.began]
    knocks = [change for change in changes if change.gain < 0 and change not in counted]
    return early + [change for change in knocks if change.earliest < last_rival.last_build]


def _since_their_last_turn(changes: Sequence[Change], counted: set[Change], rivals_began: float) -> list[Change]:
    """Those that came in the rivals' turns and have not been undone. A knocked house may yet be put back."""
    latest = {change.hex: change for change in changes if change.seen > rivals_began}
    return [change for change in latest.values() if change.gain < 0 or change in counted]
