"""Standard output and standard error, and the exit statuses."""

import io
import json
import os
import sys
import traceback
from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from typer import TyperException

from kbscore import __version__
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import write_failure
from kbscore._language.text import inert, paragraph
from kbscore._language.translate import _
from kbscore._reports.problems import problem_line


class Exit(IntEnum):
    FINE = 0
    RULE_BROKEN = 1
    UNUSABLE = 2
    BUG = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def prepare_streams() -> None:
    """Write a character that the terminal's encoding lacks as an escape, instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def write_utf8() -> None:
    """Switch standard output to UTF-8, for a file format that must not depend on the terminal's encoding."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def out(text: str = "") -> None:
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard(sys.stdout)
        raise cannot_write("stdout", error) from None


def err(text: str, end: str = "\n") -> None:
    """Print to standard error. A failure to do so is ignored, so that it does not change the exit status."""
    try:
        if sys.stderr:
            print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def out_json(document: object) -> None:
    out(as_json(document))


def as_json(document: object) -> str:
    """The result is ASCII, so it is the same in every encoding and has no control characters."""
    return json.dumps(document, indent=2)


def report(path: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        err(problem_line(path, problem))


def _discard(stream: TextIO) -> None:
    """Point a broken stream at the null device. Otherwise Python would fail again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def on_terminal() -> bool:
    return bool(os.environ.get("FORCE_COLOR")) or bool(sys.stdout and sys.stdout.isatty())


def sentence(text: str) -> str:
    """Wrap the text for a terminal. In a pipe it stays on one line, where it is easier to search for."""
    return paragraph(text) if on_terminal() else inert(text)


def in_colour() -> bool:
    return on_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def write(path: str, data: bytes, *, overwrite: bool = True, expected: bytes | None = None) -> None:
    from kbscore._files.write.atomic import write_atomically

    try:
        write_atomically(Path(path), data, overwrite=overwrite, expected=expected)
    except OSError as error:
        raise cannot_write(path, error) from None


def bug_report(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return _(
        "This is a bug in kbscore {version}. Please report it: {details}",
        version=__version__,
        details=f"{error!r} ({frame.filename}:{frame.lineno})",
    )


def cannot_write(path: object, error: OSError) -> TyperException:
    return TyperException(write_failure(path, error))


def require_the_page() -> None:
    from kbscore._editor.page_files import is_built

    if not is_built():
        raise TyperException(_("kbscore was installed without its page. Install it again, where npm can be reached."))
