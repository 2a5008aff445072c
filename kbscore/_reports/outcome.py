"""The result of examining one file in a batch."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from kbscore._core.game.findings import Place
from kbscore._core.validation.assessment import Assessment
from kbscore._language.problems import Problem

Status = Literal["valid", "illegal", "unusable"]


class Outcome(NamedTuple):
    path: str
    status: Status
    problems: list[Problem]
    assessment: Assessment | None = None
    """Kept only for the commands that print gold."""
    lines: Mapping[Place, int | None] | None = None
    """Kept with `assessment`."""
    crashed: bool = False
    """Whether the file is unusable because of a bug in kbscore."""

    @property
    def scored(self) -> Assessment | None:
        return self.assessment if self.assessment and self.assessment.scores else None

    @property
    def failures(self) -> list[Problem]:
        """The errors or, if there are none, the warnings."""
        errors = [problem for problem in self.problems if problem.severity == "error"]
        return errors or [problem for problem in self.problems if problem.severity == "warning"]

    def with_problems(self, problems: Iterable[Problem]) -> "Outcome":
        return self._replace(problems=[*self.problems, *problems])

    def fails(self, *, strict: bool) -> bool:
        return self.status != "valid" or (strict and bool(self.failures))
