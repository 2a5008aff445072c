"""Following a game through snapshots, one at a time.

A snapshot is evidence about a game. It may come at any moment and after any gap, and a photo may be slightly wrong.
"""

from kbscore._core.game.causes import OtherOrderFits
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record

from .doubts import with_likeliest_readings
from .judge import Judge, SearchOptions, to_the_end
from .moment import ANY_MOMENT, BETWEEN_TURNS
from .other_order import fitting_order, order_may_matter
from .progress import Progress
from .reconstruction import Reconstruction, summary
from .series_search import Series, Target
from .snapshot import Snapshot
from .starts import Start

_LOOKAHEAD = 2
"""A snapshot is judged for good once this many later ones are known, because they may show that it was misread."""


class Tracker:
    def __init__(self, game: Record, first: Snapshot, options: SearchOptions) -> None:
        """`game` is legal, and the first snapshot shows where it ends."""
        self._game, self._options = game._replace(result={}), options
        self._snapshots = [first]
        self._settled: dict[int, Progress] = {}
        """What had been judged for good, by the number of snapshots that were known."""

    def add(self, snapshot: Snapshot) -> None:
        self._snapshots.append(snapshot)
        count = len(self._snapshots)
        if count > _LOOKAHEAD + 1:
            self._settled[count] = self._judged(count - _LOOKAHEAD, ends_a_turn=False)

    def keep(self, count: int) -> None:
        """Forget all but the first snapshots, so that others can take their place."""
        del self._snapshots[count:]
        self._settled = {known: progress for known, progress in self._settled.items() if known <= count}

    def reconstruction(self, *, mid_turn: bool = False) -> Reconstruction:
        """The game so far. The last snapshot ends a turn, unless `mid_turn` is set. More may be added afterwards."""
        count = len(self._snapshots)
        progress = self._judged(count, ends_a_turn=not mid_turn)
        if not progress.stopped_at:
            progress = progress._replace(series=to_the_end(progress.series))
        targets = [self._target(index, ends_a_turn=not mid_turn) for index in range(count)]
        for illegal in progress.illegal[:1]:
            is_open = not (self._game.turns or self._options.filmed)
            may_help = is_open and order_may_matter(illegal, self._game, self._snapshots[illegal.snapshot])
            if may_help and (order := fitting_order(self._game, targets[0].snapshot, targets[1:])):
                with_note = illegal._replace(notes=[Finding(OtherOrderFits(order)), *illegal.notes])
                progress = progress._replace(illegal=(with_note, *progress.illegal[1:]))
        return summary(progress, targets[-1], count - 1)

    def _judged(self, count: int, *, ends_a_turn: bool) -> Progress:
        """The progress once this many snapshots have been judged."""
        progress = self._settled[max(self._settled)] if self._settled else None
        if progress is None:
            first = self._likeliest(0)
            start = Start(self._game, first, self._options.player, self._options.card)
            progress = Progress(Series.begin(start), (first,))
        while len(progress.snapshots) < count and not progress.stopped_at:
            coming = range(len(progress.snapshots), len(self._snapshots))[:_LOOKAHEAD]
            targets = [self._target(index, ends_a_turn=ends_a_turn) for index in coming]
            progress = Judge(self._game, self._options, progress, targets).judged()
        return progress

    def _target(self, index: int, *, ends_a_turn: bool) -> Target:
        moments = [BETWEEN_TURNS] if ends_a_turn and index == len(self._snapshots) - 1 else ANY_MOMENT
        return Target(self._likeliest(index), moments)

    def _likeliest(self, index: int) -> Snapshot:
        """A camera has already read each hex in the light of what came before and after."""
        return self._snapshots[index] if self._options.filmed else with_likeliest_readings(self._snapshots, index)
