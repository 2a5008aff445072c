"""Giving a reconstructed log the gold of the last table. Its turns may not be those that were played."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kbscore._core.board.hexes import union
from kbscore._core.game.record import Doubt, Record, played_on
from kbscore._core.play.replay import Replay
from kbscore._core.score.scoring import TRACK, unknown_gold

from .reconstruction import Reconstruction

Earned = Mapping[int, Mapping[str, int]]


def stated_gold(game: Record) -> Earned | None:
    """What the players have earned during play by the end of a record. It is None if the record does not say."""
    if not game.turns:
        return game.earned
    replay = Replay(game, keep_going=True)
    unstated = game.earned is None and (game.has_position or not replay.position.ledger)
    shows_every_turn = game.reconstructed is None and not game.has_position and bool(replay.position.red_cards)
    if unknown_gold(game, replay) or (unstated and not shows_every_turn):
        return None
    earned: dict[int, Counter[str]] = {}
    for entry in replay.position.ledger:
        earned.setdefault(entry.player, Counter())[entry.label] += entry.payment.gold
    return earned


def with_gold_and_doubts(found: Reconstruction, stated: Sequence[Earned | None]) -> Record:
    """The log, with `earned` and `doubts` as the last table has them. `stated` has an entry for each snapshot."""
    log = found.log._replace(doubts={single: Doubt(readings) for single, readings in found.doubts.items()})
    position = Replay(log._replace(earned=None, reconstructed=None), keep_going=True).position
    is_paid_in_play = bool(position.red_cards or position.ledger)
    stated = stated[: found.reached]
    if is_paid_in_play:
        last_turn = max((turn.snapshot for turn in found.turns), default=0)
        stated = stated[max(last_turn, found.after_gap or 0) :]
    earned = next((gold for gold in reversed(stated) if gold is not None), None)
    if earned and is_paid_in_play:
        earned = {player: earned.get(player) or {TRACK: 0} for player in range(len(log.players))}
    describes_the_end = is_paid_in_play or played_on(log.turns) & union(log.doubts)
    return log._replace(earned=earned, reconstructed=len(log.turns) if describes_the_end else None)
