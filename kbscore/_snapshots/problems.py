"""Problems that belong to one snapshot of a series."""

from dataclasses import asdict, dataclass

from kbscore._files.errors import InputError, input_problem
from kbscore._language.problems import Problem
from kbscore._language.translate import Phrase


@dataclass(frozen=True, kw_only=True)
class SnapshotProblem(Problem):
    """A problem of `reconstruct`. `snapshot` counts from 1, and is None if the problem is about no single one."""

    snapshot: int | None = None
    time: float | None = None
    """For a problem about a turn in a video, the seconds from its start."""


def about_snapshot(problem: Problem, number: int | None) -> SnapshotProblem:
    """The problem with a snapshot's number, unless it already has one."""
    if isinstance(problem, SnapshotProblem):
        return problem
    return SnapshotProblem(**asdict(problem), snapshot=number)


def unusable_snapshot(number: int | None, *sentences: Phrase) -> InputError:
    return InputError([about_snapshot(input_problem(None, *sentences), number)])


def different_board(first_path: str | None) -> Phrase:
    """Either of the two may be the one that does not belong."""
    if first_path is None:
        return Phrase("This snapshot shows a different board from the first one.")
    return Phrase("This snapshot shows a different board from {path}. Leave one of them out.", path=first_path)
