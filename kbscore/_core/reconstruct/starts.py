"""The histories with which a search begins: one for each thing that the first snapshot leaves open."""

from collections.abc import Iterator, Sequence

from kbscore._core.doubts.readings import settled
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.play.replay import Replay

from .history import History
from .snapshot import Snapshot
from .turn_search import Budget

_STATES_FOR_A_READING = 50
"""What each reading of the first snapshot's doubts costs, since setting up a position takes longer than one action."""


def starting_histories(
    game: Record, snapshots: Sequence[Snapshot], player: int | None, card: str, budget: Budget
) -> Iterator[History]:
    """The likeliest comes first. `player` and `card` are what is known about the first turn."""
    first, second = snapshots[:2]
    if not game.turns:
        game = game.with_table(first.pieces)
    for readings in first.every_reading():
        start = game
        for single, reading in readings.items():
            start = settled(start, single, reading)
        start = start._replace(doubts=game.doubts)
        replay = Replay(start)
        if not replay.stopped and start.turns:
            yield from _from_a_log(start, replay, second, card)
        elif not replay.stopped:
            yield from _from_a_position(start, replay, second, player, card)
        budget.spend(_STATES_FOR_A_READING)


def _from_a_log(game: Record, replay: Replay, second: Snapshot, card: str) -> Iterator[History]:
    """A new turn may follow the log's last one, or that one may go on. It is then found again, as a whole."""
    last = game.turns[-1]
    assert replay.next_player is not None
    unfinished = bool(replay.shortfalls) and not last.stands
    if not unfinished:
        yield History(game, replay, TurnRecord(replay.next_player, card), (replay.position,))
    may_have_used_a_tile = not last.stands and any(second.differences(replay.position, last.player))
    if unfinished or may_have_used_a_tile:
        if unfinished and last.terrain == UNKNOWN_CARD:
            last = last._replace(terrain=card)
        earlier = game.until(len(game.turns) - 1)
        before = Replay(earlier)
        yield History(earlier, before, last, (before.position if unfinished else replay.position,))


def _from_a_position(game: Record, replay: Replay, second: Snapshot, player: int | None, card: str) -> list[History]:
    first_player = replay.next_player if player is None else player
    candidates = range(len(game.players)) if first_player is None else [first_player]
    histories = [History(game, replay, TurnRecord(seat, card), (replay.position,)) for seat in candidates]
    histories = [history._replace(skipped=_skipped(history, second)) for history in histories]
    return sorted(histories, key=lambda history: history.skipped)


def _skipped(history: History, snapshot: Snapshot) -> int:
    changed = [any(snapshot.differences(history.replay.position, player)) for player in history.players_in_order]
    while changed and not changed[-1]:
        changed.pop()
    return changed.count(False)
