"""The questions that every kind of effect answers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import Cause
from kbscore._core.game.events import Change
from kbscore._core.game.findings import Finding
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn


class Bounds(NamedTuple):
    """The most that one action can do. The search for turns drops what these rule out, so they must never be too low.

    To state bounds is also to promise that the action changes neither the turn's card nor the builds that are due.
    """

    reach: Hexes = 0
    """Every hex that it could fill, wherever the other pieces stand."""
    fills: int = 0
    """How many hexes it fills."""
    lifts: int = 0
    """How many of the player's pieces leave their hexes."""
    needs_obstacles: bool = False
    """A piece in the way can make a target legal, other than by filling all the hexes that would come first."""


@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Effect(ABC):
    """One thing that a tile lets its holder do.

    An effect knows which hexes it may use and what it does to them. The referee decides whether the tile may be used
    at all, and deals with the tiles and gold that follow from the change.
    """

    parts: int = 1
    """How many actions one use of the tile allows."""
    must_finish: bool = False
    """A use that has begun must go on for as long as it has a legal target."""

    any_time: ClassVar[bool] = False
    """It may come between the three builds, or between the parts of another tile's use."""
    removes_rival: ClassVar[bool] = False
    """A piece of another player leaves its hex."""

    def __init_subclass__(cls) -> None:
        """An effect that does something else than its base class does not inherit the bounds of that class."""
        if "apply" in vars(cls) and "bounds" not in vars(cls):
            cls.bounds = Effect.bounds  # type: ignore[method-assign]

    @property
    @abstractmethod
    def form(self) -> Form:
        """What an action with this effect names."""

    @property
    def uses_card(self) -> bool:
        """Whether its legal targets depend on the turn's card."""
        return False

    @property
    def uses_waiver(self) -> bool:
        """Whether it uses up a waiver of the adjacency rule, if the player has one."""
        return False

    @property
    def adds_its_target(self) -> bool:
        """Whether the target, and no other hex, becomes a settlement of the player."""
        return False

    def bounds(self, board: Board, card: str | None) -> Bounds | None:
        """The bounds with this card, or with any card. Without bounds, the search tries every use of the effect."""
        return None

    def shortage(self, position: Position, turn: Turn) -> Cause | None:
        """The rule that is broken if the player has no piece left for this effect."""
        return None

    def sources(self, position: Position, turn: Turn) -> Hexes:
        """The hexes that an action of the form `FROM_TO` may start from."""
        return 0

    @abstractmethod
    def legal_targets(self, position: Position, turn: Turn, source: Hexes = 0, drawn: str | None = None) -> Hexes:
        """The hexes that an action may name as its target. Both judging and listing rely on this."""

    @abstractmethod
    def why_illegal(self, position: Position, turn: Turn, action: Placement) -> Finding:
        """The rule that an action breaks, given that its source or its target is not a legal one."""

    @abstractmethod
    def is_possible(self, position: Position, turn: Turn, action: Placement) -> bool:
        """Whether a table could physically play this action, even if it breaks a rule."""

    @abstractmethod
    def apply(self, position: Position, turn: Turn, action: Placement) -> Change | None:
        """Carry the action out, and return what happened to the pieces."""

    @abstractmethod
    def take_back(self, game: Record, player: int, action: Placement) -> Record:
        """The record with its pieces as they stood before the action. Raises `Unanswerable` if that is unknown."""
