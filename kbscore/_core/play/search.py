"""Searching through the ways in which one turn can go on."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeVar

from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import TurnRecord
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

    def after_legal(self, action: Action) -> "Node":
        """Like `after`, but quicker, for an action that the referee has listed."""
        position, turn = self.position.copy(), self.turn.copy()
        perform(position, turn, action)
        return Node(position, turn, self.card, (*self.actions, action), self.faults)

    @property
    def record(self) -> TurnRecord:
        return TurnRecord(self.turn.player, self.card, self.actions)

    def state(self) -> Hashable:
        """Everything that decides how the turn and the game can go on, whichever order led here."""
        turn = self.turn
        tiles = (turn.ready, turn.unspent, turn.nomad_tiles, tuple(sorted(turn.used)))
        builds = (turn.terrain, turn.builds, turn.builds_due)
        return (self.position.state(), *builds, turn.open_use, turn.waivers, *tiles)

    def state_with_gold(self) -> Hashable:
        """The same for those who count gold. A red card can pay differently for the same houses in another order."""
        position, turn = self.position, self.turn
        return self.state(), position.earned_by(turn.player), turn.built if position.red_cards else 0


Step = TypeVar("Step")
Choices = Iterable[tuple[int, Iterable[Step]]]
"""The steps that may follow one, in groups. Each group comes with what one of its steps costs."""


def search(
    starts: Iterable[Step], choices: Callable[[Step], Choices[Step]], state: Callable[[Step], Hashable]
) -> Iterator[Step]:
    """Yield each step that the choices lead to, the cheapest first, and each `state` only once.

    Among steps of equal cost the search goes depth first. A group of steps is not looked at until everything cheaper
    has been tried, so it should be a generator.
    """
    seen: set[Hashable] = set()
    newest_first = count(0, -1)
    queue: list[tuple[int, int, Iterator[Step]]] = [(0, next(newest_first), iter(starts))]
    while queue:
        cost, _age, steps = queue[0]
        step = next(steps, None)
        if step is None:
            heappop(queue)
        elif (key := state(step)) not in seen:
            seen.add(key)
            yield step
            for extra_cost, following in choices(step):
                heappush(queue, (cost + extra_cost, next(newest_first), iter(following)))
