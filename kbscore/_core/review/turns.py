"""Each turn of a log, beside the best turn with the same card and tiles."""

from typing import NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Record
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.replay import Replay
from kbscore._core.play.search import Node
from kbscore._core.score.scoring import total_of
from kbscore._core.validation.assessment import Assessment

from .best_turn import BestTurn, best_turn, most_modest
from .timeline import timeline


class ReviewedTurn(NamedTuple):
    number: int
    start: Node
    played: Node
    gained: int
    best: BestTurn

    @property
    def player(self) -> int:
        return self.start.turn.player

    @property
    def missed(self) -> int:
        return self.best.gained - self.gained


def filled_and_emptied(start: Node, end: Node) -> tuple[Hexes, Hexes]:
    """The hexes that gained a piece during a turn, and those that lost one."""
    before, after = start.position.empty, end.position.empty
    return before & ~after, after & ~before


def reviewable(assessed: Assessment) -> list[int]:
    """The numbers of the turns that are complete, come before any illegal one, and whose gold is known."""
    known = {0, *(milestone.turn for milestone in timeline(assessed) if milestone.is_known)}
    game, replay = assessed.game, assessed.replay
    if not (replay.stopped or replay.final) and replay.shortfalls:
        known.discard(len(game.turns))
    return [number for number in sorted(known) if number - 1 in known]


def review_last_turn(game: Record) -> ReviewedTurn:
    """If its card is unknown, the one that leaves least to be missed is taken."""
    number, turn = len(game.turns), game.turns[-1]
    before = Replay(game.until(number - 1), keep_going=True).position
    opening = OpenTurn.begin(before, number, turn.player, turn.terrain)
    starts = {node.card: node for node in opening.nodes}
    ends = {node.card: node for node in opening.after(turn.actions).fitting(past_faults=True).nodes}
    best = most_modest(best_turn(game, starts[card], played) for card, played in ends.items())
    assert best is not None, "the turn that was played is a candidate"
    start, played = starts[best.end.card], ends[best.end.card]
    gained = total_of(game, played.position, turn.player) - total_of(game, start.position, turn.player)
    return ReviewedTurn(number, start, played, gained, best)
