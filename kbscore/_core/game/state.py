"""The state of the table at one moment of play.

Playing an action changes a `Position` and a `Turn` in place, so copy them first if you need the old state. Only their
lists are ever modified. Mappings and tuples are replaced, which lets copies share them.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, neighbours, union
from kbscore._core.board.pieces import HOUSE, Piece

from .actions import Form
from .causes import Occupant
from .events import GoldEarned
from .record import BUILDS, Options


@dataclass(eq=False, repr=False, slots=True)
class Position:
    """Each list has one entry for each player. A location's tile is identified by the hex that it came from."""

    board: Board
    options: Options
    red_cards: tuple[str, ...]
    """The cards in play that pay during the game."""
    settlements: list[Hexes]
    """Each player's pieces of every kind."""
    touched: list[Hexes]
    """The hexes next to each player's settlements."""
    supply: list[int]
    """The houses in hand."""
    held: list[Hexes]
    """The location tiles that each player holds."""
    taken_from: list[Hexes]
    """The locations that will never give this player another tile."""
    nomad_tiles: list[tuple[str, ...]]
    """The nomad tiles that will work in this player's next turn."""
    one_left: Hexes
    """The locations with at least one tile left."""
    two_left: Hexes
    """The locations that still have both tiles."""
    pieces: Mapping[Piece, Hexes]
    """All pieces other than houses, whoever owns them."""
    nomads: Mapping[Hexes, str]
    """The tiles that still lie on nomad spaces."""
    ledger: tuple[GoldEarned, ...]
    """The gold earned during play."""
    finisher: int | None = None
    """The last player in turn order who has built a 40th house."""
    empty: Hexes = 0
    """The hexes with no piece on them."""
    free: Hexes = 0
    """The empty hexes that no warrior blocks."""
    scouts: str | None = None
    """The terrain that the Scouts card pays for."""

    @property
    def last_round(self) -> bool:
        return self.finisher is not None

    @property
    def blockers(self) -> Hexes:
        return union(hexes for piece, hexes in self.pieces.items() if piece.blocks)

    def earned_by(self, player: int) -> int:
        """The player's gold in the ledger."""
        return sum([entry.payment.gold for entry in self.ledger if entry.player == player]) if self.ledger else 0

    def owner(self, single: Hexes) -> int | None:
        return next((player for player, own in enumerate(self.settlements) if own & single), None)

    def piece_at(self, single: Hexes) -> Piece:
        """The kind of piece on a hex that is not empty."""
        for piece, hexes in self.pieces.items():
            if hexes & single:
                return piece
        return HOUSE

    def occupant(self, single: Hexes) -> Occupant:
        piece = None if single & self.empty else self.piece_at(single)
        return Occupant(single, piece, self.owner(single))

    def hexes_of(self, piece: Piece, player: int) -> Hexes:
        """The player's pieces of one kind. For a kind that belongs to nobody, all of them."""
        if piece is HOUSE:
            return self.settlements[player] & ~union(self.pieces.values())
        placed = self.pieces.get(piece, 0)
        return placed & self.settlements[player] if piece.owned else placed

    def movable(self, player: int) -> Hexes:
        """The player's settlements that can be moved or taken off."""
        own = self.settlements[player]
        for piece, hexes in self.pieces.items():
            if not piece.movable:
                own &= ~hexes
        return own

    def standing(self) -> Iterator[tuple[int | None, Piece, Hexes]]:
        """Each kind of piece that is on the board, houses first, with its owner and its hexes."""
        for piece in (HOUSE, *self.pieces):
            owners = range(len(self.settlements)) if piece.owned else (None,)
            for owner in owners:
                if hexes := self.hexes_of(piece, owner or 0):
                    yield owner, piece, hexes

    def put(self, player: int, piece: Piece, middle: Hexes) -> Hexes:
        """Put a piece on empty hexes, and return those hexes. The supply and the tiles do not change."""
        covered, beside = middle, neighbours(middle)
        if piece.wide:
            covered, beside = middle | beside, around(beside)
        if piece.owned:
            self.settlements[player] |= covered
            self.touched[player] |= beside
        if piece is not HOUSE:
            self.pieces = {**self.pieces, piece: self.pieces.get(piece, 0) | covered}
        self.set_empty(self.empty ^ covered)
        return covered

    def lift(self, player: int, single: Hexes) -> Piece:
        """Take one of the player's settlements off the board, without changing the supply or the tiles."""
        piece = self.piece_at(single)
        self.set_settlements(player, self.settlements[player] & ~single)
        if piece is not HOUSE:
            self.pieces = {**self.pieces, piece: self.pieces[piece] & ~single}
        self.set_empty(self.empty | single)
        return piece

    def set_settlements(self, player: int, own: Hexes) -> None:
        """Set one player's `settlements`, and `touched` to match."""
        self.settlements[player], self.touched[player] = own, around(own)

    def set_empty(self, empty: Hexes) -> None:
        """Set `empty`, and `free` to match."""
        self.empty = empty
        self.free = empty & ~around(self.blockers) if self.pieces else empty

    def state(self) -> Hashable:
        """Everything about the position that can change and that bears on which actions are legal."""
        tiles = (*self.held, *self.taken_from, *self.nomad_tiles, *self.nomads)
        pieces = frozenset(kind for kind in self.pieces.items() if kind[1]) if self.pieces else None
        return (*self.settlements, pieces or None, *tiles, self.finisher)

    def copy(self) -> "Position":
        return Position(
            self.board,
            self.options,
            self.red_cards,
            self.settlements.copy(),
            self.touched.copy(),
            self.supply.copy(),
            self.held.copy(),
            self.taken_from.copy(),
            self.nomad_tiles.copy(),
            self.one_left,
            self.two_left,
            self.pieces,
            self.nomads,
            self.ledger,
            self.finisher,
            self.empty,
            self.free,
            self.scouts,
        )

    def with_other_setting(self, option: str) -> "Position":
        """A copy of this position that uses the other setting of an option."""
        other = self.copy()
        other.options = self.options.with_other_setting(option)
        return other


class OpenUse(NamedTuple):
    """A use of a tile that has several parts, such as the wagon's three steps, and can still go on."""

    tile: str
    form: Form
    parts_left: int
    struck: tuple[int, ...] = ()
    """The rivals who have lost a piece to this use."""


@dataclass(eq=False, repr=False, slots=True)
class Turn:
    number: int
    player: int
    terrain: str
    """The terrain of the card. A redraw changes it."""
    ready: Hexes
    """The location tiles that the player has held since before this turn."""
    unspent: Hexes
    """The ready tiles that have not been used yet."""
    nomad_tiles: tuple[str, ...]
    """The nomad tiles that can still be used in this turn."""
    used: tuple[str, ...] = ()
    """The names of the tiles that have been used."""
    builds: int = 0
    """How many of the three builds have been made."""
    built: Hexes = 0
    """The hexes of those builds."""
    open_use: OpenUse | None = None
    waivers: int = 0
    """How many of the next new settlements need not be adjacent."""
    builds_due: int = BUILDS
    """How many builds the whole turn has, if the supply lasts."""

    def copy(self) -> "Turn":
        return Turn(
            self.number,
            self.player,
            self.terrain,
            self.ready,
            self.unspent,
            self.nomad_tiles,
            self.used,
            self.builds,
            self.built,
            self.open_use,
            self.waivers,
            self.builds_due,
        )


def begin_turn(position: Position, number: int, player: int, terrain: str) -> Turn:
    """Start a turn. The player's nomad tiles move into it, because they work in this turn only."""
    held = position.held[player]
    turn = Turn(number, player, terrain, held, held, position.nomad_tiles[player])
    position.nomad_tiles[player] = ()
    return turn


def comes_after_the_end(position: Position, number: int, player: int) -> bool:
    """Whether the last round is over before this turn of a record begins."""
    if position.finisher is None:
        return False
    # In a bare position, a finisher who comes later in the order must have finished in the previous round.
    return player == 0 or (number == 1 and position.finisher > player)


def builds_owed(position: Position, turn: Turn) -> int:
    if turn.builds >= turn.builds_due:
        return 0
    return min(turn.builds_due - turn.builds, position.supply[turn.player])


def card_is_dead(position: Position, turn: Turn) -> bool:
    """Whether a build is owed although the card's terrain has no free hex."""
    return not position.board.terrain[turn.terrain] & position.free and builds_owed(position, turn) > 0


def tiles_held(position: Position, turn: Turn | None, player: int) -> list[str]:
    """The sorted names of a player's tiles, including the nomad tiles that they have not used."""
    names = [*position.board.tiles_at(position.held[player]), *position.nomad_tiles[player]]
    if turn and turn.player == player:
        names += turn.nomad_tiles
    return sorted(names)
