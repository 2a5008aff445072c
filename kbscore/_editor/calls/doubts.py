"""A photo's open doubts, as the page shows them."""

from collections.abc import Sequence

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.doubts.by_colour import doubts_by_player
from kbscore._core.doubts.decisive import decisive_doubts
from kbscore._core.game.record import CARDS_IN_PLAY, Record
from kbscore._core.photo.result import HexDoubt
from kbscore._language.colours import colours_of
from kbscore._language.sentences.photos import doubt_count, doubt_line
from kbscore._reports.documents import Json


def doubts_view(game: Record, doubts: Sequence[HexDoubt]) -> Json | None:
    """All the doubted hexes, and the doubt to ask about now. Doubts that could change the winner are asked first."""
    if not doubts or game.turns:
        return None
    colours = colours_of(game)
    has_cards = len(game.cards or ()) >= CARDS_IN_PLAY
    decisive_hexes = decisive_doubts(game._replace(doubts=doubts_by_player(doubts, colours))) if has_cards else None
    first = next((doubt for doubt in doubts if doubt.hex & (decisive_hexes or 0)), doubts[0])
    return {
        "count": doubt_count(doubts, decisive_hexes),
        "hexes": hexes.names(hexes.union(doubt.hex for doubt in doubts)),
        "first": hexes.name(first.hex),
        "text": doubt_line(first, decisive_hexes),
        "pieces": _likely_pieces(first, colours),
    }


def _likely_pieces(doubt: HexDoubt, colours: Sequence[str]) -> list[Json]:
    """The pieces other than houses that may stand on the hex. The page always offers the houses."""
    return [
        {
            "placeable": option.piece.id,
            "player": colours.index(option.colour) if option.colour else 0,
            "read": option == doubt.read,
        }
        for option in (doubt.read, *doubt.others)
        if option.piece and option.piece is not HOUSE and option.colour in (*colours, None)
    ]
