"""Where a search begins. The first snapshot may leave open who is next, and what stands on some hexes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kbscore._core.board.hexes import union
from kbscore._core.doubts.readings import settled
from kbscore._core.game.record import Record, TurnRecord, played_on
from kbscore._core.game.state import Position
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.replay import Replay

from .best_case import with_best_tiles
from .budget import Budget
from .history import History
from .snapshot import Snapshot, last_table

_STATES_FOR_A_REPLAY = 50
"""What each reading of the first snapshot's doubts costs, since replaying a record takes longer than one action."""


@dataclass(frozen=True, eq=False)
class Start:
    game: Record
    """It is legal, and ends on the snapshot's table."""
    snapshot: Snapshot
    player: int | None = None
    """Who has the first turn, if the user knows."""
    card: str | None = None
    """The card of that turn."""
    index: int = 0
    """That of the snapshot, among all the snapshots."""
    may_be_playing: Sequence[int] = ()
    """The players in whose turn the snapshot may have been taken, although the game does not say so."""
    history: History | None = None
    """The history that has led here, if its illegal turns were let stand."""
    before_gap: History | None = None
    """The history that could not be led here."""

    @classmethod
    def after(cls, history: History, snapshot: Snapshot, may_be_playing: Sequence[int]) -> "Start":
        """The start from a history whose illegal turns were let stand."""
        return cls(history.start, snapshot, index=history.snapshot, may_be_playing=may_be_playing, history=history)

    @cached_property
    def likeliest(self) -> History:
        return self.history or self._histories(self.game, self.player, self.before_gap)[0]

    @cached_property
    def best_case(self) -> Position:
        if not (self.snapshot.doubts or self.history):
            return self.likeliest.position
        empty_board = Replay(self.game.as_position({})).position
        return with_best_tiles(self.game, empty_board, self.snapshot)

    def histories(self, following: Snapshot, budget: Budget) -> Iterator[History]:
        """Each way to begin, with the likeliest first. Raises `LimitReached`."""
        if self.history:
            yield self.history
            return
        for reading in self.snapshot.every_reading():
            yield from sorted(self._with_reading(reading), key=lambda history: passed_over(history, following))
            budget.spend(_STATES_FOR_A_REPLAY)

    def _with_reading(self, reading: Snapshot) -> list[History]:
        """There are none if the reading is impossible."""
        game, player, before_gap = self.game, self.player, self.before_gap
        changes = self._as_recorded.contradictions(reading)
        if union(changes) & played_on(game.turns):
            # The log's turns cannot have led to this reading, so only its table is left to go on from.
            game, player, before_gap = game.as_position(reading.pieces), self.likeliest.player, self.likeliest
        else:
            for single, owned in changes.items():
                game = settled(game, single, owned)
        return self._histories(game, player, before_gap)

    @cached_property
    def _as_recorded(self) -> Snapshot:
        return Snapshot(last_table(self.game))

    def _histories(self, game: Record, player: int | None, before_gap: History | None) -> list[History]:
        replay = Replay(game)
        if replay.stopped:
            return []
        histories = self._from_a_log(game, replay) if game.turns else self._from_a_position(game, replay, player)
        return [replace(history, snapshot=self.index, before_gap=before_gap) for history in histories]

    def _from_a_position(self, game: Record, replay: Replay, player: int | None) -> Iterator[History]:
        first = replay.next_player if player is None else player
        for seat in range(len(game.players)) if first is None else [first]:
            yield History.at(game, replay.position, seat, self.card)

    def _from_a_log(self, game: Record, replay: Replay) -> Iterator[History]:
        """A new turn may follow the log's last one, or that one may go on. It is then found again, as a whole."""
        last = game.turns[-1]
        assert replay.next_player is not None
        unfinished = unfinished_turn(game, replay)
        if not unfinished:
            yield History.at(game, replay.position, replay.next_player, self.card)
        if not last.stands:
            card = self.card if unfinished and not last.known_card else last.terrain
            opening = OpenTurn.begin(
                Replay(game.until(len(game.turns) - 1)).position, len(game.turns), last.player, card
            )
            following_card = None if unfinished else self.card
            yield History(game, replay.position, opening, True, last.actions, following_card)


def passed_over(history: History, snapshot: Snapshot) -> int:
    """How many players with no new pieces this history's order puts before a player who has some."""
    in_order = history.seats(len(history.start.players))
    changed = changed_players(history, snapshot)
    return in_order.index(changed[-1]) + 1 - len(changed) if changed else 0


def changed_players(history: History, snapshot: Snapshot) -> list[int]:
    """The players whose pieces have changed, starting with the one whose turn it is."""
    players = history.seats(len(history.start.players))
    return [player for player in players if any(snapshot.differences(history.position, player))]


def unfinished_turn(game: Record, replay: Replay) -> TurnRecord | None:
    """The log's last turn, if it must go on."""
    return game.turns[-1] if replay.shortfalls and not game.turns[-1].stands else None
