"""Making users' text safe to print, and measuring it in terminal columns."""

import re
from collections.abc import Sequence

WIDTH = 80

# Control characters, line separators, direction overrides, lone surrogates and the two that XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT_LETTER = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT = f"{_RIGHT_TO_LEFT_LETTER}++(?:[-'’. \u200c\u200d]{{1,2}}{_RIGHT_TO_LEFT_LETTER}++)*+"
"""A run of words in Hebrew, Arabic or a similar script. A comma, a digit or a Latin word ends the run."""
_CHUNK = 2000
"""Longer text is wrapped in chunks, because the libraries take quadratic time."""


def inert(text: str) -> str:
    """The text as it is safe to show to people.

    It is `escaped`, and its right-to-left words are isolated so that they cannot reorder the text beside them.
    """
    if text.isascii() and text.isprintable():
        return text
    return _isolated(escaped(_unisolated(text)))


def escaped(text: str) -> str:
    """The text on one line, with every character that could control a terminal written as an escape."""
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def _isolated(text: str) -> str:
    return re.sub(_RIGHT_TO_LEFT, "\u2068\\g<0>\u2069", text)


def _unisolated(text: str) -> str:
    return re.sub(f"\u2068({_RIGHT_TO_LEFT})\u2069", r"\1", text)


def abridged(text: str, most: int = 200) -> str:
    """The text, cut off with "..." if it is longer than `most` characters."""
    return text if len(text) <= most else f"{text[: most - 3]}..."


def quoted(text: str) -> str:
    """A piece of the user's input, short enough for a message."""
    return f'"{abridged(text, 40)}"'


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(0, wcswidth(text))


def wrap(text: str, columns: int) -> list[str]:
    """Break at spaces, and inside a word only if it is longer than a line."""
    if len(text) <= _CHUNK and width(text) <= columns:
        return [text]
    if len(text) > _CHUNK:
        return [line for start in range(0, len(text), _CHUNK) for line in wrap(text[start : start + _CHUNK], columns)]
    if text.isascii():
        import textwrap

        return textwrap.wrap(text, columns, break_on_hyphens=False)
    import wcwidth

    bare = _unisolated(text)  # An isolate cannot span lines, so each line is isolated again.
    lines = wcwidth.wrap(bare, columns, break_on_hyphens=False)
    return lines if bare == text else list(map(_isolated, lines))


def shortened(names: Sequence[str], columns: int) -> list[str]:
    """The names, each cut to this many columns in such a way that they all remain different."""
    names = [escaped(name) for name in names]
    cut = [_with_ellipsis(name, columns) for name in names]
    distinct = []
    for name, short in zip(names, cut, strict=True):
        alike = [other for other, its_cut in zip(names, cut, strict=True) if its_cut == short and other != name]
        distinct.append(_cut_in_the_middle(name, alike, columns) if alike else short)
    if len(set(distinct)) < len(distinct):
        return [f"{number} {_start(name, columns - 2)}" for number, name in enumerate(distinct, 1)]
    return distinct


def _start(text: str, columns: int) -> str:
    """As much of the text as fits."""
    text = text[: 4 * columns]
    while width(text) > columns:
        text = text[:-1]
    return text.rstrip()


def _with_ellipsis(name: str, columns: int) -> str:
    if len(name) <= 8 * columns and width(name) <= columns:  # A huge name is not worth measuring.
        return name
    return _start(name, columns - 1) + "…"


def _cut_in_the_middle(name: str, alike: Sequence[str], columns: int) -> str:
    """The start of the name, and then the part that tells it from the names that start in the same way."""
    tail_width = (columns - 1) // 2
    difference = max(_first_difference(name, other) for other in alike)
    word_start = name.rfind(" ", 0, difference) + 1
    tail = name[word_start:] if difference - word_start < tail_width else name[difference:]
    return f"{_start(name, columns - 1 - tail_width)}…{_start(tail, tail_width)}"


def _first_difference(name: str, other: str) -> int:
    """The index of the first character of the name that the other does not share, or 0 if there is none."""
    return next((index for index, character in enumerate(name) if other[index : index + 1] != character), 0)


def paragraph(text: str, lead: str = "") -> str:
    """The text made safe and wrapped for the terminal. It starts with `lead`, and later lines are indented to match."""
    hang = width(lead)
    return lead + ("\n" + " " * hang).join(wrap(inert(text), WIDTH - hang))


def clock(seconds: float) -> str:
    """A time in a video, as a player shows it: 2:05 or 1:02:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
