"""Giving a reconstructed log the gold of the last table. Its turns may not be those that were played."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kbscore._core.board.hexes import union
from kbscore._core.game.payments import InTurn
from kbscore._core.game.record import Doubt, Record, played_on
from kbscore._core.game.state import Position
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import TRACK, unknown_gold
from kbscore._core.sets import TILES

from .reconstruction import Reconstruction

Earned = Mapping[int, Mapping[str, int]]


def stated_gold(game: Record) -> Earned | None:
    """What the players have earned during play by the end of a record. It is None if the record does not say."""
    if not game.turns:
        return game.earned
    replay = Replay(game, keep_going=True)
    # Without `earned`, only turns from the empty board can tell, and only about what pays in them.
    turns_tell = not game.has_position and (replay.position.red_cards or replay.position.ledger)
    if unknown_gold(game, replay) or (game.earned is None and not turns_tell):
        return None
    earned: dict[int, Counter[str]] = {}
    for entry in replay.position.ledger:
        earned.setdefault(entry.player, Counter())[entry.label] += entry.payment.gold
    return earned


def with_gold_and_doubts(game: Record, found: Reconstruction, stated: Sequence[Earned | None]) -> Record:
    """The log, with `earned` and `doubts` as the last table has them.

    `game` is the one that the search began with, and `stated` has an entry for each snapshot.
    """
    log = found.log._replace(doubts={single: Doubt(readings) for single, readings in found.doubts.items()})
    position = Replay(log._replace(earned=None, reconstructed=None), keep_going=True).position
    taken_in_a_gap = (tile for space, tile in game.nomads.items() if space not in log.nomads)
    is_paid_in_play = bool(position.red_cards or position.ledger) or any(TILES[tile].gold for tile in taken_in_a_gap)
    up_to_date = stated[_last_payment(found, position) if is_paid_in_play else 0 : found.reached]
    earned = next((gold for gold in reversed(up_to_date) if gold is not None), None)
    describes_the_end = is_paid_in_play or played_on(log.turns) & union(log.doubts)
    if earned and describes_the_end:
        earned = {player: earned.get(player) or {TRACK: 0} for player in range(len(log.players))}
    return log._replace(earned=earned, reconstructed=len(log.turns) if describes_the_end else None)


def _last_payment(found: Reconstruction, end: Position) -> int:
    """The index of the first snapshot since which no gold can have been paid. Red cards may pay in any turn."""
    paid_in = {entry.payment.reason.turn for entry in end.ledger if isinstance(entry.payment.reason, InTurn)}
    numbered = zip(range(len(found.log.turns), 0, -1), reversed(found.turns), strict=False)
    paying = [turn.snapshot for number, turn in numbered if end.red_cards or number in paid_in]
    return max([found.after_gap or 0, *paying])
