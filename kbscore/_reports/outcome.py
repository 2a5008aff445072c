"""What became of one file in a batch."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from kbscore._core.game.causes import Place
from kbscore._core.score.review import Review
from kbscore._language.sentences.file_findings import Finding

Status = Literal["valid", "illegal", "unusable"]


class Outcome(NamedTuple):
    path: str
    status: Status
    findings: list[Finding]
    review: Review | None = None
    """Kept only for the commands that print gold."""
    lines: Mapping[Place, int | None] | None = None
    """Likewise."""

    @property
    def scored(self) -> Review | None:
        return self.review if self.review and self.review.scores else None

    @property
    def objections(self) -> list[Finding]:
        """The errors or, failing those, the warnings."""
        errors = [finding for finding in self.findings if finding.severity == "error"]
        return errors or [finding for finding in self.findings if finding.severity == "warning"]

    def fails(self, *, strict: bool) -> bool:
        return self.status != "valid" or (strict and bool(self.objections))
