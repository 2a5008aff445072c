"""What was read from a photo: the pieces by colour and the hexes in doubt, or the reason that it is unreadable."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, around, union
from kbscore._core.board.pieces import HOUSE, Piece
from kbscore._core.game.record import ALL_COLOURS, COLOURS, Owned, Record
from kbscore._core.setup.contents import pieces_of


class SeenPiece(NamedTuple):
    """What a photo shows on a hex, which may be `NOTHING`.

    A wall has no colour. A wide piece counts as being on its middle hex.
    """

    colour: str | None
    piece: Piece | None

    def covers(self, at: Hexes) -> Hexes:
        return self.piece.covers(at) if self.piece else at


NOTHING = SeenPiece(None, None)


def house(colour: str) -> SeenPiece:
    return SeenPiece(colour, HOUSE)


class HexDoubt(NamedTuple):
    hex: Hexes
    read: SeenPiece
    """What was counted."""
    others: tuple[SeenPiece, ...]
    """What else may be there, the likeliest first."""
    hidden: bool = False
    """The hex is covered or out of view, so anything may be there."""

    def is_among(self, decisive: Hexes | None) -> bool | None:
        """None if it is not known which doubts are decisive."""
        return None if decisive is None else bool(self.hex & decisive)


class ColourDoubt(NamedTuple):
    """All the pieces of one colour may have another. If a second player has that one, the two may be one player."""

    read: str
    other: str


class SeenTable(NamedTuple):
    board: Board
    seen_pieces: Mapping[SeenPiece, Hexes]
    """The hexes of each kind of piece that was seen at least once."""
    doubts: tuple[HexDoubt, ...]
    colours: tuple[str, ...]
    """The players' colours, in turn order."""
    corners: tuple[tuple[float, float], ...]
    """The middles of A1, T1, T20 and A20 in the picture."""
    colour_doubts: tuple[ColourDoubt, ...] = ()

    @property
    def houses(self) -> dict[str, Hexes]:
        """The houses of each of the box's five colours, and of any other colour that was seen or that a player has."""
        in_use = {*COLOURS, *self.colours_seen, *self.colours}
        return {colour: self.seen_pieces.get(house(colour), 0) for colour in ALL_COLOURS if colour in in_use}

    @property
    def colours_seen(self) -> list[str]:
        """The colours that have anything on the board."""
        seen = {seen_piece.colour for seen_piece in self.seen_pieces}
        return [colour for colour in ALL_COLOURS if colour in seen]

    @property
    def doubted(self) -> Hexes:
        return union(doubt.hex for doubt in self.doubts)

    @property
    def possibly_missed(self) -> list[SeenPiece]:
        """The pieces that were not all seen, although their owner is beside the location that brings them."""
        missed = []
        for colour in self.colours_seen:
            for piece in pieces_of(self.board, around(self._covered_by(colour))):
                seen_piece = SeenPiece(colour, piece)
                if piece.owned and piece is not HOUSE and self.seen_pieces.get(seen_piece, 0).bit_count() < piece.stock:
                    missed.append(seen_piece)
        return missed

    def _covered_by(self, colour: str) -> Hexes:
        return union(kind.covers(some) for kind, some in self.seen_pieces.items() if kind.colour == colour)

    def pieces(self, colours: Sequence[str]) -> dict[Owned, Hexes]:
        """The pieces other than houses, as `Record.pieces` has them for players with these colours."""
        return {
            (None if colour is None else colours.index(colour), piece): some
            for (colour, piece), some in self.seen_pieces.items()
            if piece and piece is not HOUSE
        }


class ScanResult(NamedTuple):
    game: Record
    seen_table: SeenTable


class Reason(Enum):
    """Why a picture cannot be read."""

    NO_BOARD = auto()
    NO_BOARD_AT_CORNERS = auto()
    MIRRORED = auto()
    CUT_OFF = auto()
    TOO_LOW = auto()
    TOO_SMALL = auto()
    BLURRED = auto()
    COLOURLESS = auto()
    APART = auto()
    UNKNOWN_SECTION = auto()
    OTHER_BOARD = auto()
    COVERED = auto()
    UNCLEAR = auto()
    TOO_MANY_HOUSES = auto()
    TOO_MANY_COLOURS = auto()
    COLOUR_WITHOUT_PLAYER = auto()
    TOO_FEW_PLAYERS = auto()


class UnreadablePhoto(Exception):
    def __init__(self, reason: Reason, *, colours: Sequence[str] = (), board: Board | None = None) -> None:
        """`colours` are those that the reason is about. `board` is the board that was seen, if it is the wrong one."""
        super().__init__(reason)
        self.reason, self.colours, self.board = reason, colours, board
