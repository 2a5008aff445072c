"""Finding the legal turns that bring one player's pieces to where a snapshot shows them."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kbscore._core.board.hexes import BOARD, Hexes, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Action, Form, Redraw
from kbscore._core.game.state import Position, builds_owed, card_is_dead
from kbscore._core.play.referee import moves_of, shortfalls, usable_effects
from kbscore._core.play.search import Choices, Node, search
from kbscore._core.setup.contents import pieces_of, terrain_cards

from .capacity import Capacity, capacity
from .snapshot import Snapshot

_BLOCKED_BY_A_WARRIOR = 6


class LimitReached(Exception):
    """The search has visited as many states as it may."""


@dataclass
class Budget:
    """A limit on a search. It counts states and not seconds, so that every machine gives the same verdict."""

    states: int

    def spend(self, states: int = 1) -> None:
        if states > self.states:
            self.states = 0
            raise LimitReached
        self.states -= states


class _Distance(NamedTuple):
    """How far a turn in progress is from the snapshot."""

    missing: Hexes
    """The hexes that must still get one of the player's pieces."""
    strays: Hexes
    """The player's pieces that must still leave their hexes."""


class TurnSearch:
    """The search for one player's turn.

    It tries the actions that the referee lists, and drops a node once the player's remaining tiles cannot bring the
    pieces to the snapshot. A *detour* is an action that puts a piece where the snapshot has none, or lifts one that
    the snapshot still has. Turns with the fewest detours are found first.
    """

    def __init__(
        self, snapshot: Snapshot, player: int, *, strikes: int = 0, all_walls: bool = False, unfinished: bool = False
    ) -> None:
        """Search for turns of this player.

        Rivals may take `strikes` of the player's pieces off the board between this turn and the snapshot. With
        `all_walls`, this turn must put up every wall that is missing. With `unfinished`, it may stop at any point.
        """
        self._player = player
        self._strikes = strikes
        self._unfinished = unfinished
        own = dict.fromkeys([(player, HOUSE), *(owned for owned in snapshot.kinds if owned[0] == player)])
        walls = [owned for owned in snapshot.kinds if owned[0] is None]
        goals = [*own, *walls] if all_walls else own
        self._certain = {piece: snapshot.certain((owner, piece)) for owner, piece in goals}
        self._possible = {piece: snapshot.possible((owner, piece)) for owner, piece in goals}
        self._possible_walls = union(map(snapshot.possible, walls))
        self._wanted = union(self._possible.values()) | self._possible_walls
        self._occupied = union(map(snapshot.certain, snapshot.kinds))
        self._fewest_hexes = union(map(snapshot.certain, own)).bit_count()
        self._most_houses = self._possible[HOUSE].bit_count() + strikes
        self._warriors_in_play = False
        self._capacities: dict[Hashable, Capacity] = {}

    def turns(self, starts: Iterable[Node], budget: Budget) -> Iterator[Node]:
        """Yield each different way for the turn to end. Raises `LimitReached`."""
        starts = list(starts)
        self._warriors_in_play = any(_may_have_warriors(start.position) for start in starts[:1])
        for node in search(starts, self._choices):
            budget.spend()
            missing, strays = self._distance(node.position)
            if missing or strays.bit_count() > self._strikes:
                continue
            if self._unfinished or not shortfalls(node.position, node.turn):
                yield node

    def _distance(self, position: Position) -> _Distance:
        missing, strays = 0, position.settlements[self._player]
        for piece, certain in self._certain.items():
            standing = position.hexes_of(piece, self._player)
            missing |= certain & ~standing
            strays &= ~(standing & self._possible[piece])
        return _Distance(missing, strays)

    def _choices(self, node: Node) -> Choices:
        position, turn = node.position, node.turn
        distance = self._distance(position)
        spare = self._spare_detours(node, distance)
        if spare is None:
            return
        if card_is_dead(position, turn):
            yield 1, map(Redraw, terrain_cards(position.board))
            return
        usable = list(usable_effects(position, turn))
        for detours in range(min(spare, 2) + 1):
            yield detours, self._actions(node, usable, distance.strays, detours)
        for tile, effect in usable:
            if effect.removes_rival:
                # The snapshot can show a piece that was struck, if its owner has put another there since.
                yield 1, _limited(node, tile, effect, targets=self._occupied)

    def _spare_detours(self, node: Node, distance: _Distance) -> int | None:
        """How many detours the remaining tiles could still make up for. At a dead end it is None."""
        position = node.position
        card = self._final_card(node)
        left = self._capacity(node, card)
        owed = builds_owed(position, node.turn)
        card_reach = BUILD.reach(position.board, card)
        arrivals = {**left.arrivals, card_reach: left.arrivals[card_reach] + owed}
        if not (self._counts_can_match(position, owed, left) and _can_fill(distance.missing, arrivals)):
            return None
        if any(hexes & ~self._possible_walls for piece, hexes in position.pieces.items() if not piece.owned):
            return None  # A wall never leaves its hex.
        spare = left.removals + self._strikes - distance.strays.bit_count()
        return spare if spare >= self._misplaced_builds(position, owed, left, card_reach) else None

    def _counts_can_match(self, position: Position, owed: int, left: Capacity) -> bool:
        """Whether the player can still end with as many pieces as the snapshot has, and with no more houses."""
        most_hexes = position.settlements[self._player].bit_count() + owed + left.additions
        fewest_houses = position.hexes_of(HOUSE, self._player).bit_count() - left.losses
        if not self._unfinished:
            fewest_houses += owed
        return most_hexes >= self._fewest_hexes and fewest_houses <= self._most_houses

    def _misplaced_builds(self, position: Position, owed: int, left: Capacity, card_reach: Hexes) -> int:
        """How many builds cannot go to a hex of the snapshot. Each needs a move afterwards, or one to make room."""
        if self._unfinished:
            return 0
        builds = min(owed, position.supply[self._player] - left.additions)  # Tiles may build the last houses.
        open_to_builds = self._possible[HOUSE] & ~position.hexes_of(HOUSE, self._player) & card_reach
        return max(0, builds - open_to_builds.bit_count())

    def _final_card(self, node: Node) -> str | None:
        """The card of the rest of the turn, or None if its terrain could run out of free hexes."""
        position, turn = node.position, node.turn
        owed = builds_owed(position, turn)
        if not owed:
            return turn.terrain
        card_reach = BUILD.reach(position.board, turn.terrain)
        arrivals = self._capacity(node, turn.terrain).arrivals
        fillable = owed + sum(count for reach, count in arrivals.items() if reach & card_reach)
        if self._warriors_in_play:
            fillable += _BLOCKED_BY_A_WARRIOR * arrivals.total()
        return turn.terrain if (card_reach & position.free).bit_count() >= fillable else None

    def _capacity(self, node: Node, card: str | None) -> Capacity:
        turn = node.turn
        key = (card, turn.ready, turn.unspent, turn.used, turn.nomad_tiles, turn.open_use)
        if key not in self._capacities:
            self._capacities[key] = capacity(node.position, turn, card)
        return self._capacities[key]

    def _actions(
        self, node: Node, usable: list[tuple[str | None, Effect]], strays: Hexes, detours: int
    ) -> Iterator[Action]:
        """The legal actions that make exactly this many detours: one for a wrong source, and one for a wrong target."""
        for tile, effect in usable:
            if effect.removes_rival:
                right_targets = ~self._occupied
            elif effect.removes_own and effect.form is not Form.FROM_TO:
                right_targets = strays
            else:
                right_targets = self._wanted
            if effect.form is Form.FROM_TO:
                if detours in (0, 1):
                    targets = ~right_targets if detours else right_targets
                    yield from _limited(node, tile, effect, sources=strays, targets=targets)
                if detours in (1, 2):
                    targets = ~right_targets if detours == 2 else right_targets
                    yield from _limited(node, tile, effect, sources=~strays, targets=targets)
            elif detours == 0:
                yield from _limited(node, tile, effect, targets=right_targets)
            elif detours == 1 and effect.form is not Form.BARE and not effect.removes_rival:
                yield from _limited(node, tile, effect, targets=~right_targets)


def _may_have_warriors(position: Position) -> bool:
    return any(piece.blocks for piece in (*position.pieces, *pieces_of(position.board)))


def _limited(
    node: Node, tile: str | None, effect: Effect, *, sources: Hexes = BOARD, targets: Hexes
) -> Iterator[Action]:
    """The legal actions of an effect that start from one of these sources and have one of these targets."""
    for move in moves_of(node.position, node.turn, tile, effect, sources):
        if effect.form is Form.BARE or move.targets & targets:
            yield from move._replace(targets=move.targets & targets).actions()


def _can_fill(missing: Hexes, arrivals: dict[Hexes, int]) -> bool:
    """Whether there are enough arrivals for the missing hexes. An arrival can fill only a hex within its reach."""
    unused = sum(max(0, count - (missing & reach).bit_count()) for reach, count in arrivals.items())
    return not missing & ~union(arrivals) and missing.bit_count() <= sum(arrivals.values()) - unused
