"""What the tracker has found, as a log and a verdict."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each
from kbscore._core.game.causes import RepeatedSnapshot, TakenMidTurn, Undecided
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import UNKNOWN_CARD, ListedTile, Reading, Record, TurnRecord, played_on
from kbscore._core.game.state import Position
from kbscore._core.play.referee import shortfalls
from kbscore._core.play.replay import Replay
from kbscore._core.setup.start_position import start_position

from .budget import Budget, Limits
from .doubts import lasting_doubts, unsettled_doubts
from .goal import Goal
from .history import FoundTurn, History
from .illegal_turn import IllegalTurn
from .moment import BETWEEN_TURNS, IN_A_TURN
from .progress import Progress, Remark
from .series_search import Series, Target
from .snapshot import Snapshot, pieces_in
from .turn_search import TurnSearch

_STATES_FOR_OTHER_CARDS = 300
"""The limit of the search that shows that no other card fits a turn."""
_TURNS_REMEMBERED = 128
"""A game that is being watched is summed up again after each turn, mostly from the same turns."""


class NewTurn(NamedTuple):
    record: TurnRecord
    """It has a card with which it is legal."""
    snapshot: int
    """The index of the first snapshot that shows it finished."""
    card_is_sure: bool
    """No other card leads to the same table."""

    @property
    def as_logged(self) -> TurnRecord:
        return self.record if self.card_is_sure else self.record._replace(terrain=UNKNOWN_CARD)


class Reconstruction(NamedTuple):
    legal: bool | None
    """None if that is undecided."""
    turns: list[NewTurn]
    """The new turns, as far as they were found."""
    log: Record
    """The game with those turns. After a gap, it starts from the table after the last one."""
    illegal: Sequence[IllegalTurn]
    remarks: list[Remark]
    """The findings other than the verdicts on illegal turns."""
    snapshots: Sequence[Snapshot]
    """Those that were judged."""
    after_gap: int | None
    """The index of the snapshot from whose table the log starts, if it does not continue the game that was given."""
    reached: int
    """How many snapshots, from the first, the log accounts for."""
    doubts: Mapping[Hexes, tuple[Reading, ...]]
    """What the rules leave in doubt about the last table. What the log has on each hex comes first."""
    series: Series | None
    """What a search for further turns would go on from. It is None if the game cannot be followed further."""
    unlucky: Collection[int | None]
    """The players who are not accused any more, because one of their houses may have been knocked and left."""

    def table_at(self, index: int) -> Position:
        """The table as a snapshot shows it, whether or not it is a possible one."""
        return start_position(self.log.as_position(self.snapshots[index].pieces)).position


def summary(progress: Progress, last: Target, last_index: int) -> Reconstruction:
    history = progress.stopped_at or progress.series.history
    parts = [history]
    while before_gap := parts[0].before_gap:
        parts.insert(0, before_gap)

    must_end_a_turn = None if IN_A_TURN in last.moments else last_index
    remarks = list(progress.remarks)
    turns: list[NewTurn] = []
    for part in parts:
        start, logged = _start_and_new_turns(part)
        turns += logged
        remarks += _allowances(part, must_end_a_turn)
        remarks += _assumptions(start, logged)
        remarks += _doubts(part, progress.snapshots)

    legal: bool | None = not progress.illegal
    if legal and any(finding.severity == "error" for _index, finding in remarks):
        legal = None
    return Reconstruction(
        legal=legal,
        turns=turns,
        log=start._replace(turns=(*start.turns, *(turn.as_logged for turn in logged))),
        illegal=progress.illegal,
        remarks=sorted(remarks, key=lambda remark: (remark[1].severity != "error", remark[0])),
        snapshots=progress.snapshots,
        after_gap=history.at_each_snapshot()[0].snapshot if history.before_gap or history.joined_late else None,
        reached=history.snapshot + 1,
        doubts={} if progress.stopped_at else lasting_doubts(progress.series, last),
        series=None if progress.stopped_at else progress.series,
        unlucky=progress.unlucky,
    )


def _start_and_new_turns(history: History) -> tuple[Record, list[NewTurn]]:
    """The game before the turns that the history adds to it, and those turns."""
    first, *later = history.at_each_snapshot()
    start, turns = history.start, []
    guessed = set(_turns_not_told_apart(history))
    for number, turn in enumerate(history.all_turns):
        showing = (then.snapshot for then in later if _shows_whole(then, number, turn))
        card_is_sure = _card_is_sure(turn, is_guessed=number in guessed)
        turns.append(NewTurn(turn.record, next(showing, history.snapshot + 1), card_is_sure))
    if history.joined_late:  # A turn whose beginning is unknown cannot be logged.
        return _as_position(start, history.turns[0].end.position if history.turns else history.position), turns[1:]
    if not (first.in_a_turn and turns):
        return start, turns
    if turns[0].record.actions == first.actions and not turns[0].record.stands:
        return start, turns[1:]
    return start.with_turns(start.turns[:-1]), turns


def _as_position(game: Record, position: Position) -> Record:
    """Location tiles are assumed, so a player's tiles need listing only if a nomad tile is among them."""
    tiles: dict[int, tuple[ListedTile, ...]] = {}
    for player, nomad_tiles in enumerate(position.nomad_tiles):
        if nomad_tiles:
            tiles[player] = (*each(position.held[player]), *nomad_tiles)
    return game.as_position(pieces_in(position))._replace(tiles=tiles, nomads=position.nomads)


def _shows_whole(history: History, number: int, turn: FoundTurn) -> bool:
    """Whether the turn with this index had had all its actions when the history was at its snapshot."""
    return len(history.turns) > number or (len(history.turns) == number and history.actions == turn.end.actions != ())


def _turns_not_told_apart(history: History) -> Iterator[int]:
    """The indices of the turns whose player has another between the same two snapshots. Which did what is a guess."""
    turns = history.all_turns
    for before, after in pairwise(history.at_each_snapshot()):
        begun = range(len(before.turns), len(after.turns) + bool(after.actions))
        played = [index for index in begun if not _shows_whole(before, index, turns[index])]
        counts = Counter(turns[index].record.player for index in played)
        yield from (index for index in played if counts[turns[index].record.player] > 1)


def _allowances(history: History, must_end_a_turn: int | None) -> Iterator[Remark]:
    """The snapshots that were taken during a turn, and those that repeat the one before."""
    first, *later = history.at_each_snapshot()
    if history.before_gap is None or history.before_gap.snapshot == first.snapshot:  # No gap has been reported.
        if history.joined_late:
            yield first.snapshot, Finding(Undecided("first-unfinished"), first.player)
        elif history.before_gap:
            yield first.snapshot, Finding(Undecided("log-misread"))
    turns = history.all_turns
    for then in later:
        assert then.earlier is not None
        if then.snapshot == must_end_a_turn and then.in_a_turn:
            yield then.snapshot, Finding(Undecided("last-unfinished"), then.player)
        elif pieces_in(then.position) == pieces_in(then.earlier.position):
            yield then.snapshot, Finding(RepeatedSnapshot())
        elif then.actions and _goes_on(then, turns[len(then.turns)]):
            hexes = played_on([then.nodes[0].record])
            yield then.snapshot, Finding(TakenMidTurn(hexes), then.player)


def _goes_on(history: History, turn: FoundTurn) -> bool:
    return history.actions != turn.end.actions or bool(shortfalls(turn.end.position, turn.end.turn))


def _assumptions(start: Record, turns: Sequence[NewTurn]) -> Iterator[Remark]:
    """The referee's notes on the new turns, such as that a tile was assumed."""
    snapshots = {number: turn.snapshot for number, turn in enumerate(turns, len(start.turns) + 1)}
    replay = Replay(start._replace(turns=(*start.turns, *(turn.record for turn in turns))))
    assert not replay.stopped, "the search follows the referee"
    for finding in replay.findings:
        if finding.severity == "note" and finding.turn in snapshots:
            yield snapshots[finding.turn], finding


def _doubts(history: History, snapshots: Sequence[Snapshot]) -> Iterator[Remark]:
    seen = history.at_each_snapshot()
    first = seen[0].snapshot
    for index, finding in unsettled_doubts(snapshots[first:], [then.position for then in seen]):
        yield first + index, finding


@lru_cache(_TURNS_REMEMBERED)
def _card_is_sure(turn: FoundTurn, *, is_guessed: bool) -> bool:
    """Whether a short search shows that no other card leads to the same table."""
    if turn.stands:
        return True
    end = turn.end
    others = [start for start in turn.opening.nodes if start.card != end.card]
    if is_guessed:  # No snapshot shows the table that the turn led to, or the one that it started from.
        return not others
    moment = IN_A_TURN if shortfalls(end.position, end.turn) else BETWEEN_TURNS
    goal = Goal(Snapshot(pieces_in(end.position)), end.turn.player, end.turn.number, moment)
    return Budget(Limits(_STATES_FOR_OTHER_CARDS)).finds(partial(TurnSearch(goal).turns, others)) is False
