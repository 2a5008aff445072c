"""What stands on the table at one moment of play.

The referee changes these in place, which is what lets a replay meet its speed target. To keep one, copy it. Only the
lists are changed in place: a mapping or a tuple is replaced.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import BOARD, Hexes, around, union

from .elements import HOUSE, Card, Piece, Way
from .events import GoldEarned
from .record import BUILDS, Options


@dataclass(eq=False, repr=False, slots=True)
class Position:
    """Lists have one entry a player. A location's tile is known by the hex that it came from."""

    board: Board
    options: Options
    red_cards: tuple[Card, ...]
    settlements: list[Hexes]
    """Pieces of every kind."""
    touched: list[Hexes]
    """The hexes around each player's settlements."""
    supply: list[int]
    """The houses in hand."""
    held: list[Hexes]
    drawn_on: list[Hexes]
    """The locations that will never give this player another tile."""
    pockets: list[tuple[str, ...]]
    """The nomad tiles that will work in this player's next turn."""
    one_left: Hexes
    """The locations with at least one tile left."""
    two_left: Hexes
    pieces: Mapping[Piece, Hexes]
    """Everyone's, but for the houses."""
    nomads: Mapping[Hexes, str]
    ledger: tuple[GoldEarned, ...]
    free: Hexes = 0
    """Empty, and not blocked."""
    finisher: int | None = None
    """Who was the last to build a 40th house."""

    @property
    def last_round(self) -> bool:
        return self.finisher is not None

    @property
    def empty(self) -> Hexes:
        return BOARD & ~union((*self.settlements, *self.pieces.values()))

    @property
    def blockers(self) -> Hexes:
        return union(hexes for piece, hexes in self.pieces.items() if piece.blocks)

    def owner(self, single: Hexes) -> int | None:
        return next((player for player, own in enumerate(self.settlements) if own & single), None)

    def piece_at(self, single: Hexes) -> Piece:
        """Of a hex that is not empty."""
        for piece, hexes in self.pieces.items():
            if hexes & single:
                return piece
        return HOUSE

    def hexes_of(self, piece: Piece, player: int) -> Hexes:
        """This player's pieces of a kind, or all of them if they are nobody's."""
        if piece is HOUSE:
            return self.settlements[player] & ~union(self.pieces.values())
        return self.pieces.get(piece, 0) & (self.settlements[player] if piece.owned else BOARD)

    def standing(self) -> Iterator[tuple[int | None, Piece, Hexes]]:
        """Each kind of piece that is on the board, houses first, with its owner and its hexes."""
        for piece in (HOUSE, *self.pieces):
            for owner in range(len(self.settlements)) if piece.owned else (None,):
                if hexes := self.hexes_of(piece, owner or 0):
                    yield owner, piece, hexes

    def survey(self) -> None:
        """Work `free` out afresh."""
        self.free = self.empty & ~around(self.blockers) if self.pieces else BOARD ^ union(self.settlements)

    def copy(self) -> "Position":
        return Position(
            self.board,
            self.options,
            self.red_cards,
            self.settlements.copy(),
            self.touched.copy(),
            self.supply.copy(),
            self.held.copy(),
            self.drawn_on.copy(),
            self.pockets.copy(),
            self.one_left,
            self.two_left,
            self.pieces,
            self.nomads,
            self.ledger,
            self.free,
            self.finisher,
        )

    def at_other_table(self, option: str) -> "Position":
        """The same pieces, as seen by a table that has the other setting of this option."""
        other = self.copy()
        other.options = self.options.flipped(option)
        return other


class Use(NamedTuple):
    """A tile's action that has parts left."""

    tile: str
    way: Way
    parts: int
    struck: tuple[int, ...] = ()


@dataclass(eq=False, repr=False, slots=True)
class Turn:
    number: int
    player: int
    terrain: str
    """The newest card."""
    ready: Hexes
    """The location tiles held since before this turn."""
    unspent: Hexes
    """The ready tiles that have not worked yet."""
    gifts: tuple[str, ...]
    """The nomad tiles that can still work in this turn."""
    used: tuple[str, ...] = ()
    builds: int = 0
    built: Hexes = 0
    open: Use | None = None
    waivers: int = 0
    """How many of the next placings need not be adjacent."""

    def copy(self) -> "Turn":
        return Turn(
            self.number,
            self.player,
            self.terrain,
            self.ready,
            self.unspent,
            self.gifts,
            self.used,
            self.builds,
            self.built,
            self.open,
            self.waivers,
        )


def begin_turn(position: Position, number: int, player: int, terrain: str) -> Turn:
    held, gifts = position.held[player], position.pockets[player]
    position.pockets[player] = ()
    return Turn(number, player, terrain, held, held, gifts)


def builds_owed(position: Position, turn: Turn) -> int:
    due, in_hand = BUILDS - turn.builds, position.supply[turn.player]
    return 0 if due < 0 else due if due < in_hand else in_hand


def card_is_dead(position: Position, turn: Turn) -> bool:
    """A build is owed, and the card's terrain has no free hex."""
    return not position.board.terrain[turn.terrain] & position.free and builds_owed(position, turn) > 0


def tiles_held(position: Position, turn: Turn | None, player: int) -> list[str]:
    """By name, with the nomad tiles that have not been spent."""
    gifts = turn.gifts if turn and turn.player == player else ()
    return sorted((*position.board.tiles_at(position.held[player]), *gifts, *position.pockets[player]))
