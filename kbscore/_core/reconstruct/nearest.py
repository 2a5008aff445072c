"""Finding the illegal turn that comes nearest to a legal one, for a change that no legal turn explains."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, surrounded_by, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.effects.arrival import Arrival
from kbscore._core.game.actions import Action, Form, Placement, Redraw
from kbscore._core.game.causes import BuildsOwed
from kbscore._core.game.findings import Finding
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.referee import judge, shortfalls
from kbscore._core.play.search import Choices, Node, search
from kbscore._core.play.tiles import tiles_at_hand
from kbscore._core.sets import LOCATION_TILES, TILES, of_sets
from kbscore._core.setup.contents import sets_on, terrain_cards

from .budget import Budget, Limits
from .goal import Distance, Goal
from .moment import Moment
from .snapshot import Snapshot
from .turn_search import TurnSearch

_MOST_ACTIONS = 15_000
"""How many actions the search may judge. After that, the best turn so far will do."""
_STATES_FOR_REPAIRS = 4_000
_COSTS = {
    "must-be-adjacent": 100,
    "tile-not-ready": 120,
    "tile-already-used": 120,
    "wrong-terrain": 130,
    "build-count": 140,
    "tile-interrupts-builds": 150,
    "tile-not-held": 180,
}
"""How unlikely each mistake is at a table. Any one mistake is likelier than any two."""
_OTHER_COST = 125


class Nearest(NamedTuple):
    turn: Node
    faults: list[Finding]
    """Those of its actions, and then what it lacks at its end."""
    instead: Hexes
    """If the turn is legal with the piece of its first fault on another hex, such a hex."""


def nearest_turn(starts: Sequence[Node], snapshot: Snapshot, moment: Moment) -> Nearest | None:
    """The likeliest turn that puts the player's pieces where the snapshot has them.

    If one piece is all that stands in the way of a legal turn, the first fault is about that piece. Other than that,
    the turn has the fewest and likeliest mistakes. It is None if no actions lead there, as when a house has vanished.
    """
    snapshot = snapshot.without_doubts
    repairs = _repairs(starts, snapshot, moment)
    attempts = _Attempts(snapshot, moment, suspects=union(distance.missing for distance in repairs))
    as_it_stands = [_as_it_stands(starts, repaired, distance) for distance, repaired in repairs.items()]
    turn = attempts.best(starts, as_it_stands)
    if turn is None:
        return None
    blamed = union(_target(turn.actions[(fault.action or 0) - 1]) for fault in turn.faults[:1])
    instead = next((distance.strays for distance in repairs if blamed and distance.missing == blamed), 0)
    return Nearest(turn, [*turn.faults, *attempts.lacking(turn)], instead)


def count_of(faults: Sequence[Finding]) -> int:
    """Each build that is owed counts as a mistake of its own."""
    return sum(fault.cause.owed if isinstance(fault.cause, BuildsOwed) else 1 for fault in faults)


def cost_of(faults: Sequence[Finding]) -> int:
    """How unlikely it is that a table makes all these mistakes."""
    return sum(count_of([fault]) * _COSTS.get(fault.rule, _OTHER_COST) for fault in faults)


def _repairs(starts: Sequence[Node], snapshot: Snapshot, moment: Moment) -> dict[Distance, Node]:
    """Legal turns that are one piece away from the snapshot: one for each piece that could be the wrong one."""
    turn = starts[0].turn
    goal = Goal(replace(snapshot, excused={turn.player: 1}), turn.player, turn.number, moment)
    found: dict[Hexes, Node] = {}
    for node in Budget(Limits.likely(_STATES_FOR_REPAIRS)).run(partial(TurnSearch(goal).turns, starts)):
        found.setdefault(goal.distance(node.position).missing, node)
    return {goal.distance(node.position): node for node in found.values()}


def _as_it_stands(starts: Sequence[Node], repaired: Node, distance: Distance) -> Node:
    """The repaired turn, with its stray piece going where the snapshot has it, or not being placed at all."""
    start = next(start for start in starts if start.card == repaired.card)
    actions = list(repaired.actions[len(start.actions) :])
    for number, action in reversed(list(enumerate(actions))):
        if isinstance(action, Placement) and action.target & distance.strays:
            actions[number : number + 1] = [replace(action, target=distance.missing)] if distance.missing else []
            break
    return reduce(Node.after, actions, start)


def _target(action: Action) -> Hexes:
    return action.target if isinstance(action, Placement) else 0


class _Attempts:
    """The actions, legal or not, that each put one piece where the snapshot has it."""

    def __init__(self, snapshot: Snapshot, moment: Moment, suspects: Hexes) -> None:
        """The first fault must be about one of the `suspects`, if there are any."""
        self._snapshot, self._moment, self._suspects = snapshot, moment, suspects
        self._judged = 0

    def best(self, starts: Sequence[Node], guesses: Sequence[Node]) -> Node | None:
        """`guesses` are turns that may need only a few more actions."""
        completed = map(self._greedy, (*starts, *guesses))
        best = min(filter(self._is_complete, completed), key=self._ranking, default=None)
        for node in search(starts, self._choices, self._state):
            if self._judged > _MOST_ACTIONS or (best and cost_of(node.faults) > self._ranking(best)[0]):
                break
            if self._is_complete(node) and (best is None or self._ranking(node) < self._ranking(best)):
                best = node
        return best

    def lacking(self, node: Node) -> list[Finding]:
        return list(map(Finding, shortfalls(node.position, node.turn))) if self._moment.between_turns else []

    def _ranking(self, node: Node) -> tuple[int, int]:
        """Of two turns with the same mistakes, the one that stays legal for longer is nearer."""
        first_fault = node.faults[0].action if node.faults else None
        return cost_of([*node.faults, *self.lacking(node)]), -(first_fault or 0)

    def _is_complete(self, node: Node) -> bool:
        return not any(self._left_to_do(node))

    def _state(self, node: Node) -> Hashable:
        return node.state(), self._left_to_do(node), tuple(fault.action for fault in node.faults)

    def _choices(self, node: Node) -> Choices[Node]:
        for cost, action in self._priced(node):
            yield cost, map(node.after, [action])

    def _priced(self, node: Node) -> Iterator[tuple[int, Action]]:
        for action in self._actions(node):
            self._judged += 1
            fault = judge(node.position, node.turn, action)
            blames_another = self._suspects and not node.faults and not _target(action) & self._suspects
            if not (fault and blames_another):
                yield cost_of([fault] if fault else []), action

    def _greedy(self, node: Node) -> Node:
        """Take the cheapest action each time. This gives an answer even if the change is too large to search."""
        while not self._is_complete(node) and (choices := list(self._priced(node))):
            _cheapest, action = min(choices, key=lambda choice: choice[0])
            node = node.after(action)
        return node

    def _left_to_do(self, node: Node) -> tuple[Hexes, Hexes]:
        """The hexes to fill and the hexes to clear. A hex that an action has tried to fill counts as filled."""
        new, gone = self._snapshot.differences(node.position, node.turn.player)
        tried = union(action.target for action in node.actions if isinstance(action, Placement) and not action.off)
        return new & ~tried, gone

    def _actions(self, node: Node) -> Iterator[Action]:
        position, turn = node.position, node.turn
        new, gone = self._left_to_do(node)
        if card_is_dead(position, turn) and not any(isinstance(action, Redraw) for action in node.actions[-1:]):
            yield from (Redraw(card) for card in terrain_cards(position.board) if position.board.terrain[card] & new)
        yield from map(Placement, each(new & self._snapshot.certain((turn.player, HOUSE))))
        # A house that has moved needs a tile that moves it, even on a board that has none.
        in_play = of_sets(LOCATION_TILES, *sets_on(position.board))
        movers = [tile for tile in in_play if gone and Form.FROM_TO in TILES[tile].effects]
        for tile in dict.fromkeys((*tiles_at_hand(position, turn), *position.board.locations, *movers)):
            yield from self._tile_actions(node, tile, new, gone)

    def _tile_actions(self, node: Node, tile: str, new: Hexes, gone: Hexes) -> Iterator[Placement]:
        position, player = node.position, node.turn.player
        for form, effect in TILES[tile].effects.items():
            if form is Form.OFF:
                yield from (
                    Placement(at, tile, off=True) for at in each(gone & effect.legal_targets(position, node.turn))
                )
            if not isinstance(effect, Arrival):
                continue
            for owner, piece in self._snapshot.kinds:
                if owner != player or not effect.carries(piece):
                    continue
                wanted = self._snapshot.certain((owner, piece))
                middles = surrounded_by(wanted) if piece.wide else wanted
                for target in each(new & middles & effect.reach(position.board, node.turn.terrain)):
                    if form is Form.FROM_TO:
                        yield from (Placement(target, tile, at) for at in each(gone & position.hexes_of(piece, player)))
                    elif form is Form.CARD_AND_HEX:
                        yield Placement(target, tile, drawn=position.board.terrain_at(target))
                    else:
                        yield Placement(target, tile)
