"""A game as the page holds it: the document of a JSON game file, with nothing left out.

Every player has a colour and a list of settlements, a section's slot may be null, and `meta` holds a photo's open
doubts. It can be saved once it has all four sections or, with none, a total for every player.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import COLOURS, Record
from kbscore._core.photo.result import NOTHING, HexDoubt, Occupant
from kbscore._core.sets import PIECES
from kbscore._core.setup.assemble import FIRST_GAME_SECTIONS
from kbscore._files.read.game import ON_A_BOARD, read_document
from kbscore._files.schema.build import BY_PLAYER
from kbscore._files.write.document import document_of
from kbscore._language.colours import colours_of, unbracketed, with_colours
from kbscore._language.vocabulary import caseless
from kbscore._reports.documents import Json

from .request import Fields

_OCCUPANTS = (
    *(Occupant(colour, piece) for piece in PIECES.values() for colour in (COLOURS if piece.owned else [None])),
    NOTHING,
)


class Draft(NamedTuple):
    game: Record
    doubts: Sequence[HexDoubt] = ()

    @property
    def document(self) -> Json:
        game = self.game
        doubts = [
            {"hex": hexes.name(doubt.hex), "may_be": [*map(_word, (doubt.read, *doubt.others))], "hidden": doubt.hidden}
            for doubt in self.doubts
        ]
        return {
            "board": {"sections": [None] * len(FIRST_GAME_SECTIONS), "rotated": []},
            "rules": game.options._asdict(),
            "turns": [],
            **{key: {} for key in BY_PLAYER},
            **dict.fromkeys(("tasks", "nomads", *(piece.key for piece in PIECES.values() if not piece.owned))),
            **document_of(game._replace(colours=dict(enumerate(colours_of(game))))),
            "settlements": dict(zip(game.players, map(hexes.names, game.settlements), strict=True)),
            "earned": None if game.earned is None else {game.players[p]: gold for p, gold in game.earned.items()},
            "meta": {"doubts": doubts},
        }


def read_draft(draft: Fields, *, stand_in: bool = False) -> Draft:
    """Through the same reader as any file, so that what the page saves can be read. Raises `InputError`.

    With `stand_in`, a board that lacks a section is replaced by some other.
    """
    document = draft.values | {"meta": None}
    sections, result = draft.part("board").get("sections", list) or (), draft.part("result").values
    if sections and not any(sections) and len(result) == len(draft.each("players", str)):
        document = {key: value for key, value in document.items() if key not in ("board", *ON_A_BOARD)}
    elif stand_in and None in sections:
        document["board"] = {"sections": FIRST_GAME_SECTIONS, "custom": draft.part("board").get("custom", dict)}
        document["result"] = None
    elif not document.get("cards"):  # Totals from before there was a board are checked once they can be.
        document["result"] = None
    game = read_document(document)
    colours = colours_of(game)
    doubts = [_doubt(Fields(entry), game, colours) for entry in draft.part("meta").each("doubts", dict)]
    return Draft(with_colours(game, colours), [doubt for doubt in doubts if doubt.hex and doubt.others])


def _doubt(entry: Fields, game: Record, colours: Sequence[str]) -> HexDoubt:
    """What is read there is whatever stands on the board now."""
    single = entry.hex("hex")
    there = (
        Occupant(None if owner is None else colours[owner], piece)
        for owner, piece, covered in game.covered()
        if single & game.pieces.get((owner, piece), covered)
    )
    read, named = next(there, NOTHING), entry.get("may_be", list) or ()
    others = tuple(occupant for occupant in _OCCUPANTS if _word(occupant) in named and occupant != read)
    return HexDoubt(single, read, others, bool(entry.get("hidden", bool)))


def _word(occupant: Occupant) -> str | None:
    """`blue` for a house, `blue ship`, `wall`, or None."""
    colour, piece = occupant
    return " ".join(filter(None, (colour, piece.id if piece and piece is not HOUSE else None))) or None


def as_shown(game: Record) -> Record:
    """The game with its colours stated, and no longer in brackets after the names."""
    bare = [unbracketed(name) for name in game.players]
    folded = [caseless(name) for name in bare]
    names = (new if folded.count(caseless(new)) == 1 else old for old, new in zip(game.players, bare, strict=True))
    return game._replace(players=tuple(names), colours=dict(enumerate(colours_of(game))))
