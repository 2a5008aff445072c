"""A short cut for the `turns` of a log, which are nearly all of it, when they are written in the plainest way.

Anything else is left to the YAML parser, and a test holds the two to the same result.
"""

import re
from typing import NamedTuple

from .nodes import Map, Seq

_LONGEST = 30_000
"""In characters. A text no longer than this, without aliases, is within every limit on what is parsed."""
_TEXT = r"(?!(?:null|Null|NULL)\b)\w++(?:[ -]\w++)*+"
_START = re.compile(r"(?m)^turns: *\n")
_BRACES = re.compile(r"(?m)^(?:--- ++| *+)[{!&]")
_LINE = re.compile(
    rf"( *+)(- )?(?:(player|terrain|actions): )?(?:({_TEXT})|\[({_TEXT}(?:, {_TEXT})*+)\])(?: ++#.*+)?\n| *+(?:#.*+)?\n"
)


class Taken(NamedTuple):
    rest: str
    """The text, with empty lines in place of the turns."""
    line: int
    """Of the key."""
    turns: Seq


def take_turns(text: str) -> Taken | None:
    if len(text) > _LONGEST or not (start := _START.search(text)) or _is_unusual(text, start.start()):
        return None
    turns, turn, margin = Seq(), None, None
    turns.lines = []
    at = start.end()
    line = first = text.count("\n", 0, at)
    while (found := _LINE.match(text, at)) and (found[1] != "" or found[2]):
        indent, dash, key, value, listed = found.groups()
        at, line = found.end(), line + 1
        if indent is None:
            continue
        if listed:
            value = Seq(listed.split(", "))
            value.lines = [line] * len(value)
        margin = indent if margin is None else margin
        if dash and indent == margin:
            turn = Map() if key else None
            turns.append(value if turn is None else turn)
            turns.lines.append(line)
            if turn is not None:
                turn[key], turn.lines = value, {key: line}
        elif not dash and key and turn is not None and key not in turn and len(indent) == len(margin) + 2:
            turn[key], turn.lines[key] = value, line
        else:
            return None
    if not turns or not re.match(r"\w+:|\Z", text[at : at + 40]):
        return None
    return Taken(text[: start.end()] + "\n" * (line - first) + text[at:], first, turns)


def _is_unusual(text: str, start: int) -> bool:
    """It has an alias or a line break of another kind, or the document may be in braces."""
    return any(sign in text for sign in "*\x85\u2028\u2029") or bool(_BRACES.search(text, 0, start))
