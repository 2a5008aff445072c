"""Workflow annotations for GitHub Actions."""

import re

from .._language.findings import Finding
from .._language.text import inert
from .problems import statement

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def annotation(path: str, finding: Finding) -> str:
    properties = {"file": path, "line": finding.line, "title": finding.rule}
    listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items() if value)
    return f"::{_COMMANDS[finding.severity]} {listed}::{_data(statement(finding))}"


def plain(line: str) -> str:
    """A line of ordinary output that the runner cannot take for a command, in its new form or its old."""
    return re.sub(r"^\s*(?=::)", r"./\g<0>", line).replace("##[", "##\\[")


def _data(text: str) -> str:
    return inert(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
