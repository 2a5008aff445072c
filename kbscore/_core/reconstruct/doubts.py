"""Using a series of photos to settle the doubts of each one."""

from collections.abc import Iterator, Sequence
from functools import partial

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.causes import VerdictInDoubt
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Reading
from kbscore._core.game.state import Position

from .budget import Budget, Limits
from .moment import ANY_MOMENT
from .series_search import Series, Target
from .snapshot import Snapshot, pieces_in, reading_of

_STATES_FOR_A_DOUBT = 1500


def with_likeliest_readings(snapshots: Sequence[Snapshot], index: int) -> Snapshot:
    """One snapshot, with each doubt read in the light of the others, since most pieces stay where they were put.

    This only decides which reading the search tries first. It still tries the others if it has to.
    """
    snapshot, readings = snapshots[index], {}
    for single, possible in snapshot.doubts.items():
        earlier = _first_sure_reading(snapshots[:index][::-1], single)
        later = _first_sure_reading(snapshots[index + 1 :], single)
        expected = [reading for reading in _expected(earlier, later) if reading in possible]
        if expected and reading_of(snapshot.pieces, single) not in expected:
            readings[single] = expected[0]
    return snapshot.read_as(readings) if readings else snapshot


def _first_sure_reading(snapshots: Sequence[Snapshot], single: Hexes) -> list[Reading]:
    """A list of one reading, or an empty list if all of these snapshots have the hex in doubt."""
    sure = (snapshot for snapshot in snapshots if single not in snapshot.doubts)
    return [reading_of(snapshot.pieces, single) for snapshot in sure][:1]


def _expected(earlier: list[Reading], later: list[Reading]) -> list[Reading]:
    """The readings that need no piece to have left the hex. If any would do, the list is empty."""
    if not later:
        return [] if earlier == [None] else earlier
    return later + (earlier or [None])


def lasting_doubts(series: Series, target: Target) -> dict[Hexes, tuple[Reading, ...]]:
    """The doubts of a series' last snapshot that the rules do not settle. What its history has there comes first."""
    snapshot, counted = series.snapshots[-1], pieces_in(series.history.position)
    earlier = series.until(len(series.snapshots) - 1)

    def may_be(single: Hexes, reading: Reading) -> bool:
        other = Target(snapshot.sure_of({single: reading}), ANY_MOMENT if series.history.in_a_turn else target.moments)
        budget = Budget(Limits(_STATES_FOR_A_DOUBT))
        return not earlier.snapshots or budget.finds(partial(earlier.reaching, other)) is not False

    lasting = {}
    for single, readings in snapshot.doubts.items():
        used = reading_of(counted, single)
        if others := [reading for reading in readings if reading != used and may_be(single, reading)]:
            lasting[single] = (used, *others)
    return lasting


def unsettled_doubts(snapshots: Sequence[Snapshot], positions: Sequence[Position]) -> Iterator[tuple[int, Finding]]:
    """The doubts that a legal history rests on, with the index of their snapshot. `positions` are the history's.

    A doubt is settled if the next snapshot is sure of the same piece, or if the hex has simply stayed as it was.
    """
    tables = [pieces_in(position) for position in positions]
    for index, (snapshot, table) in enumerate(zip(snapshots, tables, strict=False)):
        for single in snapshot.doubts:
            used = reading_of(table, single)
            confirmed = _first_sure_reading(snapshots[index + 1 :], single) == [used]
            neighbour = tables[index - 1] if index else tables[min(1, len(tables) - 1)]
            unchanged = reading_of(neighbour, single) == used
            if not confirmed and not (unchanged and used == reading_of(snapshot.pieces, single)):
                yield index, Finding(VerdictInDoubt(positions[index].occupant(single)))


def doubts_at(index: int, snapshots: Sequence[Snapshot], position: Position) -> Iterator[tuple[int, Finding]]:
    """All the doubts of one snapshot. Settling them may be enough to get a verdict where the search gave up."""
    for single in snapshots[index].doubts:
        yield index, Finding(VerdictInDoubt(position.occupant(single)))
