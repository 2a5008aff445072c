"""A move of several steps, of which only the start and the end are known."""

from collections.abc import Iterator
from itertools import pairwise

from kbscore._core.board.hexes import Hexes, around, each, first, neighbours
from kbscore._core.game.actions import Placement
from kbscore._core.play.tiles import effect_of

Route = tuple[Placement, ...]


def routes(action: Placement) -> list[Route]:
    """The series of steps that the action may stand for, the shortest first.

    If the target is out of reach, there is one route, which has too many steps. The referee then names that rule.
    """
    if not action.source or action.source == action.target or effect_of(action).parts == 1:
        return [(action,)]
    paths = sorted(_paths((action.source,), action.target, effect_of(action).parts), key=len)
    return [_steps(action, path) for path in paths or [_straight_path(action.source, action.target)]]


def _paths(path: tuple[Hexes, ...], target: Hexes, steps_left: int) -> Iterator[tuple[Hexes, ...]]:
    if path[-1] == target:
        yield path
    elif steps_left:
        for single in each(neighbours(path[-1])):
            if single not in path:
                yield from _paths((*path, single), target, steps_left - 1)


def _straight_path(source: Hexes, target: Hexes) -> tuple[Hexes, ...]:
    within = [target]
    while not within[-1] & source:
        within.append(within[-1] | around(within[-1]))
    path = [source]
    for area in reversed(within[:-1]):
        path.append(first(neighbours(path[-1]) & area))
    return tuple(path)


def _steps(action: Placement, path: tuple[Hexes, ...]) -> Route:
    return tuple(Placement(target, action.tile, source) for source, target in pairwise(path))
