"""The whole turn that gains most gold at once. It does not look ahead."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes, each, union
from kbscore._core.effects.effect import Effect
from kbscore._core.game.actions import Placement, Redraw
from kbscore._core.game.record import Record
from kbscore._core.game.state import card_is_dead
from kbscore._core.play.perform import count_against_turn
from kbscore._core.play.referee import LegalMove, moves_of, shortfalls, usable_effects
from kbscore._core.play.search import Choices, Node, search
from kbscore._core.score.scoring import total_of

from .ceiling import Ceiling, Room
from .without_lifts import Plan, WithoutLifts, plan_of

MOST_STATES = 15_000
"""The limit for one turn. A table counts whether it is played out or only scored."""


class BestTurn(NamedTuple):
    end: Node
    gained: int
    """The change in the player's own total."""
    is_proven: bool
    """If it is not, the search stopped at its limit, and a better turn may exist."""


class _Option(NamedTuple):
    """The actions of one effect that have the same target."""

    moves: Sequence[LegalMove]
    target: Hexes
    earned: float = inf
    counted: float = inf
    """After one of them, the turn cannot end with more than this in the ledger, or than that from the table."""
    plan: Plan | None = None
    """What is then left of the turn, if a closer ceiling can be had for that."""


def best_turn(game: Record, start: Node, played: Node | None = None, most_states: int = MOST_STATES) -> BestTurn | None:
    """The best way to go on from `start`. Among equals, the turn that was `played` comes first.

    No card is drawn but those that the played turn drew. The result is None if no turn was found that needs no other.
    """
    return _Search(game, start, played, most_states).run()


def most_modest(with_each_card: Iterable[BestTurn | None]) -> BestTurn | None:
    """For a card that is unknown: the best turn with the card that gains least."""
    return min(filter(None, with_each_card), key=lambda best: (best.gained, not best.is_proven), default=None)


class _Search:
    def __init__(self, game: Record, start: Node, played: Node | None, most_states: int) -> None:
        self._game, self._start, self._player = game, start, start.turn.player
        actions = played.actions if played else ()
        self._redraws = [action for action in actions if isinstance(action, Redraw)]
        self._drawn = {None, *(action.drawn for action in actions if isinstance(action, Placement))}
        self._ceiling = Ceiling(game, start.position, self._player, may_redraw=bool(self._redraws))
        self._best, self._most = played, self._total(played) if played else -inf
        self._states, self._most_states = 0, most_states
        room = self._ceiling.room(start.position, start.turn)
        lifts = room.lifts if room and not self._redraws and plan_of(start.position, start.turn) else 0
        self._closer = WithoutLifts(self._ceiling, start.position, start.turn, lifts, most_states * 3 // 4)

    def run(self) -> BestTurn | None:
        is_proven = True
        for node in search([self._start], self._choices, _state):
            self._states += 1
            if self._states + self._closer.states > self._most_states:
                is_proven = False
                break
            if not shortfalls(node.position, node.turn) and (total := self._total(node)) > self._most:
                self._best, self._most = self._simplified(node, total), total
        return self._best and BestTurn(self._best, self._total(self._best) - self._total(self._start), is_proven)

    def _total(self, node: Node) -> int:
        return total_of(self._game, node.position, self._player)

    def _simplified(self, node: Node, total: int) -> Node:
        """The same turn without any use of a tile that it can do without."""
        actions = node.actions[len(self._start.actions) :]
        for number, action in enumerate(actions):
            if isinstance(action, Placement) and action.tile:
                shorter = reduce(Node.after, (*actions[:number], *actions[number + 1 :]), self._start)
                if not (shorter.faults or shortfalls(shorter.position, shorter.turn)) and self._total(shorter) == total:
                    return self._simplified(shorter, total)
        return node

    def _choices(self, node: Node) -> Choices[Node]:
        """An action costs as much as it gains less than the greediest one, so that good turns are found early."""
        if card_is_dead(node.position, node.turn):
            yield 0, map(node.after_legal, self._redraws[_redraws_in(node) :][:1])
            return
        own, room = node.position.settlements[self._player], self._ceiling.room(node.position, node.turn)
        if room and self._most_earned(node, room) + self._ceiling.most_counted(own, room) <= self._most:
            return
        by_gold: dict[int, list[_Option]] = {}
        for tile, effect in usable_effects(node.position, node.turn):
            for option in self._options(node, tile, effect, room):
                gold = self._ceiling.counted(own | option.target) - bool(option.moves[0].source)
                by_gold.setdefault(gold, []).append(option)
        for gold, options in by_gold.items():
            yield max(by_gold) - gold, self._after(node, options)

    def _most_earned(self, node: Node, room: Room) -> float:
        return node.position.earned_by(self._player) + self._ceiling.most_earned(room)

    def _options(self, node: Node, tile: str | None, effect: Effect, room: Room | None) -> Iterator[_Option]:
        """Those that may lead to a better turn than the best so far. One look at a target serves all the sources."""
        position, afterwards = node.position, node.turn.copy()
        count_against_turn(position, afterwards, tile, effect)
        rest = self._ceiling.room(position, afterwards)
        moves = [move for move in moves_of(position, node.turn, tile, effect) if move.drawn in self._drawn]
        if not (room and rest and effect.adds_its_target):
            yield from (_Option([move], action.target) for move in moves for action in move.actions())
            return
        own, rest = position.settlements[self._player], rest._replace(lifts=room.lifts)
        earned = self._most_earned(node, room)
        plan = plan_of(position, afterwards) if self._closer.lifts else None
        for target in each(union(move.targets for move in moves)):
            self._states += 1
            if earned + (counted := self._ceiling.most_counted(own | target, rest)) > self._most:
                yield _Option([move for move in moves if move.targets & target], target, earned, counted, plan)

    def _after(self, node: Node, options: Iterable[_Option]) -> Iterator[Node]:
        """The best turn so far may improve while these are played out."""
        own = node.position.settlements[self._player]
        for moves, target, earned, counted, plan in options:
            for move in moves:
                if earned + counted <= self._most:
                    break
                if plan and not self._closer.may_beat(self._most - earned, own | target, plan):
                    break
                yield node.after_legal(Placement(target, move.tile, move.source, move.drawn, move.off))


def _redraws_in(node: Node) -> int:
    return sum(isinstance(action, Redraw) for action in node.actions)


def _state(node: Node) -> Hashable:
    return node.state_with_gold(), _redraws_in(node)
