"""Finding the legal turns that bring one player's pieces to where a snapshot shows them.

The search tries the actions that the referee lists. A *detour* is an action that puts a piece where the snapshot has
none, or lifts one that the snapshot still has. Turns with no detour are found first.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from kbscore._core.board.hexes import BOARD, Hexes, union
from kbscore._core.effects.effect import Effect
from kbscore._core.game.actions import Action, Form, Redraw
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.referee import LegalMove, moves_of, shortfalls, usable_effects
from kbscore._core.play.search import Choices, Node, search
from kbscore._core.setup.contents import terrain_cards

from .budget import Budget
from .fog import NO_FOG, Fog
from .goal import Distance, Goal, Leeway

_DIRECT = -1
_DETOUR = 3
"""What each kind of action costs. A direct one counts as progress, so that detours are tried where they matter."""
_UNSEEN_RIVAL = 3
"""What it costs to suppose that a rival's piece stood in the way unseen, counted in detours."""


class _Step(NamedTuple):
    node: Node
    first_turn: int = 0
    """In a later turn, the key of the way in which the first one ended."""
    detours: int = 0
    is_done: bool = False


class TurnSearch:
    """The search for a player's next turn.

    If they have more turns before the snapshot, it looks ahead through those in the fog, and leaves out the turns that
    lead nowhere. Without a fog, it relies on the goal's bounds alone.
    """

    def __init__(self, goal: Goal, fog: Fog | None = None, *, may_strike: Hexes = 0) -> None:
        """A sword may also strike the hexes of `may_strike`, although the snapshot shows a piece there."""
        self._goal, self._fog, self._may_strike = goal, fog, may_strike
        self._occupied = union(map(goal.snapshot.certain, goal.snapshot.kinds))
        self._all_in_fog = False
        self._keys = count(1)
        self._first_turns: dict[int, Node] = {}
        """The first turns that have not been found to lead to the goal yet."""

    def turns(self, starts: Iterable[Node], budget: Budget) -> Iterator[Node]:
        """Yield each different way for the turn to end. Raises `LimitReached`."""
        for step in search(map(_Step, starts), partial(self._choices, budget), _state):
            budget.spend()
            if step.is_done and not step.first_turn:
                yield step.node
            elif step.is_done and step.first_turn in self._first_turns:
                yield self._first_turns.pop(step.first_turn)

    def in_the_fog(self, starts: Iterable[Node], budget: Budget) -> Iterator[Node]:
        """Yield each way for the last turn to end, with all the turns played in the fog."""
        assert self._fog is not None
        self._all_in_fog = True
        return self.turns(map(self._fog.over, starts), budget)

    def _choices(self, budget: Budget, step: _Step) -> Choices[_Step]:
        if step.is_done or (step.first_turn and step.first_turn not in self._first_turns):
            return
        node, goal = step.node, self._goal
        fog = self._fog if self._fog and (step.first_turn or self._all_in_fog) else NO_FOG
        distance = goal.distance(node.position)
        leeway = goal.leeway(node, distance, fog)
        if leeway is None:
            return
        for cost, actions in self._actions(node, distance, leeway, fog):
            if step.detours + cost <= budget.limits.detours:
                yield _DETOUR * cost if cost else _DIRECT, _after(step, actions, cost)
            else:
                budget.is_incomplete = True
        if goal.later_turns(node):
            if not shortfalls(node.position, node.turn):
                yield 0, self._next_turn(step)
        elif goal.is_met(distance) and goal.moment.fits(node):
            yield (
                _DETOUR * goal.snapshot.misreadings(node.position, goal.player) + _DIRECT,
                [step._replace(is_done=True)],
            )

    def _next_turn(self, step: _Step) -> Iterator[_Step]:
        node, first_turn = step.node, step.first_turn
        if self._fog is None:
            yield step._replace(is_done=True)
            return
        if not (first_turn or self._all_in_fog):
            first_turn = next(self._keys)
            self._first_turns[first_turn] = node
            node = self._fog.over(node)
        number = node.turn.number + len(node.position.settlements)
        for start in OpenTurn.begin(node.position, number, node.turn.player).nodes:
            yield _Step(start, first_turn, step.detours)

    def _actions(self, node: Node, distance: Distance, leeway: Leeway, fog: Fog) -> Choices[Action]:
        """The legal actions that are worth trying, by their number of detours."""
        position = node.position
        is_dead = card_is_dead(position, node.turn)
        if is_dead or fog.may_force_a_redraw(node):
            yield 1, map(Redraw, terrain_cards(position.board))
        if is_dead:
            return
        for tile, effect in reversed(list(usable_effects(position, node.turn))):
            for detours, sources, targets in self._kinds_of_action(effect, distance.strays, leeway):
                if not targets:
                    continue
                if fog is not NO_FOG:
                    yield detours, _freed(node, tile, effect, sources, targets, fog._replace(unseen=0))
                if fog.unseen:
                    yield detours + _UNSEEN_RIVAL, _freed(node, tile, effect, sources, targets, fog)
                yield detours, _listed(node, tile, effect, sources, targets)

    def _kinds_of_action(self, effect: Effect, strays: Hexes, leeway: Leeway) -> Iterator[tuple[int, Hexes, Hexes]]:
        """The sources and targets to try, with their detours: one for a wrong source, and one for a wrong target."""
        wanted = self._goal.wanted

        def wrong(detours: int) -> Hexes:
            """The wrong targets, for an action that takes this much of the leeway."""
            if leeway.detours >= detours:
                return ~wanted
            return leeway.lures & ~wanted if leeway.detours == detours - 1 else 0

        if effect.removes_rival:
            yield 0, 0, ~self._occupied
            yield 1, 0, self._occupied & self._may_strike
        elif effect.form is Form.FROM_TO:
            settled = ~strays & leeway.refillable
            yield 0, strays, wanted
            yield 1, strays, wrong(1)
            yield 1, settled, wanted if leeway.detours else 0
            yield 2, settled, wrong(2)
        elif effect.form is Form.BARE:
            yield 0, 0, BOARD
        elif effect.form is Form.OFF:
            yield 0, 0, strays
            yield 1, 0, ~strays
        else:
            yield 0, 0, wanted
            yield 1, 0, wrong(1)


def _after(step: _Step, actions: Iterable[Action], detours: int) -> Iterator[_Step]:
    for action in actions:
        yield _Step(step.node.after_legal(action), step.first_turn, step.detours + detours)


def _state(step: _Step) -> Hashable:
    return step.node.state(), step.node.turn.number, step.first_turn, step.is_done


def _listed(node: Node, tile: str | None, effect: Effect, sources: Hexes, targets: Hexes) -> Iterator[Action]:
    """The legal actions of an effect that start from one of these sources and have one of these targets."""
    for move in moves_of(node.position, node.turn, tile, effect, sources):
        if effect.form is Form.BARE or move.targets & targets:
            yield from _limited(move, targets)


def _freed(node: Node, tile: str | None, effect: Effect, sources: Hexes, targets: Hexes, fog: Fog) -> Iterator[Action]:
    """Like `_listed`, for the actions that are legal only if rivals in the fog are in the way."""
    for move in moves_of(node.position, node.turn, tile, effect, sources):
        if (other := fog.freed(node, effect, move)) and other.targets & targets:
            yield from _limited(other, targets)


def _limited(move: LegalMove, targets: Hexes) -> Iterable[Action]:
    return move._replace(targets=move.targets & targets).actions()
