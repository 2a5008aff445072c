"""One way in which the game may have gone, up to some point in a series of snapshots."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay
from kbscore._core.play.search import Node
from kbscore._core.setup.contents import terrain_cards


class FoundTurn(NamedTuple):
    record: TurnRecord
    snapshot: int
    """The index of the snapshot that it leads toward."""
    before: Replay
    after: Position


class History(NamedTuple):
    start: Record
    """The game at the first snapshot."""
    replay: Replay
    next_turn: TurnRecord
    """What is known about the next turn: its player, and perhaps its card and its first actions."""
    reached: tuple[Position, ...]
    """The position at each snapshot that has been reached."""
    turns: tuple[FoundTurn, ...] = ()
    skipped: int = 0
    """How many players with no new pieces this order of play puts before a player who has some."""

    @property
    def target(self) -> int:
        """The index of the next snapshot."""
        return len(self.reached)

    @property
    def turns_since_snapshot(self) -> int:
        return sum(turn.snapshot == self.target for turn in self.turns[-len(self.start.players) :])

    @property
    def players_in_order(self) -> list[int]:
        """Every player, starting with the one whose turn is next."""
        count = len(self.start.players)
        return [(self.next_turn.player + step) % count for step in range(count)]

    @property
    def players_to_come(self) -> list[int]:
        """The players who can still have a turn before the next snapshot, which is at most one round away."""
        return self.players_in_order[: len(self.start.players) - self.turns_since_snapshot]

    @property
    def first_player(self) -> int:
        return self.turns[0].record.player if self.turns else self.next_turn.player

    def progress(self) -> tuple[int, int, int]:
        """How much of the series this history explains."""
        return self.target, -self.skipped, self.turns_since_snapshot

    def state(self) -> Hashable:
        """Two histories with the same state can go on in the same ways."""
        return self.target, self.turns_since_snapshot, self.next_turn, self.replay.position.state()

    def at_snapshot(self) -> "History":
        return self._replace(reached=(*self.reached, self.replay.position), skipped=0)

    def after(self, record: TurnRecord) -> "History":
        replay = self.replay.fork()
        replay.play(record)
        assert replay.next_player is not None and not replay.stopped, "the search follows the referee"
        found = FoundTurn(record, self.target, self.replay, replay.position)
        return self._replace(
            replay=replay, next_turn=TurnRecord(replay.next_player, UNKNOWN_CARD), turns=(*self.turns, found)
        )


def openings(replay: Replay, known: TurnRecord) -> Iterator[Node]:
    """The next turn as far as it is known, with each card that allows that much."""
    cards = terrain_cards(replay.position.board) if known.terrain == UNKNOWN_CARD else (known.terrain,)
    for card in cards:
        trial = replay.fork()
        trial.play(known._replace(terrain=card))
        if trial.turn and not trial.stopped:
            yield Node(trial.position, trial.turn, card, known.actions)
