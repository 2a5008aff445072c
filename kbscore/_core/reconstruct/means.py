"""What a player can still do before a snapshot: the builds that are due, and the most that their tiles can do."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, around, each, union
from kbscore._core.effects.place import BUILD
from kbscore._core.game.record import BUILDS
from kbscore._core.game.state import Position, builds_owed
from kbscore._core.play.capacity import Capacity, Use, capacity, nomad_uses, obtainable, uses_in_turn, uses_of_locations
from kbscore._core.play.search import Node
from kbscore._core.setup.contents import may_have_warriors

from .moment import Moment

_BLOCKED_BY_A_WARRIOR = 6


class Means(NamedTuple):
    tiles: Capacity
    """What the tiles can do in all the turns that are left."""
    later_lifts: int
    """How many of their lifts come after this turn."""
    lures: Hexes
    """The hexes on which a piece would take a tile that can move it on in a later turn. Those lifts are not counted."""
    fewest_builds: int
    most_builds: int
    arrivals: list[tuple[Hexes, int]]
    """How many hexes can get a piece, from builds and tiles, by the set of hexes that is within reach."""
    reach: Hexes
    """Every hex that can get a piece."""
    card_reach: Hexes
    """The hexes that this turn's builds can go to."""
    card_builds: int
    """How many builds this turn must still have."""
    card_fills: int
    """How many of those hexes this turn can fill or block."""


class MeansLeft:
    """Works out the means at each point of one player's turns. Most points share theirs with many others."""

    def __init__(self, moment: Moment, wanted: Hexes, returned: int) -> None:
        """The last turn comes to the `moment`, and `returned` houses may come back to the player's supply."""
        self._moment, self._wanted, self._returned = moment, wanted, returned
        self._known: dict[Hashable, Means | None] = {}

    def at(self, node: Node, later: int, card: str | None) -> Means | None:
        """With `later` turns after this one, and any card if `card` is None. It is None if a tile states no bounds."""
        position, turn = node.position, node.turn
        builds = (card, later, turn.builds, turn.builds_due, position.supply[turn.player])
        key: Hashable = (builds, turn.ready, turn.unspent, turn.used, turn.nomad_tiles, turn.open_use)
        if later:
            nomads = (position.nomad_tiles[turn.player], *position.nomads)
            key = (key, position.held[turn.player], obtainable(position, turn.player), nomads)
        if key not in self._known:
            self._known[key] = self._count(node, later, card)
        return self._known[key]

    def _count(self, node: Node, later: int, card: str | None) -> Means | None:
        position, turn, board = node.position, node.turn, node.position.board
        uses = list(uses_in_turn(position, turn))
        now = capacity(board, uses if later else self._without_unused(uses), card)
        lured = self._lured(position, turn.player) if later else 0
        afterwards = self._in_later_turns(position, turn.player, later, lured)
        if now is None or afterwards is None:
            return None
        tiles = now.plus(afterwards)

        fewest, most = self._builds(node, later)
        owed, card_reach = min(most, builds_owed(position, turn)), BUILD.reach(board, card)
        arrivals = tiles.arrivals + Counter({card_reach: owed}) + Counter({board.buildable: most - owed})
        card_fills = owed + sum(count for reach, count in now.arrivals.items() if reach & card_reach)
        if now.arrivals and may_have_warriors(position):
            card_fills += _BLOCKED_BY_A_WARRIOR * now.arrivals.total()
        return Means(
            tiles=tiles,
            later_lifts=afterwards.lifts,
            lures=around(lured),
            fewest_builds=fewest,
            most_builds=most,
            arrivals=list(arrivals.items()),
            reach=union(arrivals),
            card_reach=card_reach,
            card_builds=min(owed, fewest, position.supply[turn.player] - now.additions),  # Tiles may empty the supply.
            card_fills=card_fills,
        )

    def _builds(self, node: Node, later: int) -> tuple[int, int]:
        """The fewest and the most builds that come before the snapshot."""
        turn, moment = node.turn, self._moment
        due = max(0, turn.builds_due - turn.builds)
        before_last_turn = due + (later - 1) * BUILDS if later else 0
        fewest = most = BUILDS if later else due
        if moment.builds is not None:
            fewest = most = max(0, moment.builds - (0 if later else turn.builds))
        elif not moment.between_turns:
            fewest = 0
        supply = node.position.supply[turn.player]
        return min(supply, before_last_turn + fewest), min(supply + self._returned, before_last_turn + most)

    def _lured(self, position: Position, player: int) -> Hexes:
        """The locations whose tile lifts one piece, and can be taken only by a piece that must then be lifted.

        In the turn after it was taken, such a tile gains the player nothing, so it need not count until they have it.
        """
        board = position.board
        out_of_the_way = obtainable(position, player) & ~position.held[player] & ~around(self._wanted)
        tiles = {home: capacity(board, map(Use.of, board.tiles_at(home)), None) for home in each(out_of_the_way)}
        return union(home for home, tile in tiles.items() if tile and tile.lifts == 1)

    def _in_later_turns(self, position: Position, player: int, later: int, lured: Hexes) -> Capacity | None:
        def with_tiles_at_last(homes: Hexes) -> Capacity | None:
            uses = uses_of_locations(position, obtainable(position, player)) * (later - 1)
            uses += self._without_unused(uses_of_locations(position, homes))
            return capacity(position.board, [*uses, *nomad_uses(position, player)], None)

        if not later:
            return capacity(position.board, (), None)
        every_tile = with_tiles_at_last(obtainable(position, player))
        but_lured = with_tiles_at_last(obtainable(position, player) & ~lured) if lured else every_tile
        return every_tile and but_lured and every_tile._replace(lifts=but_lured.lifts)

    def _without_unused(self, uses: list[Use]) -> list[Use]:
        """The uses of the last turn, less those that must be left for after the snapshot."""
        uses = uses.copy()
        for use in map(Use.of, self._moment.unused):
            if use in uses and max(use.parts.values(), default=1) == 1:  # A use with parts may span the snapshot.
                uses.remove(use)
        return uses
