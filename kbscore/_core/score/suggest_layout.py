"""Finding the slip in a board that does not fit what was played on it: sections turned, or two swapped."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.causes import Finding, GameOver, LayoutFix, OutOfTurn, Stranded
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.setup.assemble import habitable, relaid


def with_layout_fix(game: Record, findings: list[Finding]) -> list[Finding]:
    """The problems of a replay. The first error says so if the whole record is legal on a board one slip away."""
    first = next((finding for finding in findings if finding.severity == "error"), None)
    if (
        first is None
        or isinstance(first.cause, OutOfTurn | GameOver)
        or not (first.turn or type(first.cause) is Stranded)
    ):
        return findings
    fix = None
    if game.turns:
        fix = likeliest_fix(game.board, lambda board: not Replay(game._replace(board=board)).stopped)
    if not (fix or first.turn):
        fix = layout_fix_for(game.board, union(game.settlements), {})
    return [finding._replace(fix=fix) if finding is first else finding for finding in findings]


def layout_fix_for(board: Board, houses: Hexes, letters: Mapping[Hexes, str]) -> LayoutFix | None:
    """For houses, and the letters of some hexes, that do not fit the board."""

    def fits(other: Board) -> bool:
        return not houses & ~habitable(other) and all(other.letter_at(at) == sign for at, sign in letters.items())

    fix = None if fits(board) else likeliest_fix(board, fits)
    # Houses alone say little, and a few fit many boards.
    return None if fix and fix.rotated is not None and any(fits(other) for _, other in _swaps(board)) else fix


def likeliest_fix(board: Board, fits: Callable[[Board], bool]) -> LayoutFix | None:
    """The sections that every fitting board turns, if those are enough; failing that, the only swap that fits."""
    turnings = [turned for turned, other in _turnings(board) if fits(other)]
    if turnings:
        least = turnings[0]
        if any(not set(least) <= set(turned) for turned in turnings):
            return None
        rotated = tuple(section for section in board.sections if (section in board.rotated) != (section in least))
        unknown = tuple(s for s in board.sections if s not in least and any(s in turned for turned in turnings))
        return LayoutFix(least, rotated, unknown)
    swaps = [pair for pair, other in _swaps(board) if fits(other)]
    return LayoutFix(swaps[0], None) if len(swaps) == 1 else None


def _turnings(board: Board) -> Iterator[tuple[tuple[str, ...], Board]]:
    """The fewest first."""
    for count in range(1, len(board.sections) + 1):
        for turned in combinations(board.sections, count):
            yield turned, relaid(board, board.sections, board.rotated ^ set(turned))


def _swaps(board: Board) -> Iterator[tuple[tuple[str, ...], Board]]:
    for one, other in combinations(board.sections, 2):
        swap = {one: other, other: one}
        yield (one, other), relaid(board, [swap.get(name, name) for name in board.sections], board.rotated)
