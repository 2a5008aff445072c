"""Another photo of the same game. It must not undo what the user has corrected or confirmed by hand."""

from kbscore._core.board import hexes
from kbscore._core.doubts.by_colour import seen_piece_of
from kbscore._core.game.record import BUILDS, SUPPLY, Record
from kbscore._core.photo.result import NOTHING, HexDoubt, SeenPiece, SeenTable
from kbscore._core.validation.assessment import assess
from kbscore._language.colours import colours_of


def in_the_games_colours(game: Record, seen_table: SeenTable) -> SeenTable:
    """The user may have corrected the name of a paint. The game's name holds for houses that stand where its own do."""
    known = dict(zip(colours_of(game), game.settlements, strict=True))
    seen = seen_table.colours_seen
    names = {
        colour: own_colour
        for colour in seen
        for own_colour, own in known.items()
        if colour not in known and own_colour not in seen
        if 2 * (seen_table.houses[colour] & own).bit_count() > own.bit_count()
    }

    def renamed(piece: SeenPiece) -> SeenPiece:
        return piece._replace(colour=names.get(piece.colour or "", piece.colour))

    return seen_table._replace(
        seen_pieces={renamed(piece): some for piece, some in seen_table.seen_pieces.items()},
        doubts=tuple(
            doubt._replace(read=renamed(doubt.read), others=tuple(map(renamed, doubt.others)))
            for doubt in seen_table.doubts
        ),
        colours=tuple(names.get(colour, colour) for colour in seen_table.colours),
        colour_doubts=tuple(doubt for doubt in seen_table.colour_doubts if doubt.read not in names),
    )


def houses_gained(game: Record, seen_table: SeenTable) -> list[int]:
    """How many more houses the photo shows than the game has, for each colour."""
    known = dict(zip(colours_of(game), game.settlements, strict=True))
    colours = {*known, *seen_table.colours_seen}
    return [seen_table.houses.get(colour, 0).bit_count() - known.get(colour, 0).bit_count() for colour in colours]


def is_later(game: Record, seen_table: SeenTable) -> bool:
    """Whether anyone has had a turn since the game's table. A last turn can be shorter than three builds."""
    if assess(game._replace(stopped_early=False), gold=False).final:
        return False
    is_ending = any(houses.bit_count() == SUPPLY for houses in seen_table.houses.values())
    return max(houses_gained(game, seen_table)) >= (1 if is_ending else BUILDS)


def with_what_is_known(game: Record, seen_table: SeenTable) -> SeenTable:
    """The photo's table, with the game's word on each hex that the game is sure of and that play cannot have changed.

    Where the photo rules that out, the hex is put in doubt.
    """
    colours, later = colours_of(game), is_later(game, seen_table)
    seen = {single: piece for piece, some in seen_table.seen_pieces.items() for single in hexes.each(some)}
    doubts = {doubt.hex: doubt for doubt in seen_table.doubts}
    for single in hexes.each(hexes.BOARD & ~hexes.union(game.doubts)):
        known, read = seen_piece_of(game.reading_at(single), colours), seen.get(single, NOTHING)
        doubt = doubts.get(single)
        is_allowed = known == read or (doubt is not None and (doubt.hidden or known in doubt.others))
        if later and (known == NOTHING or (read == NOTHING and not is_allowed)):
            continue  # A piece may have been built here, or moved away.
        seen[single] = known
        if is_allowed:
            doubts.pop(single, None)
        else:
            doubts[single] = HexDoubt(single, known, (read,), hidden=False)

    pieces: dict[SeenPiece, hexes.Hexes] = {}
    for single, piece in seen.items():
        if piece != NOTHING:
            pieces[piece] = pieces.get(piece, 0) | single
    return seen_table._replace(seen_pieces=pieces, doubts=tuple(doubts[single] for single in sorted(doubts)))
