"""Playing a record's turns through the referee. This is the only route from a log to a position."""

from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.causes import (
    BuildsOwed,
    Cause,
    DuplicateMatters,
    Finding,
    GameOver,
    LetStand,
    OutOfTurn,
    TileAssumed,
)
from kbscore._core.game.events import Event, TurnBegan
from kbscore._core.game.record import BUILDS, Action, Placement, Record, Redraw, TurnRecord
from kbscore._core.game.state import Turn, begin_turn, builds_owed
from kbscore._core.sets import TILES
from kbscore._core.setup.start_position import start_position

from .consequences import build, carry_out, spend
from .legal_hexes import must_go_on, resolved, way_of
from .referee import can_stand, judge, plain_builds, unfinished


class Replay:
    """A game in progress. It stops at the first broken rule, unless told to keep going or the table let it stand."""

    def __init__(
        self, game: Record, *, keep_going: bool = False, from_position: bool = False, in_time: bool = False
    ) -> None:
        """With `in_time`, no turn is held to come after the end of the game."""
        self.position, self._assumed, self.findings = start_position(game)
        self.events: list[Event] = []
        self.from_empty_board = not (from_position or game.has_position)
        self.stopped = bool(self.findings) and not keep_going
        self.turn: Turn | None = None
        self.turn_number = 0
        self._action_number = 0
        self._keep_going = keep_going
        self._in_time = in_time
        self._past_the_end = False
        self._stands: str | bool = False
        self._noted: frozenset[object] = frozenset()
        for record in game.turns:
            self.play(record)

    def fork(self, *, history: bool = False) -> "Replay":
        """A replay that goes on from here and leaves this one as it is. With `history`, it has the earlier events."""
        other = Replay.__new__(Replay)
        other.position, other.turn = self.position.copy(), self.turn and self.turn.copy()
        other.findings, other.events = self.findings.copy(), self.events.copy() if history else []
        other.from_empty_board, other.stopped, other._assumed = self.from_empty_board, self.stopped, self._assumed
        other.turn_number, other._action_number, other._noted = self.turn_number, self._action_number, self._noted
        other._keep_going, other._in_time = self._keep_going, self._in_time
        other._past_the_end, other._stands = self._past_the_end, self._stands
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
    def unfinished(self) -> str | None:
        """The tile whose use must go on."""
        return self.turn.open.tile if self.turn and self.turn.open and must_go_on(self.position, self.turn) else None

    @property
    def shortfalls(self) -> list[Cause]:
        """Why the turn in progress cannot end yet."""
        if self.turn is None:
            return []
        owed, use = builds_owed(self.position, self.turn), self.turn.open and unfinished(self.position, self.turn)
        return ([use] if use else []) + ([BuildsOwed(owed)] if owed else [])

    @property
    def final(self) -> bool:
        """The last round has been played out or, in a bare position, someone has built everything."""
        if self.position.finisher is None:
            return False
        return self._past_the_end or (self._in_last_turn and (bool(self._stands) or not self.shortfalls))

    @property
    def _in_last_turn(self) -> bool:
        return self.position.finisher is not None and not self.next_player

    @property
    def cut_short(self) -> list[Finding]:
        """What the game's last turn lacks, if the table let that stand. No later turn will bring it to light."""
        if not (self._stands and self.turn and self._in_last_turn):
            return []
        return [self._placed(self._excused(Finding(lack)), self.turn.player, None) for lack in self.shortfalls]

    def play(self, record: TurnRecord) -> None:
        self.begin(record)
        position, turn, events = self.position, self.turn, self.events
        for action in record.actions:
            if self.stopped or turn is None:
                return
            if type(action) is Placement and not action.tile and action.target & plain_builds(position, turn):
                self._action_number += 1
                build(position, turn, action.target, events)
            else:
                self.act(action, recorded=True)

    def begin(self, record: TurnRecord) -> None:
        """End the turn in progress and start the next. The record's actions are not played."""
        if (last := self.turn) and (last.builds < BUILDS or last.open):
            for shortfall in self.shortfalls:
                if not self.stopped:
                    self._break(Finding(shortfall), last.player, None)
        if self.stopped:
            return
        expected = self.next_player
        self.turn_number, self._action_number, self._stands = self.turn_number + 1, 0, record.stands
        self.turn = begin_turn(self.position, self.turn_number, record.player, record.terrain)
        self.events.append(TurnBegan(self.turn_number, record.player))
        ending = self.position.finisher is not None
        if ending and (self._past_the_end or self._last_round_is_done(record.player if expected is None else expected)):
            self._past_the_end = True
            self._break(Finding(GameOver(self.position.finisher or 0)), record.player, None)
        elif expected is not None and record.player != expected:
            self._break(Finding(OutOfTurn(expected)), record.player, None)

    def _last_round_is_done(self, player: int) -> bool:
        finisher = self.position.finisher
        if finisher is None or self._in_time:
            return False
        # In a position, someone later in the order can have built everything only in the round before.
        return player == 0 or (self.turn_number == 1 and finisher > player)

    def act(self, action: Action, *, recorded: bool = False) -> None:
        """`stands` excuses only what was `recorded` with it, and not an action that is put to the referee later."""
        if self.stopped:
            return
        position, turn = self.position, self.turn
        assert turn is not None, "begin a turn first"
        self._action_number += 1
        if isinstance(action, Placement) and action.tile:
            if TILES[action.tile].members:
                action = resolved(position, turn, action)
            finding = judge(position, turn, action)
            if not self.from_empty_board or action.tile in turn.used:
                self._note_what_it_rests_on(action, finding)
        else:
            finding = judge(position, turn, action)
        if finding:
            self._break(finding, turn.player, self._action_number, excusable=recorded)
            if self.stopped:
                return
        if isinstance(action, Redraw):
            turn.terrain = action.terrain
            return
        stands = not finding or can_stand(position, turn, action)
        if not action.tile:
            build(position, turn, action.target, self.events, stands=stands)
            return
        spend(position, turn, action, way := way_of(action))
        if stands:
            carry_out(position, turn, action, way, self.events)

    def build(self, action: Placement) -> None:
        """`act`, for one of the three builds that is known to be legal."""
        assert self.turn is not None
        self._action_number += 1
        build(self.position, self.turn, action.target, self.events)

    def _note_what_it_rests_on(self, action: Placement, finding: Finding | None) -> None:
        assert self.turn is not None and action.tile
        if not self.from_empty_board:
            self.note_if_assumed(action.tile, self._action_number)
        if action.tile in self.turn.used:
            otherwise = judge(self.position.at_other_table("duplicate_tiles"), self.turn, action)
            if bool(finding) != bool(otherwise):
                self.note_duplicate_tiles(action.tile, self._action_number)

    def note_duplicate_tiles(self, tile: str, action: int | None) -> None:
        self._note_once("duplicate_tiles", DuplicateMatters(self.position.options, tile), action)

    def note_if_assumed(self, tile: str, action: int | None) -> None:
        """Say so if holding this tile, or having found none left, rests on tiles that the record does not list."""
        assert self.turn is not None
        position, player = self.position, self.turn.player
        homes = position.board.locations.get(tile, 0)
        held: Hexes = homes & position.held[player]
        missed = homes & position.touched[player] & ~position.drawn_on[player] & union(self._assumed)
        if held and not held & ~self._assumed[player]:
            self._note_once((player, tile), TileAssumed("held", tile, held), action)
        elif missed and not held:
            self._note_once((player, tile), TileAssumed("missed", tile, missed), action)

    def _note_once(self, key: object, cause: Cause, action: int | None) -> None:
        assert self.turn is not None
        if key not in self._noted:
            self._noted |= {key}
            self._record(Finding(cause), self.turn.player, action)

    def _break(self, finding: Finding, player: int, action: int | None, *, excusable: bool = True) -> None:
        if self._stands and excusable:
            self._record(self._excused(finding), player, action)
        else:
            self._record(finding, player, action)
            self.stopped = not self._keep_going

    def _excused(self, finding: Finding) -> Finding:
        return finding._replace(cause=LetStand(finding.cause, self._stands if isinstance(self._stands, str) else ""))

    def _record(self, finding: Finding, player: int, action: int | None) -> None:
        self.findings.append(self._placed(finding, player, action))

    def _placed(self, finding: Finding, player: int, action: int | None) -> Finding:
        part = "player" if isinstance(finding.cause, OutOfTurn) else "turn"
        where = ("action", self.turn_number, action) if action else (part, self.turn_number)
        return finding._replace(player=player, place=where, turn=self.turn_number, action=action)
