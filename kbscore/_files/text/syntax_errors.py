"""Explaining a YAML syntax error to someone who typed a game file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ruamel.yaml.error import YAMLError

from kbscore._files.errors import MOST_REPORTED, InputError, input_problem, unreadable
from kbscore._language.text import quoted
from kbscore._language.translate import N_, Phrase

_GRID_ROW = re.compile(r"\s*+(?:\.\.\||\d\d?\||(?:[A-Za-z.1-5] *+){18,22}$)")
_INDENTED_WITH_TAB = re.compile(r" *+\t\s*+[^\s#]")
_BARE_QUESTION_MARK = re.compile(r"\bterrain: ++\?")
_UNSPACED_BRACKET = re.compile(r"\b\w++:[\[{]")
_CONFLICT = re.compile(r"(?m)^(?:<{7}|={7}|>{7}|\|{7})(?: |$)")


class _Explanation(NamedTuple):
    parser_says: str
    message: str
    at_start: bool = False
    """The mistake is on the line where the construct began, and not where the parser stopped."""


_EXPLANATIONS = (
    _Explanation("',' or ']'", N_("A comma is missing here, or the `[` on line {start} is not closed.")),
    _Explanation("',' or '}'", N_("A comma is missing here, or the brace on line {start} is not closed.")),
    _Explanation(
        "could not find expected ':'",
        N_("This line needs a key, a colon and a space, as in `orange: B6 C6`."),
        at_start=True,
    ),
    _Explanation("escape", N_("A backslash inside double quotes starts an escape. Use single quotes instead.")),
    _Explanation("quoted scalar", N_("The quotation that starts on this line is not closed."), at_start=True),
    _Explanation(
        "mapping values are not allowed",
        N_(
            "This line has an unexpected colon. Put text that holds a colon in quotes. Otherwise check the "
            "indentation, and that the key on the line above has a colon and a space after it."
        ),
    ),
    _Explanation("cannot start any token", N_("A value here starts with a reserved sign. Put the value in quotes.")),
    _Explanation("node content", N_("A value is missing here. Look for a doubled comma or an unclosed bracket.")),
    _Explanation(
        "while parsing a block",
        N_("This line does not line up with those above, or has text after a closing quote or bracket."),
    ),
)


def merge_conflict(text: str) -> InputError | None:
    """The error for a file that has the markers of a merge conflict. It replaces the parser's own error."""
    marker = _CONFLICT.search(text)
    if not marker:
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
    parser_says = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    in_brackets = "flow" in parser_says or text.lstrip().startswith("{")
    if _INDENTED_WITH_TAB.match(lines[line - 1]) and not in_brackets:
        return _tab_errors(lines)
    if foreign := _foreign_line(lines[:line]):
        return foreign
    if _BARE_QUESTION_MARK.search(lines[line - 1]):
        return unreadable(line, unquoted_question_mark())
    if unspaced := _UNSPACED_BRACKET.search(lines[line - 1]):
        return unreadable(line, missing_space(unspaced[0]))
    for suspect in (start, line):
        if _GRID_ROW.match(lines[suspect - 1]):
            return _misplaced_grid(lines, suspect)
    for explanation in _EXPLANATIONS:
        if explanation.parser_says in parser_says:
            return unreadable(start if explanation.at_start else line, Phrase(explanation.message, start=start))
    return unreadable(line, Phrase("This is not valid YAML or JSON. Check the brackets, quotes and indentation here."))


def _line(error: YAMLError, mark: str) -> int:
    """The line of one of the error's marks, or 0 if it has none."""
    return int(getattr(getattr(error, mark, None), "line", -1)) + 1


def _tab_errors(lines: Sequence[str]) -> InputError:
    cause = Phrase("This line is indented with a tab. Use spaces instead.")
    numbers = [number for number, row in enumerate(lines, 1) if _INDENTED_WITH_TAB.match(row)]
    return InputError(input_problem(number, cause, rule="unreadable") for number in numbers[:MOST_REPORTED])


def _foreign_line(lines: Sequence[str]) -> InputError | None:
    """The error for a line that belongs to another format."""
    for number, row in enumerate(lines, 1):
        if row.startswith("```"):
            return unreadable(number, Phrase("This line is a code fence from a chat or a web page. Delete it."))
        if row.lstrip().startswith(("//", "/*")):
            return unreadable(number, Phrase("JSON has no comments. Delete this line, or move its text to `notes`."))
    return None


def _misplaced_grid(lines: Sequence[str], line: int) -> InputError:
    key_line = line
    while key_line > 1 and (_GRID_ROW.match(lines[key_line - 1]) or not lines[key_line - 1].strip()):
        key_line -= 1
    if not lines[key_line - 1].partition("#")[0].rstrip(" -+").endswith("|"):
        return unreadable(key_line, needs_a_bar())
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
