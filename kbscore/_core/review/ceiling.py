"""The most gold that the rest of a turn can bring. It may be too high, but never too low."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, around, union
from kbscore._core.effects.place import BUILD
from kbscore._core.game.holding import Holding
from kbscore._core.game.payments import gold_of
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn, builds_owed
from kbscore._core.play.capacity import capacity, effects_in, uses_in_turn
from kbscore._core.score.scoring import COUNTS, counted_labels
from kbscore._core.sets import BONUSES, CARDS, TILES
from kbscore._core.sets.elements import Card
from kbscore._core.setup.contents import may_have_warriors


class Room(NamedTuple):
    """What the rest of a turn can do to the player's settlements."""

    reach: Hexes
    arrivals: int
    """How many of those hexes can get one."""
    lifts: int
    """How many can leave their hexes."""
    only_builds: bool = False
    """Nothing is left but builds, each of which must be adjacent if it can."""

    def near(self, own: Hexes) -> "Room":
        """If the builds cannot run out of adjacent hexes, they stay within a few steps of these settlements."""
        if self.lifts or not self.only_builds:
            return self
        near = 0
        for _ in range(self.arrivals):
            near = around(own | near) & self.reach & ~own
        return Room(near, self.arrivals, 0) if near.bit_count() >= self.arrivals else self


class Ceiling:
    def __init__(self, game: Record, position: Position, player: int, *, may_redraw: bool) -> None:
        """For one turn of the player from this position."""
        self._table, self._may_redraw = position, may_redraw
        self._items = [_Item(label, position.copy(), player) for label in counted_labels(game, position, player)]
        self._rooms: dict[Hashable, Room | None] = {}

    def room(self, position: Position, turn: Turn) -> Room | None:
        """It is None if a tile states no bounds, or changes the rivals' pieces."""
        owed = builds_owed(position, turn)
        key = (owed, turn.ready, turn.unspent, turn.used, turn.nomad_tiles, turn.open_use, turn.waivers)
        if key not in self._rooms:
            card, uses = None if self._may_redraw else turn.terrain, list(uses_in_turn(position, turn))
            tiles = capacity(position.board, uses, card)
            if tiles is None or any(effect.removes_rival for effect in effects_in(uses)):
                self._rooms[key] = None
            else:
                reach = union(tiles.arrivals) | (BUILD.reach(position.board, card) if owed else 0)
                only_builds = not (effects_in(uses) or turn.waivers or self._may_redraw or may_have_warriors(position))
                self._rooms[key] = Room(reach, tiles.arrivals.total() + owed, tiles.lifts, only_builds)
        room = self._rooms[key]
        return room and Room(room.reach & position.empty, room.arrivals, room.lifts, room.only_builds)

    def counted(self, own: Hexes) -> int:
        """What the table would pay for these settlements."""
        return sum([item.gold(own) for item in self._items])

    def most_counted(self, own: Hexes, room: Room) -> float:
        """The most that it can pay once the room has been used."""
        room = room.near(own)
        return sum([item.most(own, room) for item in self._items])

    def most_earned(self, room: Room) -> float:
        """The most that red cards and nomad tiles can pay on the way."""
        table = self._table
        from_cards = sum(_times(room.arrivals, CARDS[card].most_per_house) for card in table.red_cards)
        return from_cards + sum(TILES[tile].gold for space, tile in table.nomads.items() if around(space) & room.reach)


class _Item:
    """What one card, task or bonus pays the player, while the rivals' pieces stay as they are on the table."""

    def __init__(self, label: str, table: Position, player: int) -> None:
        self._count, self._table, self._player = COUNTS[label], table, player
        self._known: dict[Hexes, int] = {}
        card, bonus = CARDS.get(label, Card(label)), BONUSES.get(label)
        self._range = card.gold_range
        self._per_house = bonus.most_per_house(table.board) if bonus and bonus.most_per_house else card.most_per_house
        self._per_lift = card.most_per_lift

    def gold(self, own: Hexes) -> int:
        if own not in self._known:
            self._table.set_settlements(self._player, own)
            self._known[own] = gold_of(self._count(self._table, self._player))
        return self._known[own]

    def most(self, own: Hexes, room: Room) -> float:
        if not (room.arrivals or (room.lifts and self._range)):
            return self.gold(own)
        by_count = inf if self._per_house is None else self.gold(own) + room.arrivals * self._per_house
        if not self._range:
            return min(by_count, self.gold(own | room.reach))
        by_lifts = _times(room.lifts, self._per_lift)
        if self._per_house is not None:
            return by_count + by_lifts
        holdings = [Holding(theirs, theirs) for theirs in self._table.settlements]
        holdings[self._player] = Holding(own, own | room.reach, room.arrivals)
        return self._range(self._table, holdings, self._player).most + by_lifts


def _times(count: int, limit: int | None) -> float:
    """A limit that is not stated is infinite."""
    if not count:
        return 0
    return inf if limit is None else count * limit
