"""From a series of snapshots to a log and a verdict."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from kbscore._core.board.hexes import union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.causes import RepeatedSnapshot, Undecided, WhyUndecided
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import BUILDS, SUPPLY, UNKNOWN_CARD, Record, TurnRecord

from .blame import IllegalTurn, blame, likeliest_history
from .doubts import doubts_at, unsettled_doubts, with_lasting_doubts, with_likeliest_readings
from .history import FoundTurn, History, openings
from .series_search import SeriesSearch
from .snapshot import Snapshot, pieces_in
from .starts import starting_histories
from .turn_search import Budget, LimitReached, TurnSearch

MOST_STATES = 400_000
"""The limit of the search for a whole series."""
_STATES_FOR_OTHER_CARDS = 300
"""The limit of the search that shows that no other card fits a turn."""


class SearchOptions(NamedTuple):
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


def reconstruct(game: Record, snapshots: Sequence[Snapshot], given: SearchOptions, budget: Budget) -> Reconstruction:
    """Find the turns that lead through the snapshots. `game` is legal, and the first snapshot shows where it ends."""
    snapshots = with_likeliest_readings(snapshots)
    series = SeriesSearch(snapshots, budget, mid_turn=given.mid_turn)
    starts = starting_histories(game._replace(result={}), snapshots, given.player, given.card, budget)
    illegal: list[IllegalTurn] = []
    while True:
        try:
            history = series.find(starts)
        except LimitReached:
            history = max(series.furthest, key=History.progress)
            return _result(history, snapshots, given, illegal, _why_undecided(history, snapshots) or "limit")
        if history:
            return _result(history, snapshots, given, illegal)
        history = likeliest_history(series.furthest, snapshots)
        if why := _why_undecided(history, snapshots):
            return _result(history, snapshots, given, illegal, why)
        snapshot = snapshots[history.target]
        illegal.append(blame(history, snapshot))
        carried_on = _let_stand(history, illegal[-1], snapshot) if given.keep_going else None
        if carried_on is None:
            return _result(history, snapshots, given, illegal)
        starts = iter([carried_on])


def _let_stand(history: History, illegal: IllegalTurn, snapshot: Snapshot) -> History | None:
    """The history after the nearest turn. It is None if no turn can put the pieces where the snapshot has them."""
    if illegal.nearest is None:
        return None
    history = history.after(illegal.nearest._replace(stands=True))
    return None if any(snapshot.differences(history.replay.position, illegal.nearest.player)) else history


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
    """Whether enough houses are new for every player to have had a turn, and the first of them perhaps two."""
    players = history.players_in_order
    houses = {player: snapshot.possible((player, HOUSE)).bit_count() for player in players}
    gained = {player: houses[player] - history.reached[-1].hexes_of(HOUSE, player).bit_count() for player in players}
    finished = [player for player in players if houses[player] >= SUPPLY and gained[player]]

    def fits(first: int) -> bool:
        if gained[first] < 2 * BUILDS and first not in finished:
            return False
        # A player who ran out of houses may have built fewer, but that counts only if the first surely played twice.
        short_turns = finished if gained[first] > BUILDS else []
        return all(gained[player] >= BUILDS or player in short_turns for player in players)

    if history.target == 1 and history.start.has_position and not history.start.turns:
        return any(map(fits, players))
    return fits(players[-history.turns_since_snapshot % len(players)])


def _result(
    history: History,
    snapshots: Sequence[Snapshot],
    given: SearchOptions,
    illegal: list[IllegalTurn],
    undecided: WhyUndecided | None = None,
) -> Reconstruction:
    remarks: list[tuple[int, Finding]] = []
    found = history.turns
    if undecided:
        remarks.append((history.target, Finding(Undecided(undecided))))
        found = tuple(turn for turn in found if turn.snapshot < history.target)
    if history.target == len(snapshots):
        remarks += unsettled_doubts(snapshots, history.reached)
    elif undecided == "limit":
        remarks += doubts_at(history.target - 1, snapshots, history.reached[-1])
    remarks += [(turn.snapshot, note) for turn in illegal for note in turn.notes]
    with_turns = {turn.snapshot for turn in found}
    remarks += [(index, Finding(RepeatedSnapshot())) for index in range(1, history.target) if index not in with_turns]
    remarks += _assumptions_made(history, found)
    turns = [
        NewTurn(turn.record, turn.snapshot, (number == 0 and given.card != UNKNOWN_CARD) or _card_is_sure(turn))
        for number, turn in enumerate(found)
    ]
    legal: bool | None = not illegal
    if undecided and not illegal:
        legal = None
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
