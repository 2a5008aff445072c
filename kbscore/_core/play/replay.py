"""Playing a record's turns through the referee. This is the only route from a log to a position."""

from collections.abc import Sequence

from kbscore._core.game.actions import Action, Placement
from kbscore._core.game.causes import Cause, GameOver, LetStand, OutOfTurn, TileAssumed, TileNotHeld
from kbscore._core.game.events import Event, GoldEarned, TileLost
from kbscore._core.game.findings import Finding, Place
from kbscore._core.game.record import UNKNOWN_CARD, Record, TurnRecord
from kbscore._core.game.state import Turn, begin_turn, builds_owed, comes_after_the_end
from kbscore._core.setup.contents import require_refereed
from kbscore._core.setup.start_position import start_position

from .assumptions import Assumption, assumptions_behind
from .open_turn import OpenTurn
from .perform import perform
from .referee import judge, shortfalls
from .search import Node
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
        self.events: tuple[Event, ...] = ()
        """Those of the current turn."""
        self.from_empty_board = not (from_position or game.has_position)
        self.stopped = bool(self.findings) and not keep_going
        self.turn: Turn | None = None
        self.turn_number = 0
        self.withheld: frozenset[str] = frozenset()
        """The cards and tiles that would have paid in the reconstructed turns, where only `earned` counts."""
        self._reconstructed = game.reconstructed or 0
        self._written_gold = self.position.ledger
        if self._reconstructed:
            self.position.ledger = ()
        self._actions: tuple[Action, ...] = ()
        """Those of the current turn."""
        self._with_each_card: OpenTurn | None = None
        """The start of the current turn, if its card is unknown."""
        self._keep_going = keep_going
        self._in_time = in_time
        self._past_the_end = False
        self._stands: str | bool = False
        self._noted: frozenset[object] = frozenset()
        self._losses: tuple[tuple[int, TileLost], ...] = ()
        """Each tile that was lost, with the number of the turn."""
        for record in game.turns:
            self.play(record)

    def fork(self) -> "Replay":
        """A replay that goes on from here and leaves this one as it is."""
        other = object.__new__(Replay)  # This is several times quicker than `copy`.
        other.__dict__ = self.__dict__.copy()
        other.position = self.position.copy()
        other.turn = self.turn and self.turn.copy()
        other.findings = self.findings.copy()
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
        self.begin(record)
        for action in record.actions:
            self.act(action, recorded=True)

    @property
    def open_turn(self) -> OpenTurn:
        """The current turn as it stands, with each card that fits its actions so far."""
        assert self.turn is not None
        if self._with_each_card is None:
            return OpenTurn.of(self.position.copy(), self.turn)
        nodes = self._fitting(()).nodes
        return OpenTurn(tuple(Node(node.position, node.turn, node.card) for node in nodes))

    def expect(self, actions: Sequence[Action]) -> None:
        """If the turn's card is unknown, take it to be one that fits these actions, which are about to be played."""
        if self._with_each_card and self.turn:
            fitting = [node.card for node in self._fitting(actions).nodes]
            so_far = [node for node in self._with_each_card.after(self._actions).nodes if node.card in fitting]
            terrains = [node.turn.terrain for node in so_far]
            if self.turn.terrain not in terrains:
                self.turn.terrain = terrains[0]

    def _fitting(self, coming: Sequence[Action]) -> OpenTurn:
        assert self._with_each_card is not None
        played = self._with_each_card.after((*self._actions, *coming))
        return played.fitting(past_faults=self._keep_going or bool(self._stands))

    def begin(self, record: TurnRecord) -> None:
        """End the current turn and start the next. The record's actions are not played.

        Every turn starts here, so this is where a board that kbscore does not referee raises `Unanswerable`.
        """
        if self.turn is None:
            require_refereed(self.position.board)
        else:
            for cause in shortfalls(self.position, self.turn):
                if not self.stopped:
                    self._rule_broken(Finding(cause))
        if self.stopped:
            return
        expected = self.next_player
        self.turn_number += 1
        self._actions, self.events = (), ()
        self._stands = record.stands
        self.turn = begin_turn(self.position, self.turn_number, record.player, record.terrain)
        self._with_each_card = None
        if record.terrain == UNKNOWN_CARD:
            self._with_each_card = OpenTurn.of(self.position.copy(), self.turn)
            self.expect(record.actions)
        if self.turn_number == self._reconstructed:
            self.position.ledger = self._written_gold
        too_late = comes_after_the_end(self.position, self.turn_number, record.player if expected is None else expected)
        if self._past_the_end or (too_late and not self._in_time):
            self._past_the_end = True
            self._rule_broken(Finding(GameOver(self.position.finisher or 0)))
        elif expected is not None and record.player != expected:
            self._rule_broken(Finding(OutOfTurn(expected)))

    def act(self, action: Action, *, recorded: bool = False) -> None:
        """Judge an action and carry it out. A turn's `stands` excuses only the actions that were `recorded` with it."""
        if self.stopped:
            return
        position, turn = self.position, self.turn
        assert turn is not None, "begin a turn first"
        if self._with_each_card and not recorded:
            self.expect([action])
        self._actions += (action,)
        if isinstance(action, Placement) and action.tile:
            action = with_exact_tile(position, turn, action)
            for assumption in assumptions_behind(position, turn, action, self.assumed):
                self.note(assumption, len(self._actions))
        finding = judge(position, turn, action)
        if finding:
            self._rule_broken(self._with_loss(finding), len(self._actions), excusable=recorded)
        if not self.stopped:
            events = perform(position, turn, action, legal=not finding)
            if self.turn_number <= self._reconstructed:
                events = self._without_gold(events)
            self.events += tuple(events)
            if len(events) > 1:  # The first is the action itself.
                self._losses += tuple((self.turn_number, event) for event in events if isinstance(event, TileLost))

    def _without_gold(self, events: list[Event]) -> list[Event]:
        """Take back what an action has paid. It may not be the action that was played at the table."""
        paid = [event for event in events if isinstance(event, GoldEarned)]
        if paid:
            self.position.ledger = self.position.ledger[: -len(paid)]
            self.withheld |= {event.label for event in paid}
        return [event for event in events if not isinstance(event, GoldEarned)]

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
