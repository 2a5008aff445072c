"""Gold over time: the totals after each turn, and what an action would gain."""

from collections.abc import Iterator
from typing import NamedTuple

from kbscore._core.game.actions import Placement
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import total_of, unknown_gold
from kbscore._core.validation.assessment import Assessment


class Milestone(NamedTuple):
    turn: int
    player: int
    totals: tuple[int | None, ...]
    """The totals if the game had ended here. They are None while any gold is unknown."""

    @property
    def is_known(self) -> bool:
        return None not in self.totals


def timeline(assessed: Assessment) -> Iterator[Milestone]:
    """The totals after each turn. If a turn is illegal, the timeline ends before it."""
    game, last = assessed.game, len(assessed.game.turns)
    if assessed.replay.stopped:
        last = (assessed.replay.findings[-1].turn or 1) - 1
    replay = Replay(game.until(0), keep_going=True)
    for number, turn in enumerate(game.turns[:last], 1):
        replay.play(turn)
        unknown = unknown_gold(game.until(number), replay)
        totals = (None if unknown else total_of(game, replay.position, player) for player in range(len(game.players)))
        yield Milestone(number, turn.player, tuple(totals))


def gains(game: Record, replay: Replay, actions: list[Placement]) -> list[int]:
    """What each of these legal actions would add at once to the total of the player whose turn it is."""
    assert replay.turn is not None
    player, totals = replay.turn.player, []
    for action in actions:
        after = replay.fork()
        after.act(action)
        totals.append(total_of(game, after.position, player))
    before = total_of(game, replay.position, player)
    return [total - before for total in totals]
