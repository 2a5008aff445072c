"""A photo and a file name a piece by its colour, and a record by its player. This module converts between the two.

In each function, `colours` are those of the players, in turn order.
"""

from collections.abc import Iterable, Sequence

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Doubt, Reading, Record
from kbscore._core.photo.result import NOTHING, HexDoubt, SeenPiece, SeenTable

from .readings import doubted_table


def with_seen_table(game: Record, seen_table: SeenTable, colours: Sequence[str]) -> Record:
    """The game with the photo's pieces and doubts in the place of its own."""
    return game._replace(
        settlements=tuple(seen_table.houses.get(colour, 0) for colour in colours),
        pieces=seen_table.pieces(colours),
        doubts=_doubts_by_player(seen_table.doubts, colours),
    )


def _doubts_by_player(doubts: Iterable[HexDoubt], colours: Sequence[str]) -> dict[Hexes, Doubt]:
    """A photo's doubts as `Record.doubts` holds them."""
    found = {}
    for doubt in doubts:
        others = doubt.others
        if doubt.hidden:  # That already allows for any piece that covers one hex.
            others = tuple(other for other in others if other.piece and other.piece.wide)
        found[doubt.hex] = doubt_of((doubt.read, *others), colours, hidden=doubt.hidden)
    return found


def doubt_of(seen_pieces: Iterable[SeenPiece], colours: Sequence[str], *, hidden: bool) -> Doubt:
    readings: list[Reading] = []
    unplayed = []
    for colour, piece in dict.fromkeys(seen_pieces):
        if piece is None:
            readings.append(None)
        elif colour is None:
            readings.append((None, piece))
        elif colour in colours:
            readings.append((colours.index(colour), piece))
        else:
            unplayed.append((colour, piece))
    return Doubt(tuple(readings), hidden, tuple(unplayed))


def doubts_by_colour(game: Record, colours: Sequence[str]) -> list[HexDoubt]:
    """The record's doubts in reading order. Each is read as what the record has on its hex now."""
    table, found = doubted_table(game), []
    for single, doubt in sorted(game.doubts.items()):
        counted = table.reading_at(single)
        others = [seen_piece_of(reading, colours) for reading in doubt.readings if reading != counted]
        others += [SeenPiece(colour, piece) for colour, piece in doubt.unplayed]
        found.append(HexDoubt(single, seen_piece_of(counted, colours), tuple(others), doubt.hidden))
    return found


def seen_piece_of(reading: Reading, colours: Sequence[str]) -> SeenPiece:
    if reading is None:
        return NOTHING
    owner, piece = reading
    return SeenPiece(None if owner is None else colours[owner], piece)
