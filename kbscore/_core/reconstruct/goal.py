"""What one player has to do before a snapshot, and whether their tiles and builds can still be enough for that."""

from typing import NamedTuple

from kbscore._core.board.hexes import BOARD, Hexes, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import BUILDS
from kbscore._core.game.state import Position, builds_owed
from kbscore._core.play.search import Node

from .budget import UNLIMITED
from .fog import NO_FOG, Fog
from .means import Means, MeansLeft
from .moment import BETWEEN_TURNS, Moment
from .snapshot import Snapshot


class Distance(NamedTuple):
    """How far a player's pieces are from the snapshot."""

    missing: Hexes
    """The hexes that must still get one of them."""
    strays: Hexes
    """Those that must still leave their hexes."""


class Leeway(NamedTuple):
    """What a turn may do besides going straight for the snapshot."""

    detours: int = UNLIMITED
    """How many more pieces may come to stand where the snapshot has none."""
    lures: Hexes = 0
    """The hexes on which such a piece would take a tile that can move it on in a later turn."""
    refillable: Hexes = BOARD
    """The hexes that could get a piece again if one left them."""


class Goal:
    def __init__(
        self,
        snapshot: Snapshot,
        player: int,
        last_turn: int,
        moment: Moment = BETWEEN_TURNS,
        *,
        strikes: int = 0,
        all_walls: bool = False,
    ) -> None:
        """The player's pieces must stand as in the snapshot at this moment of the turn with the number `last_turn`.

        Rivals may take `strikes` of them off the board before the snapshot. With `all_walls`, the player must put up
        every wall that is missing.
        """
        self.snapshot, self.player, self.last_turn, self.moment = snapshot, player, last_turn, moment
        self._excused = snapshot.excused.get(player, 0)
        self._may_stray = strikes + self._excused
        own = dict.fromkeys([(player, HOUSE), *(owned for owned in snapshot.kinds if owned[0] == player)])
        walls = [owned for owned in snapshot.kinds if owned[0] is None]
        kinds = [*own, *walls] if all_walls else own
        self._certain = {piece: snapshot.certain((owner, piece)) for owner, piece in kinds}
        self._possible = {piece: snapshot.possible((owner, piece)) for owner, piece in kinds}
        self._possible_walls = union(map(snapshot.possible, walls))
        self.wanted = union(self._possible.values()) | self._possible_walls
        self._fewest_hexes = union(map(snapshot.certain, own)).bit_count() - self._excused
        self._most_houses = self._possible[HOUSE].bit_count() + self._may_stray
        self._means = MeansLeft(moment, self.wanted, self._may_stray)

    def distance(self, position: Position) -> Distance:
        missing, strays = 0, position.settlements[self.player]
        for piece, certain in self._certain.items():
            standing = position.hexes_of(piece, self.player)
            missing |= certain & ~standing
            strays &= ~(standing & self._possible[piece])
        return Distance(missing, strays)

    def is_met(self, distance: Distance) -> bool:
        return distance.missing.bit_count() <= self._excused and distance.strays.bit_count() <= self._may_stray

    def later_turns(self, node: Node) -> int:
        return (self.last_turn - node.turn.number) // len(node.position.settlements)

    def means(self, node: Node) -> Means | None:
        """With any card. It is None if a tile states no bounds."""
        return self._means.at(node, self.later_turns(node), None)

    def has_too_many_turns(self, node: Node, lost: int) -> bool:
        """Whether the builds that are due would give the player too many houses, even if `lost` more are taken off."""
        position, later, means = node.position, self.later_turns(node), self.means(node)
        if means is None:
            return False
        supply = position.supply[self.player] + self._may_stray + means.tiles.losses + lost
        if later and builds_owed(position, node.turn) + (later - 1) * BUILDS >= supply:
            return True  # The game would be over before their last turn.
        return self._surplus(position.hexes_of(HOUSE, self.player), means) > lost

    def leeway(self, node: Node, distance: Distance, fog: Fog = NO_FOG) -> Leeway | None:
        """It is None at a dead end."""
        position, turn, later = node.position, node.turn, self.later_turns(node)
        means = self._means.at(node, later, turn.terrain)
        if means is None:
            return Leeway()
        room = (means.card_reach & position.free & ~fog.hexes).bit_count() - fog.unseen
        if builds_owed(position, turn) and room < means.card_fills:  # The card may have to be redrawn.
            means = self._means.at(node, later, None) or means
        elif not later and self.moment.card not in (None, turn.terrain):
            return None
        if not later and self.moment.builds is not None and turn.builds > self.moment.builds:
            return None

        houses = position.hexes_of(HOUSE, self.player)
        most_hexes = position.settlements[self.player].bit_count() + means.most_builds + means.tiles.additions
        if most_hexes < self._fewest_hexes or self._surplus(houses, means) > 0:
            return None
        if not self._can_fill(distance.missing, means):
            return None
        if any(hexes & ~self._possible_walls for piece, hexes in position.pieces.items() if not piece.owned):
            return None  # A wall never leaves its hex.

        # A build that cannot go to a hex of the snapshot needs a move afterwards, or one to make room.
        open_to_builds = (self._possible[HOUSE] | means.lures) & ~houses & means.card_reach
        detours = means.tiles.lifts + self._may_stray - distance.strays.bit_count()
        if detours < max(0, means.card_builds - open_to_builds.bit_count()):
            return None
        return Leeway(detours, means.lures, BOARD if self._excused else means.reach | self.snapshot.doubted)

    def _surplus(self, houses: Hexes, means: Means) -> int:
        """At least how many more houses than the snapshot shows the player will have."""
        return houses.bit_count() - means.tiles.losses + means.fewest_builds - self._most_houses

    def _can_fill(self, missing: Hexes, means: Means) -> bool:
        """Whether there are enough arrivals for the missing hexes. Each fills one hex within its reach."""
        useful = 0
        for reach, count in means.arrivals:
            useful += min(count, (missing & reach).bit_count())
        return min(useful, (missing & means.reach).bit_count()) + self._excused >= missing.bit_count()
