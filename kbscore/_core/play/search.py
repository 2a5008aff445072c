"""Searching through the ways in which one turn can go on."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.findings import Finding
from kbscore._core.game.state import Position, Turn

from .perform import perform
from .referee import judge
from .tiles import with_exact_tile


class Node(NamedTuple):
    """A turn in progress, with the card that it began with and the actions so far."""

    position: Position
    turn: Turn
    card: str
    actions: tuple[Action, ...] = ()
    faults: tuple[Finding, ...] = ()
    """The rules that those actions broke, each with the number of its action."""

    def after(self, action: Action) -> "Node":
        position, turn = self.position.copy(), self.turn.copy()
        actions, faults = (*self.actions, action), self.faults
        if isinstance(action, Placement):
            action = with_exact_tile(position, turn, action)
        if fault := judge(position, turn, action):
            faults += (fault._replace(action=len(actions)),)
        perform(position, turn, action, legal=not fault)
        return Node(position, turn, self.card, actions, faults)

    def state(self) -> Hashable:
        """Everything that decides how the turn and the game can go on, whichever order led here."""
        turn = self.turn
        tiles = (turn.ready, turn.unspent, turn.nomad_tiles, tuple(sorted(turn.used)))
        return (self.position.state(), turn.terrain, turn.builds, turn.open_use, turn.waivers, *tiles)


Choices = Iterable[tuple[int, Iterable[Action]]]
"""The actions to try from a node, in groups. Each group comes with what one of its actions costs."""


def search(
    starts: Iterable[Node], choices: Callable[[Node], Choices], state: Callable[[Node], Hashable] = Node.state
) -> Iterator[Node]:
    """Yield each node that the choices lead to, the cheapest first, and each `state` only once.

    Among nodes of equal cost the search goes depth first. A group of actions is not looked at until everything cheaper
    has been tried, so it should be a generator.
    """
    seen: set[Hashable] = set()
    newest_first = count(0, -1)
    queue: list[tuple[int, int, Iterator[Node]]] = [(0, next(newest_first), iter(starts))]
    while queue:
        cost, _age, nodes = queue[0]
        node = next(nodes, None)
        if node is None:
            heappop(queue)
        elif (key := state(node)) not in seen:
            seen.add(key)
            yield node
            for extra_cost, actions in choices(node):
                heappush(queue, (cost + extra_cost, next(newest_first), map(node.after, actions)))
