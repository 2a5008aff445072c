"""Putting the table that a photo shows into a game."""

from collections.abc import Mapping

from kbscore._core.board import hexes
from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.record import COLOURS, FEWEST_PLAYERS, Record
from kbscore._core.photo.result import SeenTable
from kbscore._core.review.review import review
from kbscore._editor.draft import write_draft
from kbscore._language.colours import colours_of, unbracketed
from kbscore._language.names import name_of
from kbscore._language.sentences.photos import other_pieces
from kbscore._language.translate import _
from kbscore._language.vocabulary import caseless
from kbscore._reports.documents import Json


def with_photo(game: Record, seen_table: SeenTable, *, has_board: bool, has_totals: bool = False) -> Json:
    """The `draft` with the photo's table in it, and a `new` game with that table alone.

    A photo does not show who played, so the players are named after their colours until the user says, unless it is a
    later photo of the same game. If the photo would remove anything, there is a `warning`, and the user chooses between
    the two drafts. `has_totals` is for totals that `game` cannot hold, because some players have none yet.
    """
    table = _table(game, seen_table)
    warning = _warning(game, table, has_board=has_board, has_totals=has_totals)
    is_same_game = has_board and game.has_position and _same_land(game, table) and _shows_every_piece(game, table)
    names = _names_by_colour(game, table) if is_same_game else table.players
    updated = game._replace(
        board=table.board,
        players=names,
        colours=table.colours,
        settlements=table.settlements,
        pieces=table.pieces,
        doubts=table.doubts,
        totals_only=False,
        stopped_early=False,
        tiles={},
        supply={},
        result={},
        nomads={},
        earned=None if warning else _earned_by_colour(game, table),
    )
    if has_board and _same_land(game, table):  # A photo does not show capitols, caves or nomad tiles.
        updated = updated._replace(board=game.board, nomads=game.nomads)
    return {
        "draft": write_draft(updated),
        "new": write_draft(table),
        "warning": warning,
        "keepsNames": is_same_game and set(names) <= set(game.players),
        "remark": " ".join(other_pieces(seen_table)) or None,
    }


def _table(game: Record, seen_table: SeenTable) -> Record:
    """Only the colours in the photo play, unless those are too few for a game."""
    old_colours, seen = colours_of(game), seen_table.colours_seen
    added = [colour for colour in seen if colour not in old_colours]
    if len(seen) >= FEWEST_PLAYERS:
        kept = [colour for colour in old_colours if colour in seen]
    else:
        kept = old_colours[: len(COLOURS) - len(added)]
    colours = [*kept, *added]
    empty = Record(
        board=seen_table.board._replace(custom=game.board.custom),
        players=tuple(map(name_of, colours)),
        settlements=(0,) * len(colours),
        options=game.options,
        colours=dict(enumerate(colours)),
    )
    return with_seen_table(empty, seen_table, colours)


def _same_land(game: Record, table: Record) -> bool:
    return game.board.letters == table.board.letters


def _warning(game: Record, table: Record, *, has_board: bool, has_totals: bool) -> str | None:
    if game.totals_only:
        return _("This game has its totals already.")
    if has_board and not _same_land(game, table):
        return _("The photo shows a different board from this game's.")
    if review(game, gold=False).final:
        return _("This game is finished.")
    if not _shows_every_piece(game, table):
        return _("This game has pieces that are not in the photo.")
    if has_totals or _loses_entries(game, table):
        return _("This game has entries, such as gold or totals, that the photo would remove.")
    return None


def _loses_entries(game: Record, table: Record) -> bool:
    """Gold that was counted by hand stays with its colour. The other entries describe the table as it was before."""
    earning_colours = {colours_of(game)[player] for player in game.earned or {}}
    loses_gold = not earning_colours <= set(table.colours.values())
    return loses_gold or bool(game.supply or game.result or game.tiles)


def _shows_every_piece(game: Record, table: Record) -> bool:
    return _pieces_by_colour(game) <= _pieces_by_colour(table)


def _names_by_colour(game: Record, table: Record) -> tuple[str, ...]:
    """The game's names for the table's players. None is kept if a new colour's name is already in use."""
    known = dict(zip(colours_of(game), game.players, strict=True))
    names = tuple(known.get(colour, name_of(colour)) for colour in colours_of(table))
    newcomers = {caseless(name_of(colour)) for colour in colours_of(table) if colour not in known}
    if any(caseless(unbracketed(name)) in newcomers for name in game.players):
        return table.players
    return names


def _pieces_by_colour(game: Record) -> set[tuple[str | None, str, hexes.Hexes]]:
    colours = colours_of(game)
    return {
        (None if owner is None else colours[owner], piece.id, single)
        for owner, piece, covered in game.covered()
        for single in hexes.each(covered)
    }


def _earned_by_colour(game: Record, table: Record) -> Mapping[int, Mapping[str, int]] | None:
    if game.earned is None:
        return None
    by_colour = {colours_of(game)[player]: gold for player, gold in game.earned.items()}
    return {player: by_colour[colour] for player, colour in table.colours.items() if colour in by_colour}
