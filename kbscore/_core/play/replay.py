"""Playing a record's turns through the referee. This is the only route from a log to a position."""

from copy import copy

from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.causes import Cause, GameOver, LetStand, OutOfTurn, TileAssumed, TileNotHeld
from kbscore._core.game.events import Event, TileLost, TurnBegan
from kbscore._core.game.findings import Finding, Place
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.game.state import Turn, begin_turn, builds_owed
from kbscore._core.setup.contents import require_refereed, terrain_cards
from kbscore._core.setup.start_position import start_position

from .assumptions import Assumption, assumptions_behind
from .perform import perform
from .referee import judge, shortfalls
from .tiles import unfinished_use, with_exact_tile


class Replay:
    """A game in progress. It stops at the first broken rule, unless the table let that stand."""

    def __init__(
        self, game: Record, *, keep_going: bool = False, from_position: bool = False, in_time: bool = False
    ) -> None:
        """Replay all of the record's turns.

        With `keep_going`, it plays on after a broken rule. With `from_position`, even an empty board counts as a
        position, in which anyone may be next. With `in_time`, no turn is ruled to come after the end of the game.
        """
        self.position, self.assumed, self.findings = start_position(game)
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
        self._losses: tuple[tuple[int, TileLost], ...] = ()
        """Each tile that was lost, with the number of the turn. Unlike `events`, a fork keeps these."""
        for record in game.turns:
            self.play(record)

    def fork(self, *, history: bool = False) -> "Replay":
        """A replay that goes on from here and leaves this one as it is. With `history`, it has the earlier events."""
        other = copy(self)
        other.position = self.position.copy()
        other.turn = self.turn and self.turn.copy()
        other.findings = self.findings.copy()
        other.events = self.events.copy() if history else []
        return other

    @property
    def next_player(self) -> int | None:
        """Who has the next turn. None in a position with no turns played, where anyone may be next."""
        if self.turn is None:
            return 0 if self.from_empty_board else None
        return (self.turn.player + 1) % len(self.position.settlements)

    @property
    def builds_owed(self) -> int:
        return builds_owed(self.position, self.turn) if self.turn else 0

    @property
    def unfinished(self) -> str | None:
        """The tile whose use must go on, if there is one."""
        use = unfinished_use(self.position, self.turn) if self.turn else None
        return use.tile if use else None

    @property
    def shortfalls(self) -> list[Cause]:
        """The rules that would be broken by ending the current turn now."""
        return shortfalls(self.position, self.turn) if self.turn else []

    @property
    def final(self) -> bool:
        """Whether the last round is complete. In a bare position, whether someone has built all their houses."""
        if self._past_the_end:
            return True
        return self._in_last_turn and (bool(self._stands) or not self.shortfalls)

    @property
    def _in_last_turn(self) -> bool:
        return self.position.last_round and self.next_player in (0, None)

    @property
    def cut_short(self) -> list[Finding]:
        """What the game's last turn lacks, if the table let that stand. No later turn follows to report it."""
        if not (self._stands and self.turn and self._in_last_turn):
            return []
        return [self._located(self._let_stand(Finding(cause))) for cause in self.shortfalls]

    def play(self, record: TurnRecord) -> None:
        """Play a whole recorded turn."""
        if record.terrain == UNKNOWN_CARD:
            record = record._replace(terrain=self.best_cards(record)[0])
        self.begin(record)
        for action in record.actions:
            self.act(action, recorded=True)

    def best_cards(self, record: TurnRecord) -> list[str]:
        """The cards with which this would be a legal next turn. If there are none, those that get furthest."""
        ranks = {card: self._rank(record._replace(terrain=card)) for card in terrain_cards(self.position.board)}
        best = min(ranks.values())
        return [card for card, rank in ranks.items() if rank == best]

    def _rank(self, record: TurnRecord) -> tuple[int, int, int]:
        """How badly a turn fits. Fewer faults are better, then later ones, then those that do not blame the card."""
        trial = self.fork()
        trial.play(record)
        faults = [finding for finding in trial.findings[len(self.findings) :] if finding.severity != "note"]
        about_the_card = [fault for fault in faults if fault.cause.about_the_card]
        return len(faults), -trial._action_number, len(about_the_card)

    def begin(self, record: TurnRecord) -> None:
        """End the current turn and start the next. The record's actions are not played.

        Every turn starts here, so this is where a board that kbscore does not referee raises `Unanswerable`.
        """
        if self.turn is None:
            require_refereed(self.position.board)
        for cause in self.shortfalls:
            if not self.stopped:
                self._rule_broken(Finding(cause))
        if self.stopped:
            return
        expected = self.next_player
        self.turn_number += 1
        self._action_number = 0
        self._stands = record.stands
        self.turn = begin_turn(self.position, self.turn_number, record.player, record.terrain)
        self.events.append(TurnBegan(self.turn_number, record.player))
        if self._past_the_end or self._last_round_ended_before(record.player if expected is None else expected):
            self._past_the_end = True
            self._rule_broken(Finding(GameOver(self.position.finisher or 0)))
        elif expected is not None and record.player != expected:
            self._rule_broken(Finding(OutOfTurn(expected)))

    def _last_round_ended_before(self, player: int) -> bool:
        finisher = self.position.finisher
        if finisher is None or self._in_time:
            return False
        # In a bare position, a finisher who comes later in the order must have finished in the previous round.
        return player == 0 or (self.turn_number == 1 and finisher > player)

    def act(self, action: Action, *, recorded: bool = False) -> None:
        """Judge an action and carry it out. A turn's `stands` excuses only the actions that were `recorded` with it."""
        if self.stopped:
            return
        position, turn = self.position, self.turn
        assert turn is not None, "begin a turn first"
        self._action_number += 1
        if isinstance(action, Placement) and action.tile:
            action = with_exact_tile(position, turn, action)
            for assumption in assumptions_behind(position, turn, action, self.assumed):
                self.note(assumption, self._action_number)
        finding = judge(position, turn, action)
        if finding:
            self._rule_broken(self._with_loss(finding), self._action_number, excusable=recorded)
        if not self.stopped:
            events = perform(position, turn, action, legal=not finding)
            self.events += events
            for event in events:
                if isinstance(event, TileLost):
                    self._losses += ((self.turn_number, event),)

    def _with_loss(self, finding: Finding) -> Finding:
        """If the finding is about a tile that the player has lost, add when they lost it."""
        assert self.turn is not None
        if isinstance(finding.cause, TileNotHeld):
            for number, loss in reversed(self._losses):
                if (loss.player, loss.tile) == (self.turn.player, finding.cause.tile):
                    earlier_turn = None if number == self.turn_number else number
                    return finding._replace(cause=TileNotHeld(loss.tile, loss.home, earlier_turn))
        return finding

    def note(self, assumption: Assumption, action: int | None = None) -> None:
        """Add a note, but only once for the setting, and once for each tile of each player."""
        assert self.turn is not None
        subject = (self.turn.player, assumption.tile) if isinstance(assumption, TileAssumed) else assumption.rule
        if subject not in self._noted:
            self._noted |= {subject}
            self.findings.append(self._located(Finding(assumption), action))

    def _rule_broken(self, finding: Finding, action: int | None = None, *, excusable: bool = True) -> None:
        if self._stands and excusable:
            finding = self._let_stand(finding)
        elif not self._keep_going:
            self.stopped = True
        self.findings.append(self._located(finding, action))

    def _let_stand(self, finding: Finding) -> Finding:
        reason = self._stands if isinstance(self._stands, str) else ""
        return finding._replace(cause=LetStand(finding.cause, reason))

    def _located(self, finding: Finding, action: int | None = None) -> Finding:
        """The finding, placed in the current turn."""
        assert self.turn is not None
        place: Place
        if action:
            place = ("action", self.turn_number, action)
        elif isinstance(finding.cause, OutOfTurn):
            place = ("player", self.turn_number)
        else:
            place = ("turn", self.turn_number)
        return finding._replace(player=self.turn.player, place=place, turn=self.turn_number, action=action)
