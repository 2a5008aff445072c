"""A snapshot: where the pieces stood at one moment, as far as that is known."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product

from kbscore._core.board.hexes import Hexes, each, turned_round, union
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.readings import possible_readings
from kbscore._core.game.record import Owned, Reading, Record
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay

Pieces = Mapping[Owned, Hexes]
"""The hexes that each kind of piece of each owner covers."""


def pieces_in(position: Position) -> dict[Owned, Hexes]:
    return {(owner, piece): hexes for owner, piece, hexes in position.standing()}


def reading_of(pieces: Pieces, single: Hexes) -> Reading:
    return next((owned for owned, hexes in pieces.items() if hexes & single), None)


def last_table(game: Record) -> dict[Owned, Hexes]:
    """The pieces after all of the record's turns, whether or not those are legal."""
    if game.turns:
        return pieces_in(Replay(game, keep_going=True).position)
    return {(owner, piece): hexes for owner, piece, hexes in game.covered() if hexes}


def doubts_of(game: Record) -> dict[Hexes, tuple[Reading, ...]]:
    """The readings of each hex in doubt. Those of a wide piece are left out, because they are about seven hexes."""
    return {
        single: tuple(reading for reading in readings if not _is_wide(reading))
        for single, readings in possible_readings(game).items()
        if not _is_wide(readings[0])
    }


def doubts_about_wide_pieces(game: Record) -> dict[Hexes, tuple[Reading, ...]]:
    """The search cannot settle these."""
    return {single: readings for single, readings in possible_readings(game).items() if any(map(_is_wide, readings))}


def _is_wide(reading: Reading) -> bool:
    return reading is not None and reading[1].wide


@dataclass(frozen=True, eq=False)
class Snapshot:
    pieces: Pieces
    """The likeliest reading of the table."""
    doubts: Mapping[Hexes, tuple[Reading, ...]] = field(default_factory=dict)
    """For each hex in doubt, everything that may stand there."""
    is_photo: bool = False
    """A photo may be misread, also on hexes that are not in doubt."""
    unlucky: frozenset[int] = frozenset()
    """The players who, from what a camera saw, may have had a house knocked and left. They are not accused."""
    excused: Mapping[int, int] = field(default_factory=dict)
    """While a mistake is looked for: how many of a player's pieces may stand elsewhere than this snapshot shows."""

    @cached_property
    def doubted(self) -> Hexes:
        return union(self.doubts)

    def certain(self, owned: Owned) -> Hexes:
        """The hexes on which such pieces stand in every reading."""
        return self.pieces.get(owned, 0) & ~self.doubted

    def possible(self, owned: Owned) -> Hexes:
        """The hexes on which such pieces stand in some reading."""
        return self.certain(owned) | union(single for single, readings in self.doubts.items() if owned in readings)

    @cached_property
    def kinds(self) -> list[Owned]:
        """Each kind of piece that is on the table in some reading."""
        in_doubt = (reading for readings in self.doubts.values() for reading in readings if reading)
        return list(dict.fromkeys((*self.pieces, *in_doubt)))

    def covered_by(self, player: int | None) -> Hexes:
        return union(hexes for (owner, _piece), hexes in self.pieces.items() if owner == player)

    def houses(self, player: int) -> int:
        return self.pieces.get((player, HOUSE), 0).bit_count()

    def differences(self, position: Position, owner: int | None) -> tuple[Hexes, Hexes]:
        """The owner's pieces that are certainly new in this snapshot, and those that are certainly gone from it."""
        standing = pieces_in(position)
        new = gone = 0
        for owned in {*standing, *self.kinds}:
            if owned[0] == owner:
                new |= self.certain(owned) & ~standing.get(owned, 0)
                gone |= standing.get(owned, 0) & ~self.possible(owned)
        return new, gone

    def contradictions(self, other: "Snapshot") -> dict[Hexes, Reading]:
        """What another snapshot is sure of, on the hexes where this one cannot be read so."""
        kinds = dict.fromkeys((*self.pieces, *other.pieces))
        differing = union(self.pieces.get(kind, 0) ^ other.pieces.get(kind, 0) for kind in kinds) & ~other.doubted
        readings = {single: reading_of(other.pieces, single) for single in each(differing)}
        return {single: reading for single, reading in readings.items() if reading not in self.doubts.get(single, ())}

    def has_doubts_about(self, player: int) -> bool:
        """Whether the player's turn may have filled a doubtful hex, with a piece of their own or with a wall."""
        return any(
            reading and reading[0] in (player, None) for readings in self.doubts.values() for reading in readings
        )

    def misreadings(self, position: Position, player: int) -> int:
        """On how many hexes the likeliest reading is wrong about the player, if the position is the true one."""
        new, gone = self.without_doubts.differences(position, player) if self.doubts else (0, 0)
        return (new | gone).bit_count()

    def shows(self, position: Position) -> bool:
        """Whether the position is one of this snapshot's readings. Excused players are not looked at."""
        standing = pieces_in(position)
        kinds = [owned for owned in (*standing, *self.pieces) if owned[0] not in self.excused]
        if any(standing.get(owned, 0) & ~self.doubted != self.certain(owned) for owned in kinds):
            return False
        return all(reading_of(standing, single) in readings for single, readings in self.doubts.items())

    def read_as(self, readings: Mapping[Hexes, Reading]) -> "Snapshot":
        """The snapshot with these as the likeliest readings of their hexes. The doubts stay open."""
        changed = union(readings)
        pieces = {owned: hexes & ~changed for owned, hexes in self.pieces.items()}
        for single, owned in readings.items():
            if owned:
                pieces[owned] = pieces.get(owned, 0) | single
        return replace(self, pieces=pieces)

    def sure_of(self, readings: Mapping[Hexes, Reading]) -> "Snapshot":
        """The snapshot with these readings, and with no doubt about their hexes."""
        doubts = {single: possible for single, possible in self.doubts.items() if single not in readings}
        return replace(self.read_as(readings), doubts=doubts)

    @cached_property
    def without_doubts(self) -> "Snapshot":
        return replace(self, doubts={}) if self.doubts else self

    def likeliest_first(self) -> list["Snapshot"]:
        """The likeliest reading and then, if there are others, the snapshot with all its doubts."""
        return [self.without_doubts, self] if self.doubts else [self]

    def every_reading(self) -> Iterator["Snapshot"]:
        """The snapshot with its doubts settled in each way, from the fewest changes to the most."""
        yield self.without_doubts
        others = {
            single: [reading for reading in readings if reading != reading_of(self.pieces, single)]
            for single, readings in self.doubts.items()
            if len(set(readings)) > 1
        }
        for size in range(1, len(others) + 1):
            for singles in combinations(others, size):
                for chosen in product(*(others[single] for single in singles)):
                    yield self.without_doubts.read_as(dict(zip(singles, chosen, strict=True)))

    def with_owners(self, seats: Mapping[int, int]) -> "Snapshot":
        """The same table with its players renumbered. Pieces and readings of any other player are dropped."""

        def seated(owned: Owned) -> list[Owned]:
            owner, piece = owned
            if owner is None:
                return [owned]
            return [(seats[owner], piece)] if owner in seats else []

        pieces = {new: hexes for owned, hexes in self.pieces.items() for new in seated(owned)}
        doubts = {
            single: tuple(new for reading in readings for new in (seated(reading) if reading else [None]))
            for single, readings in self.doubts.items()
        }
        return replace(self, pieces=pieces, doubts=doubts)

    def turned_round(self) -> "Snapshot":
        """The same table, seen from the opposite side."""
        pieces = {owned: turned_round(hexes) for owned, hexes in self.pieces.items()}
        doubts = {turned_round(single): readings for single, readings in self.doubts.items()}
        return replace(self, pieces=pieces, doubts=doubts)
