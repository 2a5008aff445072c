"""Finding the recorded action that put a piece where it stands."""

from typing import NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.dispute.ruling import Step
from kbscore._core.game.actions import Placement
from kbscore._core.game.events import Event, Moved, Placed
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import with_exact_tile


class LoggedAction(NamedTuple):
    step: Step
    fault: Finding | None
    """The rule that the action broke or, failing that, the rule that its turn broke by taking place."""


def last_arrival(game: Record, single: Hexes) -> LoggedAction | None:
    """The last action that brought a piece to this hex, or the illegal action that tried to and stopped the log."""
    replay = Replay(game.until(0))
    found = None
    for record in game.turns:
        replay.begin(record)
        turn_fault = _last_fault(replay, action=None)
        for number, action in enumerate(record.actions, 1):
            if replay.stopped or replay.turn is None:
                return found
            position, turn = replay.position.copy(), replay.turn.copy()
            earlier = len(replay.events)
            replay.act(action, recorded=True)
            if not isinstance(action, Placement):
                continue
            tried = replay.stopped and action.target & single
            if tried or any(_filled(event) & single for event in replay.events[earlier:]):
                step = Step(with_exact_tile(position, turn, action), position, turn)
                found = LoggedAction(step, _last_fault(replay, number) or turn_fault)
    return found


def _last_fault(replay: Replay, action: int | None) -> Finding | None:
    """The replay's latest finding, if it is a fault of this action of the current turn."""
    for finding in replay.findings[-1:]:
        if finding.severity != "note" and (finding.turn, finding.action) == (replay.turn_number, action):
            return finding
    return None


def _filled(event: Event) -> Hexes:
    if isinstance(event, Placed):
        return event.hexes
    return event.target if isinstance(event, Moved) else 0
