"""The outcome of `reconstruct`, and its problems in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbscore._core.game.causes import (
    ColoursAssumed,
    GameUnfinished,
    GoldUnknown,
    OpenDoubts,
    ResultMismatch,
    SkippedFile,
)
from kbscore._core.game.findings import Finding, by_severity
from kbscore._core.reconstruct.reconstruction import NewTurn, Reconstruction
from kbscore._core.validation.assessment import Assessment, assess
from kbscore._files.read.game import GameFile
from kbscore._language.colours import colour_in, colours_of
from kbscore._language.problems import describe

from .load import Source
from .problems import SnapshotProblem, about_snapshot


@dataclass(frozen=True)
class Verdict:
    found: Reconstruction
    """Its log has the gold and the doubts of the last table."""
    sources: Sequence[Source]
    """In the order in which they were taken."""
    from_start: bool
    notes: Sequence[Finding] = ()
    """Those about the folders."""

    def number_of(self, index: int) -> int:
        """The number by which users know a snapshot. The empty board of `from_start` is not counted."""
        return index if self.from_start else index + 1

    def place_of(self, index: int) -> str | None:
        """The words by which users know a snapshot."""
        return self.paths[self.number_of(index) - 1]

    def time_of(self, turn: NewTurn) -> float | None:
        """When the turn's last change was first seen, if it was filmed."""
        return None

    @property
    def paths(self) -> list[str | None]:
        return [source.path for source in self.sources]

    @property
    def is_complete(self) -> bool:
        """Whether the log ends on the last table."""
        return self.number_of(self.found.reached) > len(self.sources)

    @property
    def continued_file(self) -> GameFile | None:
        """The file of which the log is a continuation."""
        return None if self.from_start or self.found.after_gap is not None else self.sources[0].file

    def scored(self) -> Assessment | None:
        return assess(self.found.log) if self.is_complete and self.found.log.cards else None

    def worded(self, index: int | None, finding: Finding) -> SnapshotProblem:
        number = None if index is None else self.number_of(index)
        return about_snapshot(describe(finding, self.found.log.players, {}), number)

    def problems(self, scored: Assessment | None) -> list[SnapshotProblem]:
        """An illegal turn comes first: who is to blame, and the first rule that the nearest turn breaks."""
        rulings = [
            self.worded(turn.snapshot, finding)
            for turn in self.found.illegal
            for finding in (turn.verdict, *turn.faults[:1], *turn.notes)
        ]
        return by_severity([*rulings, *self.remarks(scored)])

    def remarks(self, scored: Assessment | None) -> list[SnapshotProblem]:
        """The problems that are not part of a ruling, including those that go with the gold."""
        remarks = [self.worded(index, finding) for index, finding in self.found.remarks]
        remarks += [self.worded(self.found.reached - 1, finding) for finding in self._about_the_gold(scored)]
        remarks += [self.worded(None, note) for note in (*self._colours_assumed(), *self.notes)]
        for number, source in enumerate(self.sources, 1):
            remarks += [about_snapshot(note, number) for note in (source.file.notes if source.file else ())]
        return by_severity(remarks)

    def _about_the_gold(self, scored: Assessment | None) -> Iterator[Finding]:
        """A game that is not over needs a warning only if a picture was skipped, which may have shown its end."""
        lost_a_picture = any(isinstance(note.cause, SkippedFile) and note.cause.reason for note in self.notes)
        for finding in scored.findings if scored else ():
            is_cut_short = lost_a_picture and isinstance(finding.cause, GameUnfinished)
            if is_cut_short or isinstance(finding.cause, ResultMismatch | OpenDoubts | GoldUnknown):
                yield finding

    def _colours_assumed(self) -> Iterator[Finding]:
        log = self.found.log
        if self.sources[0].from_photo and sum(colour_in(name) is None for name in log.players) > 1:
            yield Finding(ColoursAssumed(colours_of(log)))
