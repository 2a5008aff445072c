"""Problems, and the exceptions that carry them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kbscore._files.errors import Fault, Unusable
from kbscore._language.sentences.file_findings import Finding
from kbscore._language.translate import Phrase


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A broken rule, a warning or a note. A field is None where it does not apply."""

    rule: str
    severity: str
    message: str
    line: int | None
    player: str | None
    turn: int | None
    action: int | None
    legal_hexes: tuple[str, ...] | None


class Error(Exception):
    """The base of kbscore's exceptions. `problems` holds at least one error."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(f"{f'line {p.line}: ' if p.line else ''}{p.message} [{p.rule}]" for p in self.problems)


class InputError(Error):
    """A file, an action or a name cannot be read."""


class RuleError(Error):
    """An action, a turn or a loaded file breaks a rule."""


def problems_of(findings: Iterable[Finding]) -> tuple[Problem, ...]:
    return tuple(Problem(**finding._asdict()) for finding in findings)


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except Unusable as unusable:
        raise InputError(problems_of(unusable.findings())) from None


def refusal(*sentences: Phrase) -> InputError:
    return InputError(problems_of(Unusable([Fault(None, sentences)]).findings()))
