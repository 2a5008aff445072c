"""JUnit XML, with a test case for each file. An unusable file is an error, and any other failing file is a failure."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kbscore._language.text import escaped, inert

from .outcome import Outcome
from .problems import problem_line, statement

_ELEMENTS = {"valid": "failure", "illegal": "failure", "unusable": "error"}


def report(outcomes: Sequence[Outcome], *, strict: bool) -> str:
    verdicts = [_ELEMENTS[outcome.status] if outcome.fails(strict=strict) else None for outcome in outcomes]
    counts = {
        "name": "kbscore",
        "tests": str(len(outcomes)),
        "failures": str(verdicts.count("failure")),
        "errors": str(verdicts.count("error")),
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, skipped="0")
    for outcome, verdict in zip(outcomes, verdicts, strict=True):
        path = escaped(outcome.path)
        case = SubElement(suite, "testcase", classname="kbscore", name=path, file=path)
        if verdict:
            first = outcome.failures[0]
            holder = SubElement(case, verdict, type=first.rule, message=inert(statement(first)))
        elif outcome.problems:
            holder = SubElement(case, "system-out")
        else:
            continue
        holder.text = "\n".join(problem_line(outcome.path, problem) for problem in outcome.problems)
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
