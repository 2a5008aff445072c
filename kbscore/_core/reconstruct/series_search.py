"""Finding a legal history that passes through every snapshot of a series.

Two turns can lead to the same snapshot and yet leave different tiles, or settle a doubt differently. So when a later
turn cannot be explained, the search goes back and tries the other outcomes of the earlier ones.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import Place
from kbscore._core.game.record import TurnRecord
from kbscore._core.game.state import Position, tiles_held
from kbscore._core.play.search import Node
from kbscore._core.sets import TILES

from .history import History, openings
from .snapshot import Snapshot
from .turn_search import Budget, TurnSearch


class SeriesSearch:
    def __init__(self, snapshots: Sequence[Snapshot], budget: Budget, *, mid_turn: bool) -> None:
        """With `mid_turn`, the last snapshot may have been taken during a turn."""
        self._snapshots = snapshots
        self._budget = budget
        self._mid_turn = mid_turn
        self._furthest: dict[int, History] = {}

    @property
    def furthest(self) -> list[History]:
        """The history that has got furthest so far, for each player who may have had the first turn."""
        return list(self._furthest.values())

    def find(self, starts: Iterable[History]) -> History | None:
        """A history that reaches the last snapshot, or None if there is none. Raises `LimitReached`."""
        self._furthest = {}
        seen: set[Hashable] = set()
        stack = [iter(starts)]
        while stack:
            history = next(stack[-1], None)
            if history is None:
                stack.pop()
                continue
            if history.target == len(self._snapshots):
                return history
            self._note_progress(history)
            self._budget.spend()
            if history.state() not in seen:
                seen.add(history.state())
                stack.append(self._next_steps(history))
        return None

    def _note_progress(self, history: History) -> None:
        best = self._furthest.setdefault(history.first_player, history)
        if history.progress() > best.progress():
            self._furthest[history.first_player] = history

    def _next_steps(self, history: History) -> Iterator[History]:
        """The histories that are one step longer. A step is a turn, or arriving at the next snapshot."""
        snapshot = self._snapshots[history.target]
        position = history.replay.position
        # A turn that the record has begun must be finished first, unless its snapshot was taken during it.
        may_arrive = not history.next_turn.actions and snapshot.shows(position)
        if may_arrive and snapshot.without_doubts().shows(position):
            yield history.at_snapshot()
        if history.players_to_come:
            for node in legal_turns(history, snapshot, self._budget):
                yield history.after(record_of(node))
        if may_arrive:
            yield history.at_snapshot()
        if history.players_to_come and self._mid_turn and history.target == len(self._snapshots) - 1:
            for node in unfinished_turns(history, snapshot, self._budget):
                yield history.after(record_of(node)).at_snapshot()


def record_of(node: Node) -> TurnRecord:
    return TurnRecord(node.turn.player, node.card, node.actions)


def legal_turns(history: History, snapshot: Snapshot, budget: Budget) -> Iterator[Node]:
    """One legal next turn for each outcome that is worth following up, the likeliest first."""
    player, before = history.next_turn.player, history.replay.position
    own_effects = _effects_held(before, [player])
    later_effects = _effects_held(before, history.players_to_come[1:])
    strikes = sum(effect.parts for effect in later_effects if effect.removes_rival)
    all_walls = any(map(_builds_walls, own_effects)) and not any(map(_builds_walls, later_effects))
    # Walls, swords and nomad tiles can make two turns differ in ways of which neither is simply the better.
    only_tiles_differ = not (
        before.nomads
        or strikes
        or any(effect.removes_rival or (_builds_walls(effect) and not all_walls) for effect in own_effects)
    )
    starts = list(openings(history.replay, history.next_turn))
    likeliest = TurnSearch(snapshot.without_doubts(), player, strikes=strikes, all_walls=all_walls)
    for node in _distinct(likeliest.turns(starts, budget)):
        yield node
        if only_tiles_differ and _wastes_no_tile(before, node.position, player):
            break
    if snapshot.has_doubts_about(player):
        any_reading = TurnSearch(snapshot, player, strikes=strikes, all_walls=all_walls)
        nodes = _distinct(any_reading.turns(starts, budget))
        yield from sorted(nodes, key=lambda node: snapshot.misreadings(node.position, player))


def unfinished_turns(history: History, snapshot: Snapshot, budget: Budget) -> Iterator[Node]:
    """The legal beginnings of the next turn after which the table is as the snapshot shows it."""
    starts = list(openings(history.replay, history.next_turn))
    for reading in (snapshot.without_doubts(), snapshot) if snapshot.doubts else (snapshot,):
        for node in TurnSearch(reading, history.next_turn.player, unfinished=True).turns(starts, budget):
            if reading.shows(node.position):
                yield node


def _distinct(nodes: Iterable[Node]) -> Iterator[Node]:
    """The first node for each position."""
    seen: set[Hashable] = set()
    for node in nodes:
        if (state := node.position.state()) not in seen:
            seen.add(state)
            yield node


def _effects_held(position: Position, players: Iterable[int]) -> list[Effect]:
    tiles = (TILES[tile] for player in players for tile in tiles_held(position, None, player))
    return [effect for tile in tiles for effect in tile.effects.values()]


def _builds_walls(effect: Effect) -> bool:
    return isinstance(effect, Place) and not effect.piece.owned


def _wastes_no_tile(before: Position, after: Position, player: int) -> bool:
    """Whether the player ends with every tile that they could have, and has used up no other.

    More tiles never make a later turn illegal, so no other turn to the same table can then be better for anyone.
    """
    within_reach = before.held[player] | (before.one_left & ~before.taken_from[player])
    best = within_reach & after.touched[player]
    return after.held[player] == best and after.taken_from[player] == before.taken_from[player] | best
