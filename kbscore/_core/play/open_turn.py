"""A turn in progress, with the cards that still fit it. This is the only place that tries every card."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from kbscore._core.game.actions import Action
from kbscore._core.game.record import UNKNOWN_CARD
from kbscore._core.game.state import Position, Turn, begin_turn
from kbscore._core.setup.contents import terrain_cards

from .search import Node


class OpenTurn(NamedTuple):
    nodes: tuple[Node, ...]
    """The turn so far, once for each card that it may have begun with."""

    @classmethod
    def begin(cls, position: Position, number: int, player: int, card: str | None = None) -> "OpenTurn":
        """The start of a player's turn, with any card if none is given. The position is left as it is."""
        position = position.copy()
        return cls.of(position, begin_turn(position, number, player, card or UNKNOWN_CARD))

    @classmethod
    def of(cls, position: Position, turn: Turn) -> "OpenTurn":
        nodes = []
        for card in terrain_cards(position.board) if turn.terrain == UNKNOWN_CARD else (turn.terrain,):
            with_card = turn.copy()
            with_card.terrain = card
            nodes.append(Node(position, with_card, card))
        return cls(tuple(nodes))

    def after(self, actions: Iterable[Action]) -> "OpenTurn":
        actions = tuple(actions)
        return OpenTurn(tuple(reduce(Node.after, actions, node) for node in self.nodes))

    def fitting(self, *, past_faults: bool = False) -> "OpenTurn":
        """Only the cards with which the turn is legal or, if there are none, those with which it comes closest.

        Fewer faults are closer, then a later first fault, and then faults that do not blame the card. Only the first
        fault counts, unless the turn is played on `past_faults`.
        """

        def misfit(node: Node) -> tuple[int, int, int]:
            faults = node.faults if past_faults else node.faults[:1]
            first = (faults[0].action or 0) if faults else 0
            return len(faults), -first, sum(fault.cause.about_the_card for fault in faults)

        least = min(map(misfit, self.nodes))
        return OpenTurn(tuple(node for node in self.nodes if misfit(node) == least))

    @property
    def is_alike_with_every_card(self) -> bool:
        """Whether there are several cards, and the verdict on the turn is the same with each of them."""
        first_faults = (node.faults[:1] for node in self.nodes)
        verdicts = {tuple((fault.rule, fault.action, fault.legal) for fault in faults) for faults in first_faults}
        return len({node.turn.terrain for node in self.nodes}) > 1 and len(verdicts) == 1
