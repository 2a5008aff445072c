"""The turn that is being played. Its houses may arrive in any order, so they need not be the start of a legal turn."""

from functools import partial

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import SUPPLY
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.reconstruct.budget import Budget, Limits
from kbscore._core.reconstruct.goal import Goal
from kbscore._core.reconstruct.moment import BETWEEN_TURNS
from kbscore._core.reconstruct.series_search import Series, Target
from kbscore._core.reconstruct.snapshot import Snapshot
from kbscore._core.reconstruct.turn_search import TurnSearch


def is_whole(series: Series, snapshot: Snapshot, states: int) -> bool:
    """Whether a short search finds legal turns that end on this table."""
    search = partial(series.through, [Target(snapshot, [BETWEEN_TURNS])])
    return bool(Budget(Limits.likely(states)).finds(search))


def misplaced(series: Series, snapshot: Snapshot, player: int, states: int) -> Hexes:
    """The player's new houses that no legal turn can have, however it goes on. There are none unless that is proven.

    They are those without which the others fit. If no single house is to blame, they are all of them.
    """
    position = series.best_cases[-1]
    if position.settlements != series.history.position.settlements:
        return 0  # The turns so far rest on a doubt.
    starts = OpenTurn.begin(position, series.history.number, player).nodes

    def can_have(houses: Hexes) -> bool | None:
        # Any other houses may stand anywhere afterwards, just as if rivals were to take them off the board.
        goal = Goal(Snapshot({(player, HOUSE): houses}), player, series.history.number, strikes=SUPPLY)
        return Budget(Limits(states)).finds(partial(TurnSearch(goal).turns, starts))

    new = snapshot.certain((player, HOUSE)) & ~position.settlements[player] & ~series.snapshots[-1].doubted
    if not new or can_have(new) is not False:
        return 0
    return union(house for house in each(new) if can_have(new & ~house)) or new
