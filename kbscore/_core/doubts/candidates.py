"""The readings that are still possible for the hexes in doubt, given that every piece has a limited stock."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.holding import Holding
from kbscore._core.game.record import Owned, Reading, Record
from kbscore._core.game.state import Position

from .readings import possible_readings


class Candidates(NamedTuple):
    hexes: Mapping[Reading, Hexes]
    """For each reading, the hexes that may have it."""
    stock: Mapping[Owned, int]
    """How many pieces of each kind the hexes in doubt can have between them."""
    sure: tuple[Hexes, ...]
    """Each player's settlements that were never in doubt."""

    @property
    def undecided(self) -> Hexes:
        """The hexes that have more than one reading."""
        once = twice = 0
        for hexes in self.hexes.values():
            twice |= once & hexes
            once |= hexes
        return twice

    def readings_of(self, single: Hexes) -> list[Reading]:
        return [reading for reading, hexes in self.hexes.items() if hexes & single]

    def holding(self, player: int) -> Holding:
        own = {reading: hexes for reading, hexes in self.hexes.items() if reading and reading[0] == player}
        not_own = union(hexes for reading, hexes in self.hexes.items() if reading not in own)
        undecided = self.undecided
        certain = possible = self.sure[player]
        for (_owner, piece), hexes in own.items():
            certain |= (hexes & ~not_own) | piece.covers(hexes & ~undecided)
            possible |= piece.covers(hexes)
        return Holding(certain, possible)

    def unclear_for(self, player: int) -> Hexes:
        """The undecided hexes whose reading changes which hexes the player's settlements cover."""
        certain, possible, _most_new = self.holding(player)
        wide = union(hexes for reading, hexes in self.hexes.items() if reading and reading[1].wide)
        return self.undecided & (wide | (possible & ~certain))

    def differences(self, other: "Candidates") -> Hexes:
        """The hexes for which the two have no reading in common."""
        in_common = union(hexes & other.hexes[reading] for reading, hexes in self.hexes.items())
        return union(self.hexes.values()) & ~in_common

    def choose(self, single: Hexes, chosen: Collection[Reading]) -> "Candidates | None":
        """The candidates that are left if the hex has one of these readings. None if there are too few pieces."""
        hexes = {reading: some if reading in chosen else some & ~single for reading, some in self.hexes.items()}
        narrowed = self._replace(hexes=hexes)
        return narrowed.within_stock() if narrowed._has_enough_pieces() else None

    def within_stock(self) -> "Candidates":
        """Rule out each kind of piece that the decided hexes have used up."""
        decided = ~self.undecided
        for owned, stock in self.stock.items():
            used = self.hexes[owned] & decided
            if used.bit_count() >= stock and used != self.hexes[owned]:
                return self._replace(hexes={**self.hexes, owned: used}).within_stock()
        return self

    def _has_enough_pieces(self) -> bool:
        """Whether every hex that cannot be empty can get a piece. This is bipartite matching by augmenting paths."""
        placed: dict[Owned, list[Hexes]] = {owned: [] for owned in self.stock}

        def place(single: Hexes, tried: set[Owned]) -> bool:
            for owned, taken in placed.items():
                if owned in tried or not self.hexes[owned] & single:
                    continue
                tried.add(owned)
                if len(taken) == self.stock[owned]:
                    moved = next((other for other in taken if place(other, tried)), None)
                    if moved is None:
                        continue
                    taken.remove(moved)
                taken.append(single)
                return True
            return False

        occupied = union(self.hexes.values()) & ~self.hexes.get(None, 0)
        return all(place(single, set()) for single in each(occupied))


def candidates_for(game: Record, position: Position) -> Candidates:
    """The candidates for a record's open doubts. `position` is the one after its turns."""
    hexes: dict[Reading, Hexes] = {}
    counted: list[Owned] = []
    doubted = 0
    for single, readings in possible_readings(game).items():
        for reading in readings:
            hexes[reading] = hexes.get(reading, 0) | single
        doubted |= single
        if owned := readings[0]:
            counted.append(owned)
            doubted |= owned[1].covers(single)
    stock = {owned: counted.count(owned) + _in_hand(position, owned) for owned in hexes if owned}
    for owner, piece in stock:
        if piece.wide and (owner, piece) not in counted and (owner, HOUSE) in stock:
            stock[owner, HOUSE] += 6  # The houses around its middle may be parts of it.
    return Candidates(hexes, stock, tuple(own & ~doubted for own in position.settlements)).within_stock()


def _in_hand(position: Position, owned: Owned) -> int:
    owner, piece = owned
    if piece is HOUSE and owner is not None:
        return position.supply[owner]
    return max(0, piece.stock - position.hexes_of(piece, owner or 0).bit_count())
