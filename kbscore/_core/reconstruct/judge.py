"""The verdict on one more snapshot: legal, legal with an allowance, undecided or illegal, tried in that order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kbscore._core.board.hexes import around, union
from kbscore._core.game.causes import IllegalIfBetweenTurns, Undecided, UnfinishedTurnFits, WhyUndecided
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import UNKNOWN_CARD, Record
from kbscore._core.play.replay import Replay
from kbscore._core.setup.contents import is_base_game

from .blame import explain
from .budget import Budget, Limits
from .doubts import doubts_at
from .misreading import Attempt, as_the_neighbours_agree, with_one_hex_wrong
from .moment import IN_A_TURN, Moment
from .reconstruction import Progress
from .series_search import Series, Target
from .starts import Start

MOST_STATES = 300_000
"""The limit of the last and longest search for the turns up to a snapshot."""
_WHOLE_TURNS = Limits(30_000)
"""The first search tries only the plainest reading: that the snapshot was taken between two turns."""
_QUICK_LOOKS = (
    Limits(1_000),
    Limits(15_000, detours=1, near_rounds=True),
    Limits(5_000, detours=3),
    Limits(10_000),
    Limits(10_000, detours=1),
    Limits(40_000, detours=3),
)
"""The searches in between. Finding turns is far cheaper than ruling them all out."""
_AN_EXCUSE = Limits(5_000, detours=3)


class SearchOptions(NamedTuple):
    """What the user knows, and how they want faults treated."""

    player: int | None = None
    """Who has the first turn. Only a bare position leaves that open."""
    card: str = UNKNOWN_CARD
    """The card of the first turn."""
    keep_going: bool = False
    """Record the nearest illegal turn as one that the table let stand, and carry on."""
    most_states: int = MOST_STATES


class Judge:
    def __init__(self, game: Record, options: SearchOptions, progress: Progress, targets: Sequence[Target]) -> None:
        """The first of the targets is to be judged. Any others are only evidence about it."""
        self._game, self._options, self._targets = game, options, targets
        self._series, self._target, self._index = progress.series, targets[0], len(progress.snapshots)
        self._progress = progress._replace(snapshots=(*progress.snapshots, self._target.snapshot))

    def judged(self) -> Progress:
        series, target = self._series, self._target
        whole_turns = self._budget(_WHOLE_TURNS)
        if reached := whole_turns.first(partial(series.after_whole_turns, target)):
            return self._progress._replace(series=reached)

        corrections = list(as_the_neighbours_agree(series, self._targets))
        unsettled = [Attempt(series, [target]), *corrections]
        for limits in (*_QUICK_LOOKS, Limits(self._options.most_states)):
            tries = [(attempt, self._budget(limits)) for attempt in unsettled]
            for attempt, budget in tries:
                if reached := budget.first(attempt.search):
                    return self._with(attempt, reached)
            unsettled = [attempt for attempt, budget in tries if budget.is_incomplete]

        for attempt in (*with_one_hex_wrong(series, self._targets), *self._unfinished_ends()):
            if reached := self._budget(_AN_EXCUSE).first(attempt.search):
                return self._with(attempt, reached)
        if why := self._why_not_accuse():
            return self._after_a_gap(Finding(Undecided(why)))
        if unsettled:
            return self._at_the_limit(whole_turns_fail=not whole_turns.is_incomplete)
        return self._accusing(corrections)

    def _budget(self, limits: Limits) -> Budget:
        return Budget(limits._replace(states=min(limits.states, self._options.most_states)))

    def _with(self, attempt: Attempt, reached: Series) -> Progress:
        return self._progress._replace(series=reached).remarking(attempt.allowances)

    def _unfinished_ends(self) -> Iterator[Attempt]:
        """If everyone has played, the first or the last snapshot may well have been taken too early or too late."""
        series, start, ends = self._series, self._series.start, [self._target]
        if IN_A_TURN not in self._target.moments and self._everyone_played(self._index):
            ends.append(Target(self._target.snapshot))
            yield Attempt(series, ends[1:])
        is_bare = start.index == 0 and start.game.has_position and not start.game.turns
        if is_bare and start.card == UNKNOWN_CARD and self._everyone_played(1):
            players = range(len(start.game.players)) if start.player is None else [start.player]
            for end in ends:
                yield Attempt(replace(series, start=replace(start, may_be_playing=players)), [end])

    def _everyone_played(self, index: int) -> bool:
        before, after = self._progress.snapshots[index - 1 : index + 1]
        return all(after.covered_by(player) & ~before.covered_by(player) for player in range(len(self._game.players)))

    def _why_not_accuse(self) -> WhyUndecided | None:
        """Something that the snapshots cannot show, and that might explain the change."""
        game, snapshots = self._game, self._progress.snapshots
        # The photo reader does not see nomad tiles, and it can take an expansion's piece for a house.
        if not is_base_game(game.board) and any(snapshot.is_photo for snapshot in snapshots):
            return "unread"
        unlisted = game.board.terrain["nomad-space"] & ~union(game.nomads)
        touched = around(union(hexes for snapshot in snapshots for hexes in snapshot.pieces.values()))
        return "nomad-tiles" if unlisted & touched and len(game.tiles) < len(game.players) else None

    def _at_the_limit(self, *, whole_turns_fail: bool) -> Progress:
        """Say what would help: checking the doubts, or remembering when the snapshots were taken."""
        history, finding = self._series.history, Finding(Undecided("limit"))
        if whole_turns_fail and not history.in_a_turn:
            explanation = explain(self._series, self._target, min(_WHOLE_TURNS.states, self._options.most_states))
            if explanation and len(explanation.illegal) == 1 and explanation.is_at_most_a_round:
                [illegal] = explanation.illegal
                finding = Finding(IllegalIfBetweenTurns(illegal.disputed), illegal.verdict.player)
        doubts = doubts_at(self._index - 1, self._progress.snapshots, history.position)
        return self._after_a_gap(finding).remarking(doubts)

    def _after_a_gap(self, why: Finding) -> Progress:
        """Give up on the turns before the snapshot, and start again from its table."""
        history, snapshot = self._series.history, self._target.snapshot
        progress = self._progress.remarking([(self._index, why)])
        touched = around(union(snapshot.pieces.values()))
        nomads = {space: tile for space, tile in history.position.nomads.items() if not space & touched}
        game = history.start.as_position(snapshot.pieces)._replace(nomads=nomads)
        if Replay(game).stopped:  # No game can go on from an impossible table.
            return progress._replace(stopped_at=history)
        start = Start(game, snapshot, index=self._index, may_be_playing=range(len(game.players)), before_gap=history)
        return progress._replace(series=Series.begin(start))

    def _accusing(self, corrections: Sequence[Attempt]) -> Progress:
        """Blame a player, but not for a hex on which a photo contradicts the snapshots on both sides of it."""
        series, target, progress = self._series, self._target, self._progress
        for correction in corrections[:1]:
            _index, allowance = correction.allowances[0]
            if allowance.severity == "error":
                return self._after_a_gap(allowance)
            *earlier, latest = correction.targets
            if corrected := self._budget(_AN_EXCUSE).first(partial(correction.series.through, earlier)):
                series, target, progress = corrected, latest, progress.remarking(correction.allowances)
        explanation = explain(series, target, self._options.most_states)
        if explanation is None:
            return self._after_a_gap(Finding(Undecided("limit")))

        first_illegal, *later_illegal = explanation.illegal
        unfinished = partial(series.reaching, Target(target.snapshot))
        if IN_A_TURN not in target.moments and (history := self._budget(_AN_EXCUSE).first(unfinished)):
            note = Finding(UnfinishedTurnFits(), history.player)
            first_illegal = first_illegal._replace(notes=[note, *first_illegal.notes])
        history = explanation.after
        if not (self._options.keep_going and history):
            return progress._replace(illegal=(*progress.illegal, first_illegal), stopped_at=explanation.before)
        # The turn that was let stand, or the next one, may have been going on when the snapshot was taken.
        first, *_others, last = history.seats(len(self._game.players))
        start = Start(history.start, target.snapshot, index=self._index, may_be_playing=(first, last), history=history)
        return progress._replace(series=Series.begin(start), illegal=(*progress.illegal, first_illegal, *later_illegal))


def to_the_end(series: Series) -> Series:
    """Once someone has built their last house, the likeliest history is one in which the last round is complete."""
    history, count = series.history, len(series.snapshots)
    if count == 1 or history.is_over or not history.position.last_round:
        return series
    end = Target(series.snapshots[-1], [Moment(True, len(history.start.players) - 1)])
    for budget in map(Budget, _QUICK_LOOKS):
        ended = budget.first(partial(series.until(count - 1).through, [end]))
        if ended or not budget.is_incomplete:
            return ended or series
    return series
