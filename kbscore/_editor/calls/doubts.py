"""A photo's open doubts, as the page shows them."""

from collections.abc import Sequence
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.by_colour import doubts_by_colour
from kbscore._core.doubts.readings import on_surplus_pieces
from kbscore._core.photo.result import HexDoubt
from kbscore._core.validation.assessment import Assessment
from kbscore._language.colours import colours_of
from kbscore._language.sentences.photos import doubt_count, doubt_line

from .notices import asks_about_doubts, lacks_cards


class LikelyPiece(TypedDict):
    placeable: str
    colour: str | None
    counted: bool


class Doubts(TypedDict):
    count: str
    hexes: list[str]
    first: str
    """The hex to ask about now. The keys below are about it."""
    text: str
    counted_colour: str | None
    pieces: list[LikelyPiece]


def decisive_on_the_page(assessed: Assessment) -> hexes.Hexes | None:
    """There are no ranks until all the cards are chosen."""
    return None if lacks_cards(assessed.game) else assessed.decisive


def doubts_view(assessed: Assessment) -> Doubts | None:
    """All the doubted hexes, and the doubt to ask about now. Doubts that could change a rank are asked first."""
    game = assessed.game
    if not game.doubts or not asks_about_doubts(game):
        return None
    colours = colours_of(game)
    doubts = doubts_by_colour(game, colours)
    decisive = decisive_on_the_page(assessed)
    urgent = decisive or on_surplus_pieces(game)
    first = next((doubt for doubt in doubts if doubt.hex & urgent), doubts[0])
    return {
        "count": doubt_count(len(doubts), decisive),
        "hexes": hexes.names(hexes.union(game.doubts)),
        "first": hexes.name(first.hex),
        "text": doubt_line(first, decisive),
        "counted_colour": first.read.colour,
        "pieces": _likely_pieces(first, colours),
    }


def _likely_pieces(doubt: HexDoubt, colours: Sequence[str]) -> list[LikelyPiece]:
    """The pieces other than houses that may stand on the hex. The page always offers the houses."""
    return [
        {"placeable": option.piece.id, "colour": option.colour, "counted": option == doubt.read}
        for option in (doubt.read, *doubt.others)
        if option.piece and option.piece is not HOUSE and option.colour in (*colours, None)
    ]
