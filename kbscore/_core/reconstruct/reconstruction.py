"""From a series of snapshots to a log and a verdict."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from kbscore._core.board.hexes import union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.causes import RepeatedSnapshot, Undecided, WhyUndecided
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import BUILDS, SUPPLY, UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.play.replay import Replay

from .blame import IllegalTurn, blame
from .doubts import doubts_at, unsettled_doubts, with_lasting_doubts, with_likeliest_readings
from .history import FoundTurn, History, openings
from .series_search import SeriesSearch
from .snapshot import Snapshot, pieces_in
from .turn_search import Budget, LimitReached, TurnSearch

MOST_STATES = 400_000
"""The limit of the search for a whole series."""
_STATES_FOR_OTHER_CARDS = 300
"""The limit of the search that shows that no other card fits a turn."""

_STATES_FOR_A_READING = 50
"""What each reading of the first snapshot's doubts counts as, since setting up a position takes longer than a move."""


class Assumptions(NamedTuple):
    """What the user knows, and how they want faults treated."""

    player: int | None = None
    """Who has the first turn. Only a bare position leaves that open."""
    card: str = UNKNOWN_CARD
    """The card of the first turn."""
    mid_turn: bool = False
    """The last snapshot may have been taken during a turn."""
    keep_going: bool = False
    """Record the nearest illegal turn as one that the table let stand, and carry on."""


class NewTurn(NamedTuple):
    record: TurnRecord
    """It has a card with which it is legal."""
    snapshot: int
    """The index of the snapshot that it leads toward."""
    card_is_sure: bool
    """No other card leads to the same table."""


class Reconstruction(NamedTuple):
    legal: bool | None
    """None if that is undecided."""
    start: Record
    """The game before the new turns."""
    turns: list[NewTurn]
    """The new turns, as far as they were found."""
    illegal: list[IllegalTurn]
    remarks: list[tuple[int, Finding]]
    """The findings other than the verdicts on illegal turns, each with the index of its snapshot."""
    reached: int
    """How many snapshots, from the first, the turns account for."""

    @property
    def log(self) -> Record:
        """The game with the new turns. A card that is not sure is written as unknown."""
        turns = (
            turn.record if turn.card_is_sure else turn.record._replace(terrain=UNKNOWN_CARD) for turn in self.turns
        )
        return self.start._replace(turns=(*self.start.turns, *turns))


def reconstruct(game: Record, snapshots: Sequence[Snapshot], given: Assumptions, budget: Budget) -> Reconstruction:
    """Find the turns that lead through the snapshots. `game` is legal, and the first snapshot shows where it ends."""
    snapshots = with_likeliest_readings(snapshots)
    series = SeriesSearch(snapshots, budget, mid_turn=given.mid_turn)
    starts = _starts(game._replace(result={}, stopped_early=False), snapshots, given, budget)
    illegal: list[IllegalTurn] = []
    while True:
        why: WhyUndecided | None = None
        try:
            if history := series.find(starts):
                return _result(history, snapshots, given, illegal)
        except LimitReached:
            why = "limit"
        history = series.furthest
        assert history is not None
        snapshot = snapshots[history.target]
        if why := _why_undecided(history, snapshots) or why:
            return _result(history, snapshots, given, illegal, Undecided(why))
        illegal.append(blame(history, snapshot))
        nearest = illegal[-1].nearest
        if nearest is None or not given.keep_going:
            return _result(history, snapshots, given, illegal)
        carried_on = history.after(nearest._replace(stands=True))
        if any(snapshot.differences(carried_on.replay.position, nearest.player)):
            return _result(history, snapshots, given, illegal)  # A piece is where none can stand.
        starts = iter([carried_on])


def _starts(game: Record, snapshots: Sequence[Snapshot], given: Assumptions, budget: Budget) -> Iterator[History]:
    """A history with no turns for each reading of the first snapshot, and for each player who may be the first."""
    if game.turns:
        yield _start_from_log(game, given)
        return
    for pieces in snapshots[0].every_reading():
        start = game.with_table(pieces)
        replay = Replay(start)
        if not replay.stopped:
            yield from _starts_from_position(start, replay, snapshots[1], given)
        budget.spend(_STATES_FOR_A_READING)


def _starts_from_position(game: Record, replay: Replay, snapshot: Snapshot, given: Assumptions) -> list[History]:
    first = replay.next_player if given.player is None else given.player
    histories = []
    for player in range(len(game.players)) if first is None else [first]:
        history = History(game, replay, TurnRecord(player, given.card), (replay.position,))
        histories.append(history._replace(skipped=_skipped(history, snapshot)))
    return sorted(histories, key=lambda history: history.skipped)


def _start_from_log(game: Record, given: Assumptions) -> History:
    """If the log's last turn is unfinished, it is found again as a whole, beginning with the actions that it has."""
    replay, last = Replay(game), game.turns[-1]
    assert replay.next_player is not None
    if last.stands or not replay.shortfalls:
        return History(game, replay, TurnRecord(replay.next_player, given.card), (replay.position,))
    before = game.until(len(game.turns) - 1)
    begun = last._replace(terrain=given.card) if last.terrain == UNKNOWN_CARD else last
    return History(before, Replay(before), begun, (replay.position,))


def _skipped(history: History, snapshot: Snapshot) -> int:
    changed = [any(snapshot.differences(history.replay.position, player)) for player in history.players_in_order]
    while changed and not changed[-1]:
        changed.pop()
    return changed.count(False)


def _why_undecided(history: History, snapshots: Sequence[Snapshot]) -> WhyUndecided | None:
    """A reason not to call the next snapshot illegal, although no history was found that reaches it."""
    if _more_than_a_round(history, snapshots[history.target]):
        return "missing"
    if not all(snapshot.complete for snapshot in snapshots[: history.target + 1]):
        return "unread"
    game, position = history.start, history.replay.position
    unlisted = game.board.terrain["nomad-space"] & ~union(game.nomads)
    all_tiles_listed = len(game.tiles) == len(game.players)
    if unlisted & union(position.touched) and not all_tiles_listed:
        return "nomad-tiles"
    return None


def _more_than_a_round(history: History, snapshot: Snapshot) -> bool:
    """Whether enough houses are new for every player to have had a turn, and the first of them two."""
    before = history.reached[-1]

    def had_turns(player: int, turns: int) -> bool:
        houses = snapshot.possible((player, HOUSE)).bit_count()
        gained = houses - before.hexes_of(HOUSE, player).bit_count()
        return gained >= turns * BUILDS or (gained > 0 and houses >= SUPPLY)

    players = history.players_in_order
    first = players[-history.turns_since_snapshot % len(players)]
    anyone_may_be_first = history.target == 1 and history.start.has_position and not history.start.turns
    firsts = players if anyone_may_be_first else [first]
    return all(had_turns(player, 1) for player in players) and any(had_turns(player, 2) for player in firsts)


def _result(
    history: History,
    snapshots: Sequence[Snapshot],
    given: Assumptions,
    illegal: list[IllegalTurn],
    undecided: Undecided | None = None,
) -> Reconstruction:
    remarks: list[tuple[int, Finding]] = []
    found = history.turns
    if undecided:
        remarks.append((history.target, Finding(undecided)))
        found = tuple(turn for turn in found if turn.snapshot < history.target)
    if history.target == len(snapshots):
        remarks += unsettled_doubts(snapshots, history.reached)
    elif undecided and undecided.why == "limit":
        remarks += doubts_at(history.target - 1, snapshots, history.reached[-1])
    remarks += [(turn.snapshot, note) for turn in illegal for note in turn.notes]
    with_turns = {turn.snapshot for turn in found}
    remarks += [(index, Finding(RepeatedSnapshot())) for index in range(1, history.target) if index not in with_turns]
    remarks += _assumptions_made(history, found)
    turns = [
        NewTurn(turn.record, turn.snapshot, (number == 0 and given.card != UNKNOWN_CARD) or _card_is_sure(turn))
        for number, turn in enumerate(found)
    ]
    legal = None if undecided and not illegal else not illegal
    return Reconstruction(legal, with_lasting_doubts(history.start, snapshots), turns, illegal, remarks, history.target)


def _assumptions_made(history: History, found: Sequence[FoundTurn]) -> Iterator[tuple[int, Finding]]:
    """The replay's notes on the new turns, such as that a tile was assumed."""
    snapshot_of = {number: turn.snapshot for number, turn in enumerate(found, len(history.start.turns) + 1)}
    for finding in history.replay.findings:
        if finding.severity == "note" and finding.turn in snapshot_of:
            yield snapshot_of[finding.turn], finding


def _card_is_sure(turn: FoundTurn) -> bool:
    """Whether a short search shows that no other card leads to the same table."""
    if turn.record.stands:
        return True
    starts = openings(turn.before, TurnRecord(turn.record.player, UNKNOWN_CARD))
    others = [start for start in starts if start.card != turn.record.terrain]
    search = TurnSearch(Snapshot(pieces_in(turn.after)), turn.record.player)
    with suppress(LimitReached):
        return next(search.turns(others, Budget(_STATES_FOR_OTHER_CARDS)), None) is None
    return False
