"""The point of a log that the page shows."""

from typing import NamedTuple

from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay


class LogPoint(NamedTuple):
    replay: Replay
    """The table at that point."""
    turn: int
    """From 1, or 0 before the first."""
    action: int | None
    """The action, from 0, that comes next and is being corrected. None at the end of the turn."""
    end: Replay
    """The whole log, played as far as it is legal."""


def replay_to(game: Record, turn: int | None, action: int | None = None) -> LogPoint:
    """The end of that turn, or just before one of its actions. No point lies beyond the log's first fault.

    The log is replayed once.
    """
    replay = Replay(game.until(0))
    shown, reached = LogPoint(replay.fork(history=True), 0, None, replay), turn == 0
    for number, record in enumerate(game.turns, 1):
        replay.begin(record)
        if replay.turn_number < number:
            break
        for index, played in enumerate(record.actions):
            before = None if reached or replay.stopped else replay.fork(history=True)
            replay.act(played, recorded=True)
            if before and (replay.stopped or (number, index) == (turn or len(game.turns), action)):
                shown, reached = LogPoint(before, number, index, replay), True
        if not reached:
            shown, reached = LogPoint(replay.fork(history=True), number, None, replay), number == turn
    return shown
