"""Finding the mistake in a board that does not fit what was played on it: sections turned, or two sections swapped."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, union
from kbscore._core.game.causes import GameOver, OutOfTurn, Stranded
from kbscore._core.game.findings import Finding, LayoutFix
from kbscore._core.game.record import Record
from kbscore._core.play.replay import Replay
from kbscore._core.setup.assemble import rearranged
from kbscore._core.setup.contents import habitable


def with_layout_fix(game: Record, findings: list[Finding]) -> list[Finding]:
    """The findings of a replay. If a small change to the board makes the record legal, the first error carries it."""
    first = next((finding for finding in findings if finding.severity == "error"), None)
    if first is None or not _board_could_explain(first):
        return findings
    fix = None
    if game.turns:
        fix = _likeliest_fix(game.board, lambda board: not Replay(game._replace(board=board)).stopped)
    if fix is None and first.turn is None:
        fix = layout_fix_for(game.board, union(game.settlements), {})
    return [finding._replace(fix=fix) if finding is first else finding for finding in findings]


def _board_could_explain(error: Finding) -> bool:
    if error.turn is None:
        return isinstance(error.cause, Stranded)
    return not isinstance(error.cause, OutOfTurn | GameOver)


def layout_fix_for(board: Board, houses: Hexes, letters: Mapping[Hexes, str]) -> LayoutFix | None:
    """A fix for a board on which these houses cannot stand, or whose hexes do not have these letters."""

    def fits(other: Board) -> bool:
        if houses & ~habitable(other):
            return False
        return all(other.letter_at(single) == letter for single, letter in letters.items())

    if fits(board):
        return None
    fix = _likeliest_fix(board, fits)
    turns_sections = fix is not None and fix.rotated is not None
    if turns_sections and any(fits(other) for _pair, other in _swaps(board)):
        return None  # A few houses fit many boards, so a swap is just as likely.
    return fix


def _likeliest_fix(board: Board, fits: Callable[[Board], bool]) -> LayoutFix | None:
    """The sections that every fitting board turns, if turning those is enough. Otherwise the only swap that fits."""
    turnings = [turned for turned, other in _turnings(board) if fits(other)]
    if not turnings:
        swaps = [pair for pair, other in _swaps(board) if fits(other)]
        return LayoutFix(swaps[0], None) if len(swaps) == 1 else None
    fewest = turnings[0]
    if not all(set(fewest) <= set(turned) for turned in turnings):
        return None
    rotated = board.rotated ^ set(fewest)
    either_way = set().union(*turnings) - set(fewest)
    return LayoutFix(
        sections=fewest,
        rotated=tuple(section for section in board.sections if section in rotated),
        unknown=tuple(section for section in board.sections if section in either_way),
    )


def _turnings(board: Board) -> Iterator[tuple[tuple[str, ...], Board]]:
    """Each choice of sections to turn, the smallest first, with the board that results."""
    for count in range(1, len(board.sections) + 1):
        for turned in combinations(board.sections, count):
            yield turned, rearranged(board, board.sections, board.rotated ^ set(turned))


def _swaps(board: Board) -> Iterator[tuple[tuple[str, ...], Board]]:
    for one, other in combinations(board.sections, 2):
        swap = {one: other, other: one}
        yield (one, other), rearranged(board, [swap.get(name, name) for name in board.sections], board.rotated)
