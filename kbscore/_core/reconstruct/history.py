"""One way in which the game may have gone, up to some point in a series of snapshots."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from kbscore._core.game.actions import Action
from kbscore._core.game.record import Record, TurnRecord
from kbscore._core.game.state import Position, comes_after_the_end
from kbscore._core.play.open_turn import OpenTurn
from kbscore._core.play.search import Node


@dataclass(frozen=True, eq=False)
class FoundTurn:
    opening: OpenTurn
    """The turn before its first action."""
    end: Node
    stands: bool

    @property
    def record(self) -> TurnRecord:
        return self.end.record._replace(stands=self.stands)


@dataclass(frozen=True, eq=False)
class History:
    start: Record
    """The game before `turns`. The first of those may be this game's last turn again, with more actions."""
    position: Position
    opening: OpenTurn
    """The turn that is going on or comes next, before its first action."""
    in_a_turn: bool = False
    actions: tuple[Action, ...] = ()
    """Those of the turn that is going on."""
    following_card: str | None = None
    """The card of the turn after that one."""
    turns: tuple[FoundTurn, ...] = ()
    """The turns that are over."""
    snapshot: int = 0
    """The index of the last snapshot that it has reached."""
    earlier: "History | None" = None
    """The same history at the snapshot before that one."""
    before_gap: "History | None" = None
    """The history that ends where no turns could be found that lead to `start`."""
    joined_late: bool = False
    """Its first turn began before `start`, so only the rest of that turn is known."""

    @classmethod
    def at(cls, start: Record, position: Position, player: int, card: str | None = None) -> "History":
        """The history of no turns yet. `position` is where the record ends, and `player` is next."""
        return cls(start, position, OpenTurn.begin(position, len(start.turns) + 1, player, card))

    @property
    def player(self) -> int:
        """Whose turn is going on or comes next."""
        return self.opening.nodes[0].turn.player

    @property
    def number(self) -> int:
        return self.opening.nodes[0].turn.number

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """That turn so far, with each card that fits."""
        if not self.actions:
            return self.opening.nodes
        return self.opening.after(self.actions).fitting(past_faults=True).nodes

    @property
    def is_over(self) -> bool:
        return not self.in_a_turn and comes_after_the_end(self.position, self.number, self.player)

    @property
    def all_turns(self) -> tuple[FoundTurn, ...]:
        """The turns that are over, and the one that is going on."""
        return self.after(self.nodes[0]).turns if self.actions else self.turns

    def seats(self, count: int) -> list[int]:
        """The players of this many turns, from the one that is going on or comes next."""
        return [(self.player + step) % len(self.start.players) for step in range(count)]

    def state(self) -> Hashable:
        """Two histories with the same state can go on in the same ways."""
        cards = tuple(node.turn.terrain for node in self.nodes)
        return self.player, self.in_a_turn, self.is_over, self.following_card, cards, self.nodes[0].state()

    def is_about_as_good_as(self, other: "History") -> bool:
        """Whether it can go on in every way that the other can, leaving aside which tiles the players hold."""
        turn, other_turn = self.nodes[0].turn, other.nodes[0].turn
        cards, other_cards = ({node.turn.terrain for node in history.nodes} for history in (self, other))
        return (
            (turn.player, turn.builds) == (other_turn.player, other_turn.builds)
            and self.position.settlements == other.position.settlements
            and cards >= other_cards
            and Counter(turn.used) <= Counter(other_turn.used)
        )

    def after(self, end: Node, *, stands: bool = False) -> "History":
        """The history once the turn has ended so."""
        turn = FoundTurn(self.opening, end, stands or bool(end.faults))
        following = OpenTurn.begin(end.position, self.number + 1, self.seats(2)[1], self.following_card)
        over = replace(self, position=end.position, in_a_turn=False, actions=(), turns=(*self.turns, turn))
        return replace(over, opening=following, following_card=None)

    def during(self, node: Node) -> "History":
        """The history while the turn has come so far, and may go on."""
        return replace(self, position=node.position, in_a_turn=True, actions=node.actions)

    def passed_to(self, player: int) -> "History":
        """The history with the next turn given to this player, whether or not it is theirs."""
        if player == self.player:
            return self
        return replace(self, opening=OpenTurn.begin(self.position, self.number, player), in_a_turn=False, actions=())

    def arrived_from(self, earlier: "History") -> "History":
        """The history at the snapshot after that of `earlier`."""
        return replace(self, snapshot=earlier.snapshot + 1, earlier=earlier)

    def at_each_snapshot(self) -> list["History"]:
        """This history as it was at each snapshot, ending with itself."""

        def backwards(history: History | None) -> Iterator[History]:
            while history:
                yield history
                history = history.earlier

        return list(backwards(self))[::-1]
