"""Feeding a camera's tables to the tracker. What the camera says of earlier turns may change as it sees more."""

from collections.abc import Hashable, Sequence
from math import inf
from typing import Literal, NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.causes import TurnNotFilmed
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.reconstruct.judge import SearchOptions
from kbscore._core.reconstruct.reconstruction import Reconstruction
from kbscore._core.reconstruct.snapshot import Snapshot
from kbscore._core.reconstruct.tracker import Tracker

from .open_turn import is_whole, misplaced
from .remarks import as_filmed
from .tables import Table

_SHARE_FOR_AN_OPEN_TURN = 6
"""A search about a turn that may be going on gets this many times fewer states than one for a verdict."""


class Followed(NamedTuple):
    found: Reconstruction
    tables: Sequence[Table]
    """One for each snapshot that `found` is about."""
    open_tables: Sequence[Table]
    """The later ones, whose turns may be going on."""


class Follower:
    def __init__(self, game: Record, colours: Sequence[str], options: SearchOptions) -> None:
        """If `game` has turns, it ends on the first table. Otherwise only its set-up and its gold count."""
        self.game, self.colours, self._options = game, colours, options
        self._tracker: Tracker | None = None
        self._tables: list[Table] = []
        self._found: Reconstruction | None = None
        self._whole_first_turns: dict[Hashable, bool] = {}

    def follow(self, tables: Sequence[Table], *, is_over: bool, let_stand_until: float = -inf) -> Followed:
        """Judge each turn that has ended, and each later one that is whole and legal as it stands.

        If the film `is_over`, its last turn is judged too, unless it may be unfinished.
        """
        ended = _count_ended(tables, let_stand_until, is_over=is_over)
        notes = []
        if ended > 1 and self._may_begin_in_a_turn(tables[0], tables[1]):
            notes.append((0, self._not_filmed("first", tables[1])))
            tables, ended = tables[1:], ended - 1

        count = max(ended, self._count_judged(tables))
        found = self._judged(tables[:count])
        while count < len(tables) and self._can_judge(found, tables[count], is_over=is_over):
            count += 1
            found = self._judged(tables[:count])
        if is_over and count < len(tables) and found.series and not found.series.history.is_over:
            notes.append((count - 1, self._not_filmed("last", tables[count])))
        return Followed(found._replace(remarks=[*found.remarks, *notes]), tables[:count], tables[count:])

    def misplaced(self, found: Reconstruction, table: Table) -> Hexes:
        """The new houses of the next table that are certainly in the wrong place."""
        if not found.series or len(table.turns) > 1:
            return 0
        player, history = self.colours.index(table.turns[0].colour), found.series.history
        if player in found.unlucky or history.in_a_turn or (history.turns and player != history.player):
            return 0
        return misplaced(found.series, table.snapshot(self.colours), player, self._states_for_an_open_turn)

    @property
    def _states_for_an_open_turn(self) -> int:
        return self._options.most_states // _SHARE_FOR_AN_OPEN_TURN

    def _can_judge(self, found: Reconstruction, table: Table, *, is_over: bool) -> bool:
        if not (found.series and (is_over or table.has_enough_builds)):
            return False
        if is_whole(found.series, table.snapshot(self.colours), self._states_for_an_open_turn):
            return True
        return is_over and table.has_enough_builds and bool(self.misplaced(found, table))

    def _may_begin_in_a_turn(self, first: Table, second: Table) -> bool:
        """It may if the game was under way, and the first changes are not a whole legal turn."""
        if self.game.turns or not first.houses:
            return False
        key = (frozenset(first.houses.items()), frozenset(second.houses.items()))
        if key not in self._whole_first_turns:
            series, states = self._new_tracker(first).reconstruction().series, self._states_for_an_open_turn
            self._whole_first_turns[key] = bool(series and is_whole(series, second.snapshot(self.colours), states))
        return not self._whole_first_turns[key]

    def _not_filmed(self, which: Literal["first", "last"], table: Table) -> Finding:
        return Finding(TurnNotFilmed(which), self.colours.index(table.turns[-1].colour))

    def _count_judged(self, tables: Sequence[Table]) -> int:
        """How many of the tables, from the first, are those that the tracker has."""
        pairs = zip(self._tables, tables, strict=False)
        same = [(old.houses, old.doubts) == (new.houses, new.doubts) for old, new in pairs]
        return [*same, False].index(False)

    def _judged(self, tables: Sequence[Table]) -> Reconstruction:
        kept = self._count_judged(tables)
        if self._found and kept == len(tables) == len(self._tables):
            return self._found
        if not (self._tracker and kept):
            self._tracker, kept = self._new_tracker(tables[0]), 1
        self._tracker.keep(kept)
        for table in tables[kept:]:
            self._tracker.add(table.snapshot(self.colours))
        self._tables = list(tables)
        found = self._tracker.reconstruction(mid_turn=len(tables[-1].turns) > 1)
        self._found = as_filmed(found, tables)
        return self._found

    def _new_tracker(self, first: Table) -> Tracker:
        snapshot = first.snapshot(self.colours)
        if self.game.turns:
            return Tracker(self.game, Snapshot(snapshot.pieces), self._options)
        return Tracker(self.game.with_table(snapshot.pieces), snapshot, self._options)


def _count_ended(tables: Sequence[Table], let_stand_until: float, *, is_over: bool) -> int:
    """How many tables, from the first, may get a ruling.

    Until the next player has had all their builds, a turn may still be finished or put right, unless the table has
    let it stand.
    """
    overtaken = len(tables) - (1 if is_over or tables[-1].has_enough_builds else 2)
    return max(1, overtaken, sum(table.time_of() <= let_stand_until for table in tables))
