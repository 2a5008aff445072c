"""Saying whose turn is illegal, and what went wrong in it, once the search has shown that no legal history exists."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.actions import Action, Redraw
from kbscore._core.game.causes import GameOver, NoLegalTurn, OtherSettingFits, OutOfTurn, UnfinishedTurnFits
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import UNKNOWN_CARD, TurnRecord
from kbscore._core.game.state import Position
from kbscore._core.play.referee import shortfalls
from kbscore._core.play.search import Node

from .history import History, openings
from .nearest import nearest_turn
from .series_search import legal_turns, record_of, unfinished_turns
from .snapshot import Snapshot
from .turn_search import Budget, LimitReached

_SIDE_SEARCH = 10_000
"""The states that each search for an explanation may visit. The verdict does not depend on them."""


class IllegalTurn(NamedTuple):
    snapshot: int
    """The index of the snapshot that cannot be reached."""
    verdict: Finding
    """Who is to blame, and which of their pieces changed."""
    position: Position
    """The table to show: the one just before the faulty action, if there is such an action."""
    disputed: Hexes
    """The hexes of the faulty action or, if there is none, all the hexes that changed."""
    nearest: TurnRecord | None = None
    """The turn that comes nearest to a legal one. It is None if no turn can lead to the snapshot at all."""
    fault: Finding | None = None
    """The first rule that the nearest turn breaks."""
    notes: Sequence[Finding] = ()


def likeliest_history(furthest: Sequence[History], snapshots: Sequence[Snapshot]) -> History:
    """Choose among histories that have failed, and that differ in who played first.

    A turn can be legal only because of the one before it, so the order matters. The likeliest order is the one that
    needs the fewest illegal turns.
    """
    best = max(furthest, key=History.progress)
    tied = [history for history in furthest if (history.target, history.skipped) == (best.target, best.skipped)]
    if len(tied) == 1:
        return best
    snapshot = snapshots[best.target]
    return min(tied, key=lambda history: (_illegal_turns(history, snapshot), -history.turns_since_snapshot))


def _illegal_turns(history: History, snapshot: Snapshot) -> int:
    """How many of the turns up to the snapshot are illegal, if each one is let stand."""
    count = 0
    for player in history.players_to_come:
        turn = None
        if any(snapshot.differences(history.replay.position, player)):
            turn = _first(legal_turns(history, snapshot, Budget(_SIDE_SEARCH)))
            if turn is None:
                count += 1
                turn = nearest_turn(openings(history.replay, history.next_turn), snapshot)
        record = record_of(turn) if turn else TurnRecord(player, UNKNOWN_CARD)
        history = history.after(record._replace(stands=True))
    return count


def blame(history: History, snapshot: Snapshot) -> IllegalTurn:
    """Explain why the history cannot go on to the snapshot. It must be the history that got furthest toward it."""
    position = history.replay.position
    changed = [player for player in history.players_in_order if any(snapshot.differences(position, player))]
    if not changed:
        last_to_play = history.turns[-1].record if history.turns_since_snapshot else history.next_turn
        return _unexplained(history, last_to_play.player, *_unowned_differences(position, snapshot))
    player = changed[0]
    illegal = _unexplained(history, player, *snapshot.without_doubts().differences(position, player))
    wrong_moment: GameOver | OutOfTurn | None = _game_over(history)
    if wrong_moment is None and player != history.next_turn.player:
        wrong_moment = OutOfTurn(history.next_turn.player)
    if wrong_moment:
        # With `stands`, the referee lets the turn begin all the same, so that its actions can be judged.
        history = history._replace(next_turn=TurnRecord(player, UNKNOWN_CARD, stands=True))
        if node := _first(legal_turns(history, snapshot, Budget(_SIDE_SEARCH))):
            return _at_the_wrong_moment(illegal, node, wrong_moment)
    illegal = _with_nearest_turn(illegal, history, snapshot)
    if isinstance(wrong_moment, GameOver):  # That rule is cited before any other.
        illegal = illegal._replace(fault=Finding(wrong_moment, player, turn=history.replay.turn_number + 1), notes=())
    return illegal


def _unexplained(history: History, player: int, new: Hexes, gone: Hexes) -> IllegalTurn:
    stated = player == history.next_turn.player and history.next_turn.terrain != UNKNOWN_CARD
    card = history.next_turn.terrain if stated else None
    verdict = Finding(NoLegalTurn(new, gone, card), player)
    return IllegalTurn(history.target, verdict, history.replay.position, new | gone)


def _unowned_differences(position: Position, snapshot: Snapshot) -> tuple[Hexes, Hexes]:
    """The walls that are new and gone. Failing those, a doubtful hex must be occupied that no turn can have filled."""
    new, gone = snapshot.differences(position, None)
    return (new, gone) if new or gone else (snapshot.doubted, 0)


def _at_the_wrong_moment(illegal: IllegalTurn, turn: Node, cause: GameOver | OutOfTurn) -> IllegalTurn:
    """For a turn whose actions are all legal. If it came too early, the player who was passed over is to blame."""
    if isinstance(cause, OutOfTurn):
        illegal = illegal._replace(verdict=Finding(NoLegalTurn(0, 0), cause.expected))
    fault = Finding(cause, turn.turn.player, turn=turn.turn.number)
    return illegal._replace(position=turn.position, nearest=record_of(turn), fault=fault)


def _with_nearest_turn(illegal: IllegalTurn, history: History, snapshot: Snapshot) -> IllegalTurn:
    starts = list(openings(history.replay, history.next_turn))
    nearest = nearest_turn(starts, snapshot)
    if nearest is None:
        return illegal
    player = nearest.turn.player
    faults = [*nearest.faults, *map(Finding, shortfalls(nearest.position, nearest.turn))]
    if not faults:  # The player's own pieces can be explained, so it is their walls that cannot.
        return _unexplained(history, player, *_unowned_differences(illegal.position, snapshot))
    fault = faults[0]._replace(player=player, turn=nearest.turn.number)
    notes = list(_what_would_explain(history, snapshot))
    illegal = illegal._replace(position=nearest.position, nearest=record_of(nearest), fault=fault, notes=notes)
    if fault.action is None:
        return illegal
    before = next(start for start in starts if start.card == nearest.card)
    *legal_actions, faulty = nearest.actions[len(before.actions) : fault.action]
    for action in legal_actions:
        before = before.after(action)
    return illegal._replace(position=before.position, disputed=_hexes_of(faulty))


def _game_over(history: History) -> GameOver | None:
    trial = history.replay.fork()
    trial.play(TurnRecord(history.next_turn.player, UNKNOWN_CARD))
    return next((finding.cause for finding in trial.findings if isinstance(finding.cause, GameOver)), None)


def _hexes_of(action: Action) -> Hexes:
    return 0 if isinstance(action, Redraw) else action.source | action.target


def _what_would_explain(history: History, snapshot: Snapshot) -> Iterator[Finding]:
    """Notes on what would make the turn legal: being unfinished, or the other `duplicate_tiles` setting."""
    player, position = history.next_turn.player, history.replay.position
    if _first(unfinished_turns(history, snapshot, Budget(_SIDE_SEARCH))):
        yield Finding(UnfinishedTurnFits(), player)
    held = position.board.tiles_at(position.held[player])
    if len(set(held)) < len(held):
        other_table = history.replay.fork()
        other_table.position = position.with_other_setting("duplicate_tiles")
        if _first(legal_turns(history._replace(replay=other_table), snapshot, Budget(_SIDE_SEARCH))):
            yield Finding(OtherSettingFits(position.options), player)


def _first(nodes: Iterator[Node]) -> Node | None:
    with suppress(LimitReached):
        return next(nodes, None)
    return None
