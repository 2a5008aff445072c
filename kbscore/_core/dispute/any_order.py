"""Finding an order for actions whose order nobody remembers."""

from collections.abc import Sequence

from kbscore._core.game.actions import Action
from kbscore._core.game.record import Record
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.play.replay import Replay

from .take_back import take_back

MOST_ACTIONS = 12
"""Each search visits every subset of the actions at worst."""


def retraceable(game: Record, player: int, actions: Sequence[Action]) -> Sequence[Action]:
    """An order in which the actions can be taken back, if there is one. All such orders lead to the same table."""
    dead_ends: set[tuple[int, ...]] = set()

    def search(table: Record, left: tuple[int, ...]) -> list[Action] | None:
        if not left:
            return []
        if left not in dead_ends:
            for last in reversed(left):
                try:
                    before = take_back(table, player, actions[last])
                except Unanswerable:
                    continue
                if (earlier := search(before, _without(left, last))) is not None:
                    return [*earlier, actions[last]]
            dead_ends.add(left)
        return None

    return search(game, tuple(range(len(actions)))) or actions


def best_order(replay: Replay, actions: Sequence[Action], following: Sequence[Action] = ()) -> tuple[Action, ...]:
    """A legal order of `actions`, or else the one that stays legal longest. The order given wins a tie."""
    seen: set[object] = set()
    most = len(actions) + len(following)
    furthest, best = -1, tuple(range(len(actions)))

    def search(now: Replay, done: tuple[int, ...], left: tuple[int, ...]) -> None:
        nonlocal furthest, best
        if (reached := len(done) + (0 if left else _legal_run(now, following))) > furthest:
            furthest, best = reached, done + left
        for chosen in left:
            if furthest == most:
                return
            after, rest = now.fork(), _without(left, chosen)
            after.act(actions[chosen])
            if not after.stopped and (state := (rest, _order_dependent(after))) not in seen:
                seen.add(state)
                search(after, (*done, chosen), rest)

    search(replay, (), best)
    return tuple(actions[number] for number in best)


def _without(numbers: tuple[int, ...], one: int) -> tuple[int, ...]:
    return tuple(number for number in numbers if number != one)


def _legal_run(replay: Replay, actions: Sequence[Action]) -> int:
    replay = replay.fork()
    for count, action in enumerate(actions):
        replay.act(action)
        if replay.stopped:
            return count
    return len(actions)


def _order_dependent(replay: Replay) -> object:
    """All that can differ between two legal orders of the same actions, and bear on the next one."""
    position, turn = replay.position, replay.turn
    assert turn is not None
    tiles = position.held[turn.player], turn.ready, turn.unspent, tuple(sorted(turn.nomad_tiles))
    return tiles, turn.terrain, turn.open_use, turn.waivers, frozenset(position.pieces.items())
