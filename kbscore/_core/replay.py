"""Playing a record's turns through the referee. This is the only route from a log to a position."""

from copy import copy

from .game import Action, Game, Placement, TurnRecord
from .hexes import Hexes, union
from .opening import open_game
from .problems import Problem
from .referee import can_stand, judge, place, spend
from .state import Turn, begin_turn, builds_owed


class Replay:
    """A game in progress. It stops at the first broken rule, unless told to keep going."""

    def __init__(
        self, game: Game, *, keep_going: bool = False, from_position: bool = False, in_time: bool = False
    ) -> None:
        """With `in_time`, no turn is held to come after the end of the game."""
        self.position, self._assumed, self.problems = open_game(game)
        self.from_empty_board = not (from_position or any(game.settlements))
        self.stopped = bool(self.problems) and not keep_going
        self.turn: Turn | None = None
        self.turn_number = 0
        self._action_number = 0
        self._keep_going = keep_going
        self._in_time = in_time
        self._past_the_end = False
        self._noted: frozenset[object] = frozenset()
        for record in game.turns:
            self.begin(record)
            for action in record.actions:
                self.act(action)

    def fork(self) -> "Replay":
        """A replay that goes on from here and leaves this one as it is."""
        other = copy(self)
        other.position, other.turn = self.position.copy(), self.turn and self.turn.copy()
        other.problems = list(self.problems)
        return other

    @property
    def next_player(self) -> int | None:
        """Who has the next turn. Anyone may, in a position with no turns played."""
        if self.turn is None:
            return 0 if self.from_empty_board else None
        return (self.turn.player + 1) % len(self.position.settlements)

    @property
    def builds_owed(self) -> int:
        return builds_owed(self.position, self.turn) if self.turn else 0

    @property
    def final(self) -> bool:
        """The last round has been played out or, in a bare position, someone has built everything."""
        return self._past_the_end or (self.position.last_round and not self.next_player and not self.builds_owed)

    def begin(self, record: TurnRecord) -> None:
        """End the turn in progress and start the next. The record's actions are not played."""
        if self.stopped:
            return
        if self.turn and (owed := builds_owed(self.position, self.turn)):
            facts = {"made": self.turn.builds, "owed": owed}
            self._break(Problem("build-count", facts), self.turn.player, None)
            if self.stopped:
                return
        expected = self.next_player
        self.turn_number, self._action_number = self.turn_number + 1, 0
        self.turn = begin_turn(self.position, record.player, record.terrain)
        if self._past_the_end or self._last_round_is_done(record.player if expected is None else expected):
            self._past_the_end = True
            finished = [player for player in range(len(self.position.held)) if not self.position.supply(player)]
            self._break(Problem("game-over", {"finished": finished[-1]}), record.player, None)
        elif expected is not None and record.player != expected:
            self._break(Problem("turn-order", {"expected": expected}), record.player, None)

    def _last_round_is_done(self, player: int) -> bool:
        if self._in_time:
            return False
        if player == 0:
            return self.position.last_round
        # In a position, someone later in the order can have built everything only in the round before.
        later = range(player + 1, len(self.position.settlements))
        return self.turn_number == 1 and not all(map(self.position.supply, later))

    def act(self, action: Action) -> None:
        if self.stopped:
            return
        position, turn = self.position, self.turn
        assert turn is not None, "begin a turn first"
        self._action_number += 1
        problem = judge(position, turn, action)
        if isinstance(action, Placement) and action.tile:
            if not self.from_empty_board:
                self.note_if_assumed(action.tile, self._action_number)
            if action.tile in turn.used and bool(problem) != bool(
                judge(position.at_other_table("duplicate_tiles"), turn, action)
            ):
                self.note_duplicate_tiles(action.tile, self._action_number)
        if problem:
            self._break(problem, turn.player, self._action_number)
            if self.stopped:
                return
        spend(position, turn, action)
        if isinstance(action, Placement) and (not problem or can_stand(position, turn, action)):
            place(position, turn, action)

    def note_duplicate_tiles(self, tile: str, action: int | None) -> None:
        facts = {"option": "duplicate_tiles", "options": self.position.options, "tile": tile}
        self._note_once("duplicate_tiles", Problem("option-matters", facts), action)

    def note_if_assumed(self, tile: str, action: int | None) -> None:
        """Say so if holding this tile, or having found none left, rests on tiles that the record does not list."""
        assert self.turn is not None
        position, player = self.position, self.turn.player
        homes = position.board.locations.get(tile, 0)
        held: Hexes = homes & position.held[player]
        missed = homes & position.touched[player] & ~position.drawn_on[player] & union(self._assumed)
        if held and not held & ~self._assumed[player]:
            self._note_once((player, tile), Problem("tiles-assumed", {"tile": tile, "held": held}), action)
        elif missed and not held:
            self._note_once((player, tile), Problem("tiles-assumed", {"tile": tile, "missed": missed}), action)

    def _note_once(self, key: object, problem: Problem, action: int | None) -> None:
        assert self.turn is not None
        if key not in self._noted:
            self._noted |= {key}
            self._record(problem, self.turn.player, action)

    def _break(self, problem: Problem, player: int, action: int | None) -> None:
        self._record(problem, player, action)
        self.stopped = not self._keep_going

    def _record(self, problem: Problem, player: int, action: int | None) -> None:
        part = "player" if problem.rule == "turn-order" else "turn"
        where = ("action", self.turn_number, action) if action else (part, self.turn_number)
        self.problems.append(problem._replace(player=player, place=where, turn=self.turn_number, action=action))
