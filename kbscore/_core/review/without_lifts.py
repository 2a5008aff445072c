"""A closer ceiling for turns that move houses: play them as if each house that is moved also stayed where it was.

Some thirty houses can be moved to the same hex, and nine hundred pairs to the same two. Here they make one state.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf
from typing import NamedTuple, TypeGuard

from kbscore._core.board.hexes import Hexes, around, each, union
from kbscore._core.effects.arrival import Arrival
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Form
from kbscore._core.game.state import Position, Turn, builds_owed
from kbscore._core.play.capacity import effects_in, uses_in_turn
from kbscore._core.setup.contents import may_have_warriors

from .ceiling import Ceiling, Room


class Plan(NamedTuple):
    """What is left of a turn."""

    builds: int
    effects: tuple[Arrival, ...]
    is_building: bool
    """No tile can be used before the builds are done."""


def plan_of(position: Position, turn: Turn) -> Plan | None:
    """It is None if more houses on the table could close a hex to the player, other than by the rule of adjacency."""
    effects = effects_in(uses_in_turn(position, turn))
    plain = tuple(filter(_is_plain, effects))
    if len(plain) < len(effects) or turn.waivers or may_have_warriors(position):
        return None
    builds = builds_owed(position, turn)
    return Plan(builds, plain, bool(builds and turn.builds))


def _is_plain(effect: Effect) -> TypeGuard[Arrival]:
    """Whether it brings one house to a hex, and where that may be does not depend on where it comes from."""
    if not isinstance(effect, Arrival) or effect.parts > 1 or effect.needs_obstacles or not effect.adds_its_target:
        return False
    return effect.form is Form.HEX or (effect.form is Form.FROM_TO and not effect.conditions)


class WithoutLifts:
    def __init__(self, ceiling: Ceiling, position: Position, turn: Turn, lifts: int, most_states: int) -> None:
        """For the rest of this turn, in which at most `lifts` houses leave their hexes."""
        self.states, self._most_states = 0, most_states
        self._ceiling, self._table, self._turn, self.lifts = ceiling, position.copy(), turn, lifts
        self._own, self._empty = position.settlements[turn.player], position.empty
        self._at_most: dict[tuple[Hexes, Plan], float] = {}
        self._above: dict[tuple[Hexes, Plan], float] = {}
        self._reach = cache(self._reach_of)

    def may_beat(self, gold: float, own: Hexes, plan: Plan) -> bool:
        """Whether the table may pay more than this once the plan has been played from these settlements."""
        own |= self._own
        key = (own, plan)
        if key not in self._at_most:
            self.states += 1
            room = Room(self._reach(plan) & ~own, plan.builds + len(plan.effects), self.lifts)
            self._at_most[key] = self._ceiling.most_counted(own, room)
        if self._at_most[key] <= gold:
            return False
        if self._above.get(key, -inf) >= gold or self.states > self._most_states:
            return True
        if self._ceiling.most_counted(own, Room(0, 0, self.lifts)) > gold or any(
            self.may_beat(gold, own | target, rest) for target, rest in self._steps(own, plan)
        ):
            self._above[key] = gold
            return True
        self._at_most[key] = gold
        return False

    def _reach_of(self, plan: Plan) -> Hexes:
        effects = (*plan.effects, BUILD) if plan.builds else plan.effects
        return self._empty & union(effect.reach(self._table.board, self._turn.terrain) for effect in effects)

    def _steps(self, own: Hexes, plan: Plan) -> Iterator[tuple[Hexes, Plan]]:
        builds, effects, is_building = plan
        if builds:
            rest = Plan(builds - 1, effects, builds > 1)
            yield from ((target, rest) for target in each(self._targets(own, BUILD)))
            yield 0, rest  # It may be built on the hex of a house that was moved.
        for number, effect in enumerate(() if is_building else effects):
            rest = Plan(builds, effects[:number] + effects[number + 1 :], False)
            yield from ((target, rest) for target in each(self._targets(own, effect)))

    def _targets(self, own: Hexes, effect: Arrival) -> Hexes:
        """A house need not be adjacent if all the houses that it could be next to may have been lifted."""
        table, player = self._table, self._turn.player
        table.set_settlements(player, own)
        table.set_empty(self._empty & ~own)
        targets = _anywhere(effect).legal_targets(table, self._turn)
        if effect.adjacent and (around(targets) & own).bit_count() > self.lifts:
            return targets & table.touched[player]
        return targets


@cache
def _anywhere(effect: Arrival) -> Arrival:
    return replace(effect, adjacent=False)
