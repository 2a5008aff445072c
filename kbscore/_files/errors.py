"""What makes input unusable: each fault is a line, a cause and a mend."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.game.causes import Severity
from kbscore._language.sentences.file_findings import Finding
from kbscore._language.text import abridged, quoted
from kbscore._language.translate import Counted, Phrase
from kbscore._language.vocabulary import nearest

MOST_REPORTED = 200
NOTES = ("encoding-guessed",)
"""What is worth saying about a file's text, and does not make it unusable."""


class Fault(NamedTuple):
    line: int | None
    sentences: tuple[Phrase, ...]
    rule: str = "schema"

    def finding(self) -> Finding:
        severity: Severity = "note" if self.rule in NOTES else "error"
        return Finding(self.rule, severity, " ".join(map(str, self.sentences)), self.line)


class Unusable(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        super().__init__()
        self.faults = sorted(faults, key=lambda fault: (fault.line is None, fault.line))

    def findings(self) -> list[Finding]:
        worded = (fault.finding() for fault in self.faults)
        return sorted(dict.fromkeys(worded), key=lambda finding: finding.severity == "note")


def unreadable(line: int | None, *sentences: Phrase) -> Unusable:
    return Unusable([Fault(line, sentences, "unreadable")])


def over_limit(line: int | None, cause: Phrase) -> Unusable:
    advice = Phrase("A real game is under 10 kB and 70 turns: is this the right file?")
    return Unusable([Fault(line, (cause, advice), "limit")])


class Faults(list[Fault]):
    """Collects a file's faults, so that one run reports them all."""

    def add(self, line: int | None, *sentences: Phrase, rule: str = "schema") -> None:
        if len(self) == MOST_REPORTED:
            enough = Counted("Stopped after {n} error.", "Stopped after {n} errors.", MOST_REPORTED)
            raise Unusable([*self, Fault(None, (enough,))])
        self.append(Fault(line, sentences, rule))

    def raise_any(self) -> None:
        if self:
            raise Unusable(self)


def suggestion(word: str, accepted: Iterable[str], shown: Iterable[str]) -> Phrase:
    """The accepted word that was probably meant, or else the choices."""
    if meant := nearest(word, accepted):
        return did_you_mean(meant)
    return one_of(shown)


def one_of(choices: Iterable[str]) -> Phrase:
    return Phrase("Write one of: {choices}.", choices=", ".join(abridged(choice, 40) for choice in choices))


def did_you_mean(word: str) -> Phrase:
    return Phrase("Did you mean {word}?", word=word if len(word) <= 40 else quoted(word))
