"""Limits on searches. They count states and not seconds, so that every machine gives the same verdict."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeVar

UNLIMITED = 1000

Found = TypeVar("Found")
Search = Callable[["Budget"], Iterator[Found]]


class LimitReached(Exception):
    """The search has visited as many states as it may."""


class Look(Enum):
    """How a search treats the snapshots before the one that it wants to reach."""

    NEAR_ROUNDS = auto()
    """It tries one history of each kind, with each snapshot after a round or in the turn that follows one."""
    ROUGH = auto()
    """The same, with the snapshots at any moment."""
    LIKELY = auto()
    """It tries the histories that are known to help."""
    THOROUGH = auto()
    """It tries every history that is not known to be useless. Only such a search can show that there is none."""


class Limits(NamedTuple):
    states: int
    look: Look = Look.THOROUGH
    detours: int = UNLIMITED
    """The most that one player may make between two snapshots."""

    @classmethod
    def likely(cls, states: int, detours: int = 3) -> "Limits":
        return cls(states, Look.LIKELY, detours)


class Budget:
    def __init__(self, limits: Limits, *, part_of: "Budget | None" = None) -> None:
        self.limits = limits
        self._spent: list[int] = part_of._spent if part_of else [0]
        """One count, which a budget shares with all its parts."""
        self._end = self._spent[0] + limits.states
        self.is_incomplete = False
        """Something was left untried, so finding nothing proves nothing."""

    @property
    def left(self) -> int:
        return self._end - self._spent[0]

    @property
    def is_thorough(self) -> bool:
        return self.limits.look is Look.THOROUGH

    @property
    def is_rough(self) -> bool:
        return self.limits.look in (Look.NEAR_ROUNDS, Look.ROUGH)

    def spend(self, states: int = 1) -> None:
        self._spent[0] += states
        if self._spent[0] > self._end:
            raise LimitReached

    def part(self, share: float = 1, most: int | None = None) -> "Budget":
        """A share of what is left. Whatever the part spends is gone from this budget too."""
        states = int(self.left * share)
        return Budget(self.limits._replace(states=states if most is None else min(states, most)), part_of=self)

    def run(self, search: Search[Found]) -> Iterator[Found]:
        """What the search finds before the limit stops it."""
        try:
            yield from search(self)
        except LimitReached:
            self.is_incomplete = True

    def first(self, search: Search[Found]) -> Found | None:
        return next(self.run(search), None)

    def finds(self, search: Search[Found]) -> bool | None:
        """Whether there is anything to find. It is None if the search could not tell."""
        if self.first(search) is not None:
            return True
        return None if self.is_incomplete else False

    def attempt(self, search: Search[Found], share: float = 0.75, most: int | None = None) -> Iterator[Found]:
        """Run one of several searches on a share of what is left, so that a hard one cannot starve the others."""
        self.spend()
        part = self.part(share, most)
        for found in part.run(search):
            left = part.left
            yield found
            part._end = self._spent[0] + min(left, self.left)  # What was spent on its find is not charged to it.
        self.is_incomplete |= part.is_incomplete
