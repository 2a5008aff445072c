"""Standard output and standard error, and the exit statuses."""

import io
import json
import os
import sys
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from typer import TyperException

from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import write_failure
from kbscore._reports.problems import problem_line


class Exit(IntEnum):
    FINE = 0
    RULE_BROKEN = 1
    UNUSABLE = 2
    BUG = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


EXITS = {"valid": Exit.FINE, "illegal": Exit.RULE_BROKEN, "unusable": Exit.UNUSABLE}


def prepare_streams() -> None:
    """A character that the terminal's encoding lacks is written as an escape, and is no reason to fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def write_utf8() -> None:
    """For formats that are files rather than text for a terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def out(text: str = "") -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        discard(sys.stdout)
        raise cannot_write("stdout", error) from None


def err(text: str, end: str = "\n") -> None:
    """If nobody can be told, the exit status still says how things went."""
    try:
        if sys.stderr:
            print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def out_json(document: object) -> None:
    out(as_json(document))


def as_json(document: object) -> str:
    """ASCII, which reads the same in every encoding and cannot steer a terminal."""
    return json.dumps(document, indent=2)


def report(path: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        err(problem_line(path, problem))


def discard(stream: TextIO) -> None:
    """Keep Python from trying a dead stream again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def on_terminal() -> bool:
    return bool(os.environ.get("FORCE_COLOR")) or bool(sys.stdout and sys.stdout.isatty())


def in_colour() -> bool:
    return on_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def write(path: str, data: bytes, *, overwrite: bool = True, expected: bytes | None = None) -> None:
    from kbscore._files.write.atomic import write_atomically

    try:
        write_atomically(Path(path), data, overwrite=overwrite, expected=expected)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: object, error: OSError) -> TyperException:
    return TyperException(write_failure(path, error))
