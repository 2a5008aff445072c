"""Finding the illegal turn that comes nearest to a legal one, for a change that no legal turn explains."""

from collections.abc import Hashable, Iterable, Iterator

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

from .snapshot import Snapshot

_MOST_ACTIONS = 15_000
"""How many actions the search may judge. After that, the best turn so far will do."""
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


def nearest_turn(starts: Iterable[Node], snapshot: Snapshot) -> Node | None:
    """The turn with the fewest and likeliest mistakes that puts the player's pieces where the snapshot has them.

    It is None if no actions can do that, as when a house has left the board.
    """
    attempts = _Attempts(snapshot.without_doubts())
    starts = list(starts)
    best = min(filter(attempts.is_complete, map(attempts.greedy, starts)), key=_total_cost, default=None)
    for node in search(starts, attempts.choices, attempts.state):
        if attempts.judged > _MOST_ACTIONS or (best and _cost_so_far(node) > _total_cost(best)):
            break
        if attempts.is_complete(node) and (best is None or _ranking(node) < _ranking(best)):
            best = node
    return best


def _cost(fault: Finding | None) -> int:
    return _COSTS.get(fault.rule, _OTHER_COST) if fault else 0


def _cost_so_far(node: Node) -> int:
    return sum(map(_cost, node.faults))


def _total_cost(node: Node) -> int:
    lacking = shortfalls(node.position, node.turn)
    mistakes = sum(cause.owed if isinstance(cause, BuildsOwed) else 1 for cause in lacking)
    return _cost_so_far(node) + mistakes * _COSTS["build-count"]


def _ranking(node: Node) -> tuple[int, int]:
    """Of two turns with the same mistakes, the one that stays legal for longer is nearer."""
    first_fault = node.faults[0].action if node.faults else None
    return _total_cost(node), -(first_fault or 0)


class _Attempts:
    """The actions, legal or not, that each put one piece where the snapshot has it."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.judged = 0

    def is_complete(self, node: Node) -> bool:
        return not any(self._left_to_do(node))

    def state(self, node: Node) -> Hashable:
        return node.state(), self._left_to_do(node), tuple(fault.action for fault in node.faults)

    def choices(self, node: Node) -> Choices:
        for action in self._actions(node):
            self.judged += 1
            yield _cost(judge(node.position, node.turn, action)), [action]

    def greedy(self, node: Node) -> Node:
        """Take the cheapest action each time. This gives an answer even if the change is too large to search."""
        while not self.is_complete(node) and (choices := list(self.choices(node))):
            _cheapest, [action] = min(choices, key=lambda choice: choice[0])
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
