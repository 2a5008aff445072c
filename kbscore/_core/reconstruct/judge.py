"""The verdict on one more snapshot: legal, legal with an allowance, undecided or illegal, tried in that order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kbscore._core.board.hexes import around, union
from kbscore._core.game.causes import IllegalIfBetweenTurns, Undecided, UnfinishedTurnFits, WhyUndecided
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.setup.contents import is_base_game

from .blame import explain
from .budget import Budget, Limits, Look
from .doubts import doubts_at
from .explanation import Explanation
from .misreading import Attempt, as_the_neighbours_agree, with_one_hex_wrong
from .moment import IN_A_TURN, Moment
from .progress import Progress
from .series_search import Series, Target
from .starts import Start

MOST_STATES = 300_000
"""The limit of the last and longest search for the turns up to a snapshot."""
_WHOLE_TURNS = Limits(30_000)
"""The first search tries only the plainest reading: that the snapshot was taken between two turns."""
_QUICK_LOOKS = (
    Limits(1_000),
    Limits(15_000, Look.NEAR_ROUNDS, detours=1),
    Limits.likely(5_000),
    Limits(10_000),
    Limits(10_000, Look.ROUGH, detours=1),
    Limits.likely(40_000),
)
"""The searches in between. Finding turns is far cheaper than ruling them all out."""
_AN_EXCUSE = Limits.likely(5_000)


class SearchOptions(NamedTuple):
    """What the user knows, and how they want faults treated."""

    player: int | None = None
    """Who has the first turn. Only a bare position leaves that open."""
    card: str | None = None
    """The card of the first turn."""
    keep_going: bool = False
    """Record the nearest illegal turn as one that the table let stand, and carry on."""
    most_states: int = MOST_STATES
    filmed: bool = False
    """A camera saw each turn. So the order of play, the ends of turns and the likeliest readings are known, and a
    change that no turn can make is taken for an accident."""


class Judge:
    def __init__(self, game: Record, options: SearchOptions, progress: Progress, targets: Sequence[Target]) -> None:
        """The first of the targets is to be judged. Any others are only evidence about it."""
        self._game, self._options, self._targets = game, options, targets
        self._series, self._target, self._index = progress.series, targets[0], len(progress.snapshots)
        self._progress = progress._replace(snapshots=(*progress.snapshots, self._target.snapshot))
        self._may_be_an_accident = bool(self._progress.unlucky & self._progress.changed(self._index))
        if self._may_be_an_accident:  # Nobody will be accused, so it is no use ruling out every legal turn.
            self._options = options._replace(most_states=min(options.most_states, _AN_EXCUSE.states))

    def judged(self) -> Progress:
        series, target = self._series, self._target
        whole_turns = self._budget(_WHOLE_TURNS)
        if reached := whole_turns.first(partial(series.after_whole_turns, target)):
            return self._progress._replace(series=reached)

        corrections = list(as_the_neighbours_agree(series, self._targets))
        progress, is_open = self._legal([correction for correction in corrections if correction.is_legal])
        if progress:
            return progress
        progress, ends_are_open = self._excused([correction for correction in corrections if not correction.is_legal])
        if progress:
            return progress
        if why := self._why_not_accuse():
            return self._after_a_gap(Finding(Undecided(why)))
        if is_open:
            return self._at_the_limit(whole_turns_fail=not whole_turns.is_incomplete)
        return self._accusing(corrections, ends_are_open=ends_are_open)

    def _legal(self, corrections: Sequence[Attempt]) -> tuple[Progress | None, bool]:
        """The progress if the snapshot is legal, and otherwise whether it still might be."""
        as_given = [Attempt(self._series, [self._target])]
        for attempts in (as_given, corrections):
            progress, _is_open = self._first_to_succeed(attempts, _QUICK_LOOKS)
            if progress:
                return progress, False
        return self._first_to_succeed([*as_given, *corrections], [Limits(self._options.most_states)])

    def _excused(self, corrections: Sequence[Attempt]) -> tuple[Progress | None, bool]:
        """The progress if a snapshot is not what it is taken to be, and whether an unfinished one might explain it."""
        looks = [*_QUICK_LOOKS, Limits(self._options.most_states // 3)]
        progress, ends_are_open = self._first_to_succeed(self._with_unfinished_ends(), looks)
        if not progress:
            misread = [*corrections, *with_one_hex_wrong(self._series, self._targets)]
            progress, _is_open = self._first_to_succeed(misread, [_AN_EXCUSE])
        return progress, ends_are_open

    def _first_to_succeed(self, attempts: Sequence[Attempt], looks: Sequence[Limits]) -> tuple[Progress | None, bool]:
        """Try them with each of the limits. If none succeeds, also say whether one of them still might."""
        for limits in looks:
            tries = [(attempt, self._budget(limits)) for attempt in attempts]
            for attempt, budget in tries:
                if reached := budget.first(attempt.search):
                    return self._progress._replace(series=reached).remarking(attempt.allowances), False
            attempts = [attempt for attempt, budget in tries if budget.is_incomplete]
        return None, bool(attempts)

    def _budget(self, limits: Limits) -> Budget:
        return Budget(limits._replace(states=min(limits.states, self._options.most_states)))

    def _with_unfinished_ends(self) -> list[Attempt]:
        """If everyone has played, the first or the last snapshot may well have been taken too early or too late."""
        first = self._with_an_unfinished_first() if self._everyone_played_since(0) else []
        last = self._with_an_unfinished_last() if self._everyone_played_since(self._index - 1) else []
        return [*first, *last, *(attempt._replace(targets=other.targets) for attempt in first for other in last)]

    def _with_an_unfinished_first(self) -> list[Attempt]:
        start = self._series.start
        if start.index or start.game.turns or not start.game.has_position:
            return []
        players = range(len(start.game.players)) if start.player is None else [start.player]
        return [Attempt(replace(self._series, start=replace(start, may_be_playing=players)), [self._target])]

    def _with_an_unfinished_last(self) -> list[Attempt]:
        return [] if IN_A_TURN in self._target.moments else [Attempt(self._series, [Target(self._target.snapshot)])]

    def _everyone_played_since(self, index: int) -> bool:
        before, after = self._progress.snapshots[index], self._target.snapshot
        return all(after.covered_by(player) & ~before.covered_by(player) for player in range(len(self._game.players)))

    def _why_not_accuse(self) -> WhyUndecided | None:
        """Something that the snapshots cannot show, and that might explain the change."""
        game, snapshots = self._game, self._progress.snapshots
        # The photo reader does not see nomad tiles, and it can take an expansion's piece for a house.
        if not is_base_game(game.board) and any(snapshot.is_photo for snapshot in snapshots):
            return "expansion-filmed" if self._options.filmed else "unread"
        if self._may_be_an_accident:
            return "accident"
        unlisted = game.board.terrain["nomad-space"] & ~union(game.nomads)
        touched = around(union(hexes for snapshot in snapshots for hexes in snapshot.pieces.values()))
        return "nomad-tiles" if unlisted & touched and len(game.tiles) < len(game.players) else None

    def _at_the_limit(self, *, whole_turns_fail: bool) -> Progress:
        """Say what would help: checking the doubts, or remembering when the snapshots were taken."""
        history, finding = self._series.history, Finding(Undecided("limit"))
        if whole_turns_fail and not history.in_a_turn:
            explanation = explain(self._series, self._targets, min(_WHOLE_TURNS.states, self._options.most_states))
            illegal = explanation.illegal if explanation and explanation.is_at_most_a_round else []
            if [turn.snapshot for turn in illegal] == [self._index]:
                finding = Finding(IllegalIfBetweenTurns(illegal[0].disputed), illegal[0].verdict.player)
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

    def _accusing(self, corrections: Sequence[Attempt], *, ends_are_open: bool) -> Progress:
        """Blame a player, but not for a hex on which a photo contradicts the snapshots on both sides of it.

        While an unfinished first or last turn cannot be ruled out, only one piece in the wrong place is blamed.
        """
        explanation = explain(self._series, self._targets, self._options.most_states)
        chosen = Attempt(self._series, [self._target])
        for correction in corrections:
            corrected = self._explain_with(correction)
            if corrected and (explanation is None or corrected.mistakes < explanation.mistakes):
                explanation, chosen = corrected, correction
        if explanation is None or (ends_are_open and not explanation.is_one_misplaced_piece):
            return self._after_a_gap(Finding(Undecided("limit")))
        blamed = {turn.verdict.player for turn in explanation.illegal}
        if (self._options.filmed and not explanation.after) or blamed & self._progress.unlucky:
            return self._after_a_gap(Finding(Undecided("accident")))
        if not chosen.is_legal:
            _index, why = chosen.allowances[0]
            return self._after_a_gap(why)
        return self._with_illegal_turns(self._progress.remarking(chosen.allowances), explanation)

    def _explain_with(self, correction: Attempt) -> Explanation | None:
        *earlier, target = correction.targets
        series = self._budget(_AN_EXCUSE).first(partial(correction.series.through, earlier))
        return explain(series, [target, *self._targets[1:]], self._options.most_states) if series else None

    def _with_illegal_turns(self, progress: Progress, explanation: Explanation) -> Progress:
        first_illegal, *later_illegal = explanation.illegal
        progress = progress.until(first_illegal.snapshot)
        unfinished = (self._budget(_AN_EXCUSE).first(attempt.search) for attempt in self._with_an_unfinished_last())
        if reached := next(unfinished, None):
            note = Finding(UnfinishedTurnFits(), reached.history.player)
            first_illegal = first_illegal._replace(notes=[note, *first_illegal.notes])
        history = explanation.after
        if not (self._options.keep_going and history):
            return progress._replace(illegal=(*progress.illegal, first_illegal), stopped_at=explanation.before)
        # The turn that was let stand, or the next one, may have been going on when the snapshot was taken.
        first, *_others, last = history.seats(len(self._game.players))
        start = Start.after(history, explanation.snapshot, may_be_playing=() if self._options.filmed else (first, last))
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
