"""Finding the turns that lead from a history to the next snapshot, however many they are."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import chain

from kbscore._core.board.hexes import BOARD, around, union
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import Place
from kbscore._core.game.state import Position
from kbscore._core.play.capacity import Use, effects_in, nomad_uses, obtainable, uses_in_turn, uses_of_locations
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.search import Node
from kbscore._core.setup.contents import may_have_warriors

from .budget import UNLIMITED, Budget
from .fog import NO_FOG, Fog
from .goal import Goal
from .history import History
from .moment import BETWEEN_TURNS, Moment
from .snapshot import Snapshot
from .turn_search import TurnSearch

_FILLED_BY_A_WARRIOR = 7
"""A warrior keeps everyone off its own hex and the six around it."""
_STATES_FOR_A_TURN = 5
"""What it costs to set up the next turn of a plan."""
_SPARE_ROUNDS = 4
"""How many rounds are tried beyond one for each new piece. A search that needs them all proves nothing."""

DeadEnds = dict[Hashable, int]
"""The plans that are known to fail, each with the most detours that were tried."""


def plans(start: History, snapshot: Snapshot, moment: Moment, budget: Budget) -> list["Plan"]:
    """A plan for each number of turns that the counts of pieces allow.

    Tables are most often looked at after a round, so such plans come first. Among equals, fewer turns come first.
    """
    players, found = len(start.start.players), []
    most_new = max(snapshot.differences(start.position, player)[0].bit_count() for player in range(players))
    most_rounds = _SPARE_ROUNDS + most_new + snapshot.doubted.bit_count() + max(snapshot.excused.values(), default=0)
    for turns in range(0 if moment.between_turns and not start.in_a_turn else 1, most_rounds * players):
        if turns and start.is_over:
            break
        if moment.player not in (None, (start.player + turns - 1) % players):
            continue
        plan = Plan(start, snapshot, start.seats(turns), moment)
        if plan.leaves_out_a_change:
            continue
        budget.spend(turns)
        if plan.has_too_many_turns:
            break
        if plan.is_within_bounds:
            found.append(plan)
    else:
        budget.is_incomplete = True  # Effects without bounds allow any number of turns.
    return sorted(found, key=lambda plan: not plan.ends_a_round)


class Plan:
    """Who has the turns between a history and a snapshot. The last of those turns has come to the `moment`."""

    def __init__(self, start: History, snapshot: Snapshot, seats: Sequence[int], moment: Moment) -> None:
        self.start, self.snapshot, self.seats, self.moment = start, snapshot, seats, moment
        self._players = list(dict.fromkeys(seats))
        self._goals: dict[int, Goal] = {}
        self._openings: dict[int, Sequence[Node]] = {}
        self._effects: dict[int, list[Effect]] = {}

    @property
    def ends_a_round(self) -> bool:
        """Whether the snapshot comes after a round or, if it comes during a turn, in the first turn after one."""
        last = len(self.start.start.players) - 1 if self.moment.between_turns else 0
        return not self.seats or self.seats[-1] == last

    @property
    def has_repeats(self) -> bool:
        """Whether someone has several turns, between which no snapshot shows the table."""
        return len(self.seats) > len(self._players)

    @property
    def leaves_out_a_change(self) -> bool:
        """Whether the pieces of a player who has no turn have changed by more than swords can explain."""
        for player in range(len(self.start.start.players)):
            if player not in self.seats and player not in self.snapshot.excused:
                new, gone = self.snapshot.differences(self.start.position, player)
                if new or (gone and gone.bit_count() > self._strikes(player)):
                    return True
        return False

    @property
    def has_too_many_turns(self) -> bool:
        """Whether this plan and every longer one give someone too many houses, even if every sword strikes them."""
        position, turn = self.start.nodes[0].position, self.start.nodes[0].turn
        tiles = [*position.board.locations, *position.nomads.values(), *chain(turn.nomad_tiles, *position.nomad_tiles)]
        swords = sum(effect.removes_rival for effect in effects_in(map(Use.of, tiles)))
        return any(self._goal(player).has_too_many_turns(self._opening(player)[0], swords) for player in self._players)

    @property
    def is_within_bounds(self) -> bool:
        """This is quick to tell, and false for most plans."""
        return all(map(self._can_add_enough, self._players))

    @property
    def key(self) -> Hashable:
        return self.start.state(), self.snapshot, self.moment, tuple(self.seats)

    def histories(self, dead_ends: DeadEnds, budget: Budget) -> Iterator[History]:
        """Each history that follows the plan to the snapshot. Raises `LimitReached`."""
        for history in self._played(dead_ends, budget, look_first=self.has_repeats or bool(self.snapshot.excused)):
            yield history.arrived_from(self.start)

    def next_turns(self, budget: Budget) -> Iterator[Node]:
        """One legal first turn for each outcome that is worth following up. Raises `LimitReached`."""
        player, snapshot = self.seats[0], self.snapshot
        goal = self._goal(player)
        fog = self._fog(player) if self.seats.count(player) > 1 else None
        rebuilding = (snapshot.covered_by(owner) for owner in (*self._players, None))
        search = TurnSearch(goal, fog, may_strike=union(rebuilding))
        goes_on = self._ends_in_its_first_turn
        seen: set[Hashable] = set()
        for node in search.turns(self.start.nodes, budget):
            state = node.state() if goes_on else node.position.state()
            if state not in seen:
                seen.add(state)
                yield node
            if not goes_on and self._only_tiles_differ(player) and _wastes_no_tile(self.start.position, node):
                return

    def after(self, node: Node, *, stands: bool = False) -> "Plan":
        """The rest of the plan, once its first turn has been played so."""
        goes_on = self._ends_in_its_first_turn and bool(node.faults or not stands)
        history = self.start.during(node) if goes_on else self.start.after(node, stands=stands)
        return Plan(history, self.snapshot, self.seats[1:], self.moment)

    @property
    def _ends_in_its_first_turn(self) -> bool:
        return len(self.seats) == 1 and not self.moment.between_turns

    def _played(self, dead_ends: DeadEnds, budget: Budget, *, look_first: bool = False) -> Iterator[History]:
        if not self.seats:
            if self.snapshot.shows(self.start.position):
                yield self.start
            return
        tried = dead_ends.get(self.key, -1)
        if tried >= budget.limits.detours:
            budget.is_incomplete |= tried < UNLIMITED
            return
        found = False
        if not (self.start.is_over or (look_first and self._fails_in_the_fog(budget))):
            for node in self.next_turns(budget):
                budget.spend(_STATES_FOR_A_TURN)
                for history in self.after(node)._played(dead_ends, budget):
                    found = True
                    yield history
        if not found:
            dead_ends[self.key] = min(budget.limits.detours, UNLIMITED - 1) if budget.is_incomplete else UNLIMITED

    def _fails_in_the_fog(self, budget: Budget) -> bool:
        """Whether some player's turns are impossible, whatever the others did in theirs."""
        for player in sorted(self._players, key=self.seats.count):
            if fog := self._fog(player):
                search = TurnSearch(self._goal(player), fog)
                found = budget.part(0.5).finds(partial(search.in_the_fog, self._opening(player)))
                if found is False or not (found or budget.is_thorough):
                    budget.is_incomplete |= found is None
                    return True
        return False

    def _opening(self, player: int) -> Sequence[Node]:
        """The start of the player's first turn, as if the turns before it changed nothing."""
        if player not in self._openings:
            turn = self.seats.index(player)
            position, number = self.start.position, self.start.number + turn
            self._openings[player] = OpenTurn.begin(position, number, player).nodes if turn else self.start.nodes
        return self._openings[player]

    def _goal(self, player: int) -> Goal:
        if player not in self._goals:
            first, seats = self.seats.index(player), self.seats
            last_turn = self.start.number + first + (seats.count(player) - 1) * len(self.start.start.players)
            builders = [seat for seat in self._players if any(map(_builds_walls, self._effects_of(seat)))]
            self._goals[player] = Goal(
                self.snapshot,
                player,
                last_turn,
                self.moment if player == seats[-1] else BETWEEN_TURNS,
                strikes=self._strikes(player),
                all_walls=builders == [player],
            )
        return self._goals[player]

    def _can_add_enough(self, player: int) -> bool:
        goal, position = self._goal(player), self.start.position
        distance = goal.distance(position)
        fog = NO_FOG if player == self.seats[0] else Fog(BOARD, 0)  # The turns before theirs may fill any hex.
        return any(goal.leeway(node, distance, fog) for node in self._opening(player))

    def _effects_of(self, player: int) -> list[Effect]:
        """Every effect that the player could use before the snapshot."""
        if player not in self._effects:
            node = self._opening(player)[0]
            uses = list(uses_in_turn(node.position, node.turn))
            if self.seats.count(player) > 1:
                uses += uses_of_locations(node.position, obtainable(node.position, player))
                uses += nomad_uses(node.position, player)
            self._effects[player] = effects_in(uses)
        return self._effects[player]

    def _strikes(self, player: int) -> int:
        """How many of the player's pieces the rivals could take off the board."""
        effects = (effect for rival in self._players if rival != player for effect in self._effects_of(rival))
        return sum(effect.removes_rival for effect in effects)

    def _only_tiles_differ(self, player: int) -> bool:
        """Whether the player's turns all lead to one table, so that the one with the most tiles is simply the best."""
        if self.seats.count(player) > 1 or self.start.position.nomads or self.snapshot.has_doubts_about(player):
            return False
        effects = [effect for seat in self._players for effect in self._effects_of(seat)]
        return not any(effect.removes_rival for effect in effects) and sum(map(_builds_walls, effects)) < 2

    def _fog(self, player: int) -> Fog | None:
        """It is None if the rivals bear on the player's turns in some other way than by filling hexes."""
        position, snapshot = self.start.position, self.snapshot
        for effect in self._effects_of(player):
            bounds = effect.bounds(position.board, None)
            if bounds is None or bounds.needs_obstacles or effect.must_finish:
                return None
        if self._strikes(player):
            return None
        hexes, unseen = snapshot.doubted | union(snapshot.differences(position, None)), 0
        for rival in self._players:
            if rival != player:
                hexes |= union(snapshot.differences(position, rival))
                means = self._goal(rival).means(self._opening(rival)[0])
                if means is None:
                    return None
                if means.later_lifts or means.lures:
                    hexes |= position.settlements[rival] | means.lures
                    unseen += means.later_lifts
        if may_have_warriors(position):
            hexes |= position.blockers
            return Fog(hexes | around(hexes), unseen * _FILLED_BY_A_WARRIOR)
        return Fog(hexes, unseen)


def _builds_walls(effect: Effect) -> bool:
    return isinstance(effect, Place) and not effect.piece.owned


def _wastes_no_tile(before: Position, end: Node) -> bool:
    """Whether the player ends with every tile that they could have, and has used up no other.

    More tiles never make a later turn illegal, so no other turn to the same table can then be better for anyone.
    """
    player, after = end.turn.player, end.position
    best = obtainable(before, player) & after.touched[player]
    return after.held[player] == best and after.taken_from[player] == before.taken_from[player] | best
