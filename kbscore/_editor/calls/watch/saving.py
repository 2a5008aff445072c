"""What becomes of the page's game when a watch has found more turns. Nothing that was entered goes unasked."""

from collections.abc import Hashable

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.snapshot import last_table
from kbscore._core.watch.follower import Followed
from kbscore._editor.calls.photo_table import names_for, with_set_up_of
from kbscore._editor.calls.table_now.table import TURNS_ARE_REMOVED
from kbscore._editor.draft import Edit, what_was_removed, write_draft
from kbscore._language.colours import colours_of, earned_by_colour, with_colours
from kbscore._language.translate import _


def with_entries_of(game: Record, log: Record) -> Record:
    """The log with whatever the user has entered in the game, also since the watch began."""
    colours = colours_of(log)
    log = with_set_up_of(game, log)._replace(players=names_for(game, colours), options=game.options)
    if not log.turns:
        log = log._replace(earned=earned_by_colour(game, colours), reconstructed=None)
    return with_colours(log, colours)


def falls_behind(log: Record, game: Record, followed: Followed) -> bool:
    """Whether the log lacks saved turns only because the camera cannot tell them apart from later ones yet."""
    open_turns = sum(len(table.turns) for table in followed.open_tables)
    return followed.found.after_gap is None and len(log.turns) < len(game.turns) and open_turns > 1


def edit_to(log: Record, game: Record, at_the_start: Record, followed: Followed) -> Edit:
    """It has no draft if the log is nothing new, is unsound, or shows a finished game being cleared."""
    is_the_same = (table_of(log), log.turns) == (table_of(game), game.turns) and len(log.players) == len(game.players)
    is_being_cleared = Replay(game).final and not Replay(log).final
    if is_the_same or is_being_cleared or followed.found.reached < len(followed.tables):
        return {}
    before, after = _first_houses(game), _first_houses(log)
    warning = None
    if game.turns and followed.found.after_gap is not None and before != after:
        warning = _(TURNS_ARE_REMOVED)
    elif not game.turns and table_of(game) == table_of(at_the_start):
        lost = any(houses & ~after.get(colour, 0) for colour, houses in before.items())
        warning = _("This game has houses that the camera does not see. They would be removed.") if lost else None
    return {"draft": write_draft(log), "warning": warning, "remark": what_was_removed(game, log)}


def _first_houses(game: Record) -> dict[str, Hexes]:
    return dict(zip(colours_of(game), game.settlements, strict=True))


def table_of(game: Record) -> Hashable:
    """It is the same for two games with as many turns, and the same pieces after them."""
    colours = colours_of(game)
    pieces = ((owner is not None and colours[owner], piece, some) for (owner, piece), some in last_table(game).items())
    return len(game.turns), frozenset(kind for kind in pieces if kind[-1])
