"""Errors in input. Each gives its line and its cause, and says how to fix it."""

from collections.abc import Iterable

from kbscore._language.problems import Problem
from kbscore._language.text import abridged, quoted
from kbscore._language.translate import Counted, Phrase
from kbscore._language.vocabulary import nearest

MOST_REPORTED = 200
NOTES = ("encoding-guessed",)
"""The notes about a file's text. They do not make it unusable."""


class Error(Exception):
    """The base of kbscore's exceptions. `problems` holds at least one error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(_as_line, self.problems))


def _as_line(problem: Problem) -> str:
    place = f"line {problem.line}: " if problem.line else ""
    return f"{place}{problem.message} [{problem.rule}]"


class InputError(Error):
    """A file, an action or a name cannot be read."""


def input_problem(line: int | None, *sentences: Phrase | str, rule: str = "schema") -> Problem:
    severity = "note" if rule in NOTES else "error"
    return Problem(rule=rule, severity=severity, message=" ".join(map(str, sentences)), line=line)


def input_error(line: int | None, *sentences: Phrase | str, rule: str = "schema") -> InputError:
    return InputError([input_problem(line, *sentences, rule=rule)])


def unreadable(line: int | None, *sentences: Phrase) -> InputError:
    return input_error(line, *sentences, rule="unreadable")


def over_limit(line: int | None, cause: Phrase) -> InputError:
    advice = Phrase("A real game is under 10 kB and 70 turns: is this the right file?")
    return input_error(line, cause, advice, rule="limit")


class ErrorList(list[Problem]):
    """Collects a file's errors, so that one run reports them all."""

    def add(self, line: int | None, *sentences: Phrase | str, rule: str = "schema") -> None:
        if len(self) == MOST_REPORTED:
            enough = Counted("Stopped after {n} error.", "Stopped after {n} errors.", MOST_REPORTED)
            self.append(input_problem(None, enough))
            self.raise_any()
        self.append(input_problem(line, *sentences, rule=rule))

    def add_all(self, problems: Iterable[Problem], line: int) -> None:
        """Add errors that were found in a piece of text, now that its line is known."""
        for problem in problems:
            self.add(line, problem.message, rule=problem.rule)

    def raise_any(self) -> None:
        """Raise `InputError` if there are errors. They are sorted by line, and repeats are left out."""
        if self:
            distinct = dict.fromkeys(self)
            raise InputError(sorted(distinct, key=lambda problem: (problem.line is None, problem.line)))


def suggestion(word: str, accepted: Iterable[str], shown: Iterable[str]) -> Phrase:
    """Offer the `accepted` word that was probably meant, or else list the `shown` ones."""
    if meant := nearest(word, accepted):
        return did_you_mean(meant)
    return one_of(shown)


def one_of(choices: Iterable[str]) -> Phrase:
    return Phrase("Write one of: {choices}.", choices=", ".join(abridged(choice, 40) for choice in choices))


def did_you_mean(word: str) -> Phrase:
    return Phrase("Did you mean {word}?", word=word if len(word) <= 40 else quoted(word))
