"""JUnit XML: one test case a file. An illegal file is a failure, and an unusable one an error."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .._language.text import inert
from .outcome import Outcome
from .problems import problem_line, statement

_ELEMENTS = {"illegal": "failure", "unusable": "error"}


def report(outcomes: Sequence[Outcome]) -> str:
    statuses = [outcome.status for outcome in outcomes]
    counts = {
        "name": "kbscore",
        "tests": str(len(outcomes)),
        "failures": str(statuses.count("illegal")),
        "errors": str(statuses.count("unusable")),
    }
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, skipped="0")
    for outcome in outcomes:
        path = inert(outcome.path)
        case = SubElement(suite, "testcase", classname="kbscore", name=path, file=path)
        if outcome.status in _ELEMENTS:
            first = outcome.findings[0]
            holder = SubElement(case, _ELEMENTS[outcome.status], type=first.rule, message=inert(statement(first)))
        elif outcome.findings:
            holder = SubElement(case, "system-out")
        else:
            continue
        holder.text = "\n".join(problem_line(outcome.path, finding) for finding in outcome.findings)
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
