"""Finding an order for actions whose order nobody remembers."""

from collections.abc import Hashable, Sequence

from kbscore._core.game.actions import Action
from kbscore._core.game.record import Record
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.search import Choices, Node, search

from .take_back import take_back

MOST_ACTIONS = 12
"""At worst, finding an order visits every subset of the actions."""


def best_order(turn: OpenTurn, actions: Sequence[Action], following: Sequence[Action] = ()) -> tuple[Action, ...]:
    """An order of `actions` in which they, and then `following`, are legal.

    If there is none, it is the order that stays legal for longest. The order given wins a tie.
    """

    def left_after(node: Node) -> list[Action]:
        left = list(actions)
        for action in node.actions[: len(actions)]:
            left.remove(action)
        return left

    def choices(node: Node) -> Choices[Node]:
        if node.faults:
            return
        played = len(node.actions)
        if played < len(actions):
            yield 0, map(node.after, left_after(node))
        elif played < len(actions) + len(following):
            yield 0, [node.after(following[played - len(actions)])]

    def state(node: Node) -> Hashable:
        return node.state(), len(node.actions), tuple(left_after(node)), bool(node.faults)

    best = turn.nodes[0]
    for node in search(turn.nodes, choices, state):
        if not node.faults and len(node.actions) > len(best.actions):
            best = node
        if len(best.actions) == len(actions) + len(following):
            break
    return (*best.actions[: len(actions)], *left_after(best))


def order_for_taking_back(game: Record, player: int, actions: Sequence[Action]) -> Sequence[Action]:
    """An order in which the actions can have been played, judging only by where the pieces stand.

    All such orders lead back to the same table. If there is none, the actions come back as they are.
    """
    dead_ends: set[tuple[Action, ...]] = set()

    def order(table: Record, left: tuple[Action, ...]) -> list[Action] | None:
        if not left:
            return []
        if left in dead_ends:
            return None
        for number, last in reversed(list(enumerate(left))):
            try:
                before = take_back(table, player, last)
            except Unanswerable:
                continue
            earlier = order(before, left[:number] + left[number + 1 :])
            if earlier is not None:
                return [*earlier, last]
        dead_ends.add(left)
        return None

    return order(game, tuple(actions)) or actions
