"""Saying whose turn is illegal, and what went wrong in it, once the search has shown that no legal history exists."""

from collections.abc import Iterator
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

_SIDE_SEARCH = 30_000
"""The states that each search for an explanation may visit. The verdict does not depend on them."""


class IllegalTurn(NamedTuple):
    snapshot: int
    """The index of the snapshot that cannot be reached."""
    findings: list[Finding]
    """The verdict, then the first fault of the nearest turn if there is one, and then any notes."""
    nearest: TurnRecord | None
    position: Position
    """The table just before the fault."""
    disputed: Hexes
    """The hexes of the faulty action or, if there is none, all the hexes that changed."""


def blame(history: History, snapshot: Snapshot) -> IllegalTurn:
    """`history` is the one that got furthest toward this snapshot."""
    position = history.replay.position
    changed = [player for player in history.players_in_order if any(snapshot.differences(position, player))]
    if not changed:
        last_to_play = history.turns[-1].record if history.turns_since_snapshot else history.next_turn
        return _without_nearest_turn(history, snapshot, last_to_play.player)
    player, expected = changed[0], history.next_turn.player
    new, gone = snapshot.without_doubts().differences(position, player)
    too_late = _game_over(history)
    if player != expected or too_late:
        history = history._replace(next_turn=TurnRecord(player, UNKNOWN_CARD, stands=True))
        if node := _first(legal_turns(history, snapshot, Budget(_SIDE_SEARCH))):
            blamed = player if too_late else expected
            verdict = NoLegalTurn(new, gone) if too_late else NoLegalTurn(0, 0)
            fault = Finding(too_late or OutOfTurn(expected), player, turn=node.turn.number)
            findings = [Finding(verdict, blamed), fault]
            return IllegalTurn(history.target, findings, record_of(node), node.position, new | gone)
    findings = [Finding(NoLegalTurn(new, gone), player)]
    starts = list(openings(history.replay, history.next_turn))
    nearest = nearest_turn(starts, snapshot)
    faults = _faults(nearest) if nearest else []
    if nearest and not faults:
        return _without_nearest_turn(history, snapshot, player)
    if nearest is None:
        return IllegalTurn(history.target, findings, None, position, new | gone)
    fault = faults[0]._replace(player=player, turn=nearest.turn.number)
    findings += [fault, *_what_would_explain(history, snapshot)]
    if fault.action is None:
        return IllegalTurn(history.target, findings, record_of(nearest), nearest.position, new | gone)
    before = next(start for start in starts if start.card == nearest.card)
    for action in nearest.actions[len(before.actions) : fault.action - 1]:
        before = before.after(action)
    disputed = _hexes_of(nearest.actions[fault.action - 1])
    return IllegalTurn(history.target, findings, record_of(nearest), before.position, disputed)


def _without_nearest_turn(history: History, snapshot: Snapshot, player: int) -> IllegalTurn:
    """The verdict when no misplaced piece of the player's explains the change. Usually a wall is misplaced."""
    position = history.replay.position
    new, gone = snapshot.differences(position, None)
    if not (new or gone):
        new, gone = snapshot.without_doubts().differences(position, player)
    if not (new or gone):
        new = snapshot.doubted  # A hex is surely occupied, but nobody's turn can have filled it.
    return IllegalTurn(history.target, [Finding(NoLegalTurn(new, gone), player)], None, position, new | gone)


def _game_over(history: History) -> GameOver | None:
    trial = history.replay.fork()
    trial.play(TurnRecord(history.next_turn.player, UNKNOWN_CARD))
    return next((finding.cause for finding in trial.findings if isinstance(finding.cause, GameOver)), None)


def _faults(node: Node) -> list[Finding]:
    return [*node.faults, *map(Finding, shortfalls(node.position, node.turn))]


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
