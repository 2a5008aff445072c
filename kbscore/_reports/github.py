"""Workflow annotations for GitHub Actions."""

import os
import re
from pathlib import PurePath

from kbscore._language.problems import Problem
from kbscore._language.text import escaped, inert

from .problems import statement

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def annotation(path: str, problem: Problem, workspace: str) -> str:
    properties = {"file": _repository_path(path, workspace), "line": problem.line, "title": problem.rule}
    listed = ",".join(f"{key}={_escape_property(str(value))}" for key, value in properties.items() if value)
    return f"::{_COMMANDS[problem.severity]} {listed}::{inert(_escape_message(statement(problem)))}"


def _repository_path(path: str, workspace: str) -> str | None:
    """GitHub finds a file by its path from the top of the repository, with forward slashes."""
    if path == "-":
        return None
    for resolve in (os.path.realpath, os.path.abspath):
        whole, top = PurePath(resolve(path)), resolve(workspace)
        if whole.is_relative_to(top):
            return whole.relative_to(top).as_posix()
    return PurePath(path).as_posix()


def plain(line: str) -> str:
    """Change a line of ordinary output so that the runner cannot read it as a `::` or `##[` command."""
    return re.sub(r"^\s*(?=::)", r"./\g<0>", line).replace("##[", "##\\[")


def _escape_message(text: str) -> str:
    return escaped(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _escape_property(text: str) -> str:
    return _escape_message(text).replace(":", "%3A").replace(",", "%2C")
