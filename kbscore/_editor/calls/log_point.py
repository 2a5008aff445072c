"""The point of a log that the page shows."""

from typing import NamedTuple

from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay


class LogPoint(NamedTuple):
    replay: Replay
    """The table at this point."""
    turn: int
    """The number of the turn, counted from 1. It is 0 before the first turn."""
    action: int | None
    """The index of the action that comes next, or None at the end of the turn."""
    end: Replay
    """The whole log, played as far as it is legal."""

    @property
    def is_at_illegal_action(self) -> bool:
        """Whether the action that comes next is the one at which the log stops."""
        if self.action is None or not self.end.stopped:
            return False
        fault = self.end.findings[-1]
        return (fault.turn, fault.action) == (self.turn, self.action + 1)

    def log_so_far(self, game: Record) -> Record:
        """The game without anything that comes after this point."""
        game = game.until(self.turn)
        if self.action is None:
            return game
        return game.with_last_turn(game.turns[-1]._replace(actions=game.turns[-1].actions[: self.action]))


def replay_to(game: Record, turn: int | None, action: int | None = None) -> LogPoint:
    """The point at the end of a turn, or just before one of its actions. Without a turn, the last one is meant.

    The point is never later than the log's first illegal action. The log is replayed only once.
    """
    wanted_action = (turn or len(game.turns), action)
    replay = Replay(game.until(0))
    start = replay.fork()
    point = LogPoint(start, 0, None, replay)
    found = turn == 0
    for number, record in enumerate(game.turns, 1):
        replay.begin(record)
        if replay.turn_number < number:  # An earlier turn stopped the replay.
            break
        for index, played in enumerate(record.actions):
            before = None if found or replay.stopped else replay.fork()
            replay.act(played, recorded=True)
            if before and (replay.stopped or (number, index) == wanted_action):
                point = LogPoint(before, number, index, replay)
                found = True
        if not found:
            point = LogPoint(replay.fork(), number, None, replay)
            found = number == turn
    return point
