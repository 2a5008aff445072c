"""Saying what a YAML syntax error means for someone who typed a game."""

import re
from collections.abc import Sequence

from ruamel.yaml.error import YAMLError

from kbscore._files.errors import MOST_REPORTED, InputError, input_problem, unreadable
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase

_GRID_ROW = re.compile(r"\s*+(?:\.\.\||\d\d?\||(?:[A-Za-z.1-5] *+){18,22}$)")
_TABBED = re.compile(r" *+\t\s*+[^\s#]")
_BARE_QUESTION_MARK = re.compile(r"\bterrain: ++\?")
_UNSPACED_BRACKET = re.compile(r"\b\w++:[\[{]")
_CONFLICT = re.compile(r"(?m)^(?:<{7}|={7}|>{7}|\|{7})(?: |$)")

_CAUSES = (
    # What the parser says, whether the fault lies where the construct began, and what it means.
    ("',' or ']'", False, N_("A comma is missing here, or the `[` on line {start} is not closed.")),
    ("',' or '}'", False, N_("A comma is missing here, or the brace on line {start} is not closed.")),
    ("could not find expected ':'", True, N_("This line needs a key, a colon and a space, as in `orange: B6 C6`.")),
    ("escape", False, N_("A backslash inside double quotes starts an escape. Use single quotes instead.")),
    ("quoted scalar", True, N_("The quotation that starts on this line is not closed.")),
    (
        "mapping values are not allowed",
        False,
        N_(
            "This line has an unexpected colon. Put text that holds a colon in quotes. Otherwise check the "
            "indentation, and that the key on the line above has a colon and a space after it."
        ),
    ),
    ("cannot start any token", False, N_("A value here starts with a reserved sign. Put the value in quotes.")),
    ("node content", False, N_("A value is missing here. Look for a doubled comma or an unclosed bracket.")),
    (
        "while parsing a block",
        False,
        N_("This line does not line up with those above, or has text after a closing quote or bracket."),
    ),
)


def merge_conflict(text: str) -> InputError | None:
    """What is wrong with a file that cannot be read, if it has the marks of a merge."""
    if not (marker := _CONFLICT.search(text)):
        return None
    return unreadable(
        text.count("\n", 0, marker.start()) + 1,
        Phrase("This line marks an unresolved merge conflict."),
        Phrase("Keep the right version, and delete the lines of <<<<<<<, ======= and >>>>>>>."),
    )


def explain(error: YAMLError, text: str) -> InputError:
    lines = text.rstrip().split("\n")
    line = min(_line(error, "problem_mark") or 1, len(lines))
    start = min(_line(error, "context_mark") or line, len(lines))
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    if _TABBED.match(lines[line - 1]) and "flow" not in said and not text.lstrip().startswith("{"):
        tabs = (Phrase("This line is indented with a tab. Use spaces instead."),)
        tabbed = [number for number, row in enumerate(lines, 1) if _TABBED.match(row)]
        return InputError(input_problem(number, *tabs, rule="unreadable") for number in tabbed[:MOST_REPORTED])
    for number, row in enumerate(lines[:line], 1):
        if row.startswith("```"):
            return unreadable(number, Phrase("This line is a code fence from a chat or a web page. Delete it."))
        if row.lstrip().startswith(("//", "/*")):
            return unreadable(number, Phrase("JSON has no comments. Delete this line, or move its text to `notes`."))
    if _BARE_QUESTION_MARK.search(lines[line - 1]):
        return unreadable(line, unquoted_question_mark())
    if unspaced := _UNSPACED_BRACKET.search(lines[line - 1]):
        return unreadable(line, missing_space(unspaced[0]))
    for suspect in (start, line):
        if _GRID_ROW.match(lines[suspect - 1]):
            return _misplaced_grid(lines, suspect)
    for sign, at_start, cause in _CAUSES:
        if sign in said:
            return unreadable(start if at_start else line, Phrase(cause, start=start))
    return unreadable(line, Phrase("This is not valid YAML or JSON. Check the brackets, quotes and indentation here."))


def _line(error: YAMLError, mark: str) -> int:
    return int(getattr(getattr(error, mark, None), "line", -1)) + 1


def _misplaced_grid(lines: Sequence[str], line: int) -> InputError:
    above = line
    while above > 1 and (_GRID_ROW.match(lines[above - 1]) or not lines[above - 1].strip()):
        above -= 1
    if not lines[above - 1].partition("#")[0].rstrip(" -+").endswith("|"):
        return unreadable(above, needs_a_bar())
    return unreadable(
        line,
        Phrase("This row of the grid is indented less than the first, or not at all."),
        Phrase("Indent every row more than its key, and none less than the first row."),
    )


def needs_a_bar() -> Phrase:
    return Phrase("A grid needs `|` after its key, as in `settlements: |`. With `>` or nothing, its rows run together.")


def unquoted_question_mark() -> Phrase:
    return Phrase(
        'A `?` alone is YAML syntax. For an unknown card, put it in quotes, as in `terrain: "?"`, '
        "or start the line with the player, as in `orange ? B5 A5 B7`."
    )


def missing_space(entry: str) -> Phrase:
    return Phrase("{entry} needs a space after the colon.", entry=quoted(entry))
