"""Searching for the turns that lead to the table."""

from collections.abc import Sequence

from kbscore._core.game.causes import OtherOrderFits
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.reconstruct.moment import BETWEEN_TURNS
from kbscore._core.reconstruct.other_order import fitting_order, order_may_matter, tables_whatever_the_order
from kbscore._core.reconstruct.reconstruction import Reconstruction
from kbscore._core.reconstruct.series_search import Target
from kbscore._core.reconstruct.snapshot import Snapshot, doubts_of, last_table, pieces_in
from kbscore._snapshots.load import Source
from kbscore._snapshots.series import Request, judge_series

from .table import bare_table


def search_from_the_end(game: Record, table: Source, *, mid_turn: bool) -> Reconstruction:
    """The search goes on after an illegal turn, so that the result also shows whether the table can let it stand."""
    return judge_series([Source(game), table], Request(mid_turn=mid_turn, keep_going=True)).found


def search_with_other_earlier_turns(game: Record, table: Source, *, mid_turn: bool) -> Reconstruction | None:
    """Legal turns that lead to the table, in place of as few of the game's last turns as possible.

    Two legal turns can leave the same pieces but different tiles. A turn that was worked out from an earlier photo may
    be the wrong one of the two, and that must not make a later turn illegal.
    """
    replay = Replay(game.until(0))
    tables = []
    for turn in game.turns:
        replay.play(turn)
        tables.append(Source(bare_table(game, pieces_in(replay.position))))
    if game.reconstructed:
        seen = tables[game.reconstructed - 1]
        tables[game.reconstructed - 1] = seen._replace(game=seen.game._replace(doubts=game.doubts))
    if replay.shortfalls:  # An unfinished turn is being entered by hand, so its card and its tiles are known.
        return None

    def search(kept: int) -> Reconstruction:
        return judge_series([Source(game.until(kept)), *tables[kept:], table], Request(mid_turn=mid_turn)).found

    fewest_kept = max((number for number, turn in enumerate(game.turns, 1) if turn.stands), default=0)
    if fewest_kept == len(game.turns) or not search(fewest_kept).legal:
        return None
    searches = map(search, reversed(range(fewest_kept, len(game.turns))))
    return next(found for found in searches if found.legal)


def other_order_of_play(game: Record, table: Record, found: Reconstruction) -> Sequence[int] | None:
    """An order with which the whole game would be legal. Photos do not show the order, so the game's may be wrong."""
    for illegal in found.illegal[:1]:
        if not game.turns:  # The search has looked for one already.
            return next((note.cause.order for note in illegal.notes if isinstance(note.cause, OtherOrderFits)), None)
        now = Snapshot(last_table(table), doubts_of(table))
        if order_may_matter(illegal, game, now):
            start = game.with_turns(())
            tables = [*map(Snapshot, tables_whatever_the_order(game)), now]
            targets = [Target(snapshot, [BETWEEN_TURNS]) for snapshot in tables]
            return fitting_order(start, Snapshot(last_table(start)), targets)
    return None
