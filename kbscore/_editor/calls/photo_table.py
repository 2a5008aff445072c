"""Putting the table that a photo shows into a game."""

from collections.abc import Sequence
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.doubts.by_colour import with_seen_table
from kbscore._core.game.record import BUILDS, COLOURS, FEWEST_PLAYERS, Record
from kbscore._core.photo.result import SeenTable
from kbscore._core.validation.assessment import assess
from kbscore._editor.draft import Draft, write_draft
from kbscore._editor.storage.same_game import is_same_game
from kbscore._language.colours import colours_of, earned_by_colour
from kbscore._language.names import name_of
from kbscore._language.sentences.context import short_hex_list
from kbscore._language.sentences.photos import colours_in_doubt, other_pieces
from kbscore._language.translate import _

from .retake import houses_gained, in_the_games_colours, is_later, with_what_is_known
from .setup.players import is_name_in_use


class PhotoTable(TypedDict):
    draft: Draft
    """The game with the photo's table in it."""
    new: Draft
    """A new game with that table alone."""
    warning: str | None
    """If the photo would remove anything, the user chooses between the two drafts."""
    same_players: bool
    remark: str | None


def with_photo(game: Record, seen_table: SeenTable, *, has_board: bool, has_totals: bool = False) -> PhotoTable:
    """A name stays with its colour. `has_totals` is for totals that `game` cannot hold, because some are missing."""
    new = table = _table(game, seen_table)
    same_land = has_board and game.board.letters == table.board.letters
    same_game = same_land and game.has_position and is_same_game(game, table)
    if same_game:
        seen_table = in_the_games_colours(game, seen_table)
        same_game = max(houses_gained(game, seen_table)) > -BUILDS  # Otherwise the photo is from earlier in the game.
    remarks = [*colours_in_doubt(seen_table), *other_pieces(seen_table)]
    warning = None
    if same_game and not is_later(game, seen_table):
        updated = with_seen_table(game, with_what_is_known(game, seen_table), colours_of(game))
        remarks.append(_("This is the same table. Any hex on which the photo differs is now in doubt."))
    else:
        if same_game:
            table = _table(game, with_what_is_known(game, seen_table))
            remarks.append(_("New since the last table: {hexes}.", hexes=short_hex_list(_pieces_gone(table, game))))
            if gone := _pieces_gone(game, table):
                remarks.append(_("Gone since the last table: {hexes}.", hexes=short_hex_list(gone)))
        else:
            warning = _why_another_game(game, table, other_land=has_board and not same_land)
        if not warning and (has_totals or _loses_entries(game, table)):
            warning = _("This game has entries, such as gold or totals, that the photo would remove.")
        updated = with_set_up_of(game, table)._replace(
            earned=None if warning else earned_by_colour(game, colours_of(table))
        )
        if same_land:  # A photo does not show capitols, caves or nomad tiles.
            updated = updated._replace(board=game.board, nomads=game.nomads)
    return {
        "draft": write_draft(updated),
        "new": write_draft(new),
        "warning": warning,
        "same_players": set(updated.players) == set(game.players),
        "remark": " ".join(remarks) or None,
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
        players=names_for(game, colours),
        settlements=(0,) * len(colours),
        options=game.options,
        colours=dict(enumerate(colours)),
    )
    return with_seen_table(empty, seen_table, colours)


def names_for(game: Record, colours: Sequence[str]) -> tuple[str, ...]:
    """A new colour is named after itself. It gets a number if someone has that name."""
    known = dict(zip(colours_of(game), game.players, strict=True))
    for colour in colours:
        name = name_of(colour)
        known.setdefault(colour, f"{name} 2" if is_name_in_use(name, game) else name)
    return tuple(known[colour] for colour in colours)


def with_set_up_of(game: Record, table: Record) -> Record:
    return table._replace(title=game.title, date=game.date, cards=game.cards, scouts=game.scouts, tasks=game.tasks)


def _why_another_game(game: Record, table: Record, *, other_land: bool) -> str | None:
    if game.totals_only:
        return _("This game has its totals already.")
    if other_land:
        return _("The photo shows a different board from this game's.")
    if assess(game, gold=False).final:
        return _("This game is finished.")
    if _pieces_gone(game, table):
        return _("This game has pieces that are not in the photo.")
    return None


def _loses_entries(game: Record, table: Record) -> bool:
    """Gold that was counted by hand stays with its colour. The other entries describe the table as it was before."""
    earning_colours = {colours_of(game)[player] for player in game.earned or {}}
    loses_gold = not earning_colours <= set(table.colours.values())
    return loses_gold or bool(game.supply or game.result or game.tiles)


def _pieces_gone(game: Record, table: Record) -> hexes.Hexes:
    return hexes.union(single for _colour, _id, single in _pieces_by_colour(game) - _pieces_by_colour(table))


def _pieces_by_colour(game: Record) -> set[tuple[str | None, str, hexes.Hexes]]:
    colours = colours_of(game)
    return {
        (None if owner is None else colours[owner], piece.id, single)
        for owner, piece, covered in game.covered()
        for single in hexes.each(covered)
    }
