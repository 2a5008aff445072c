"""Keeping users' text inert, and measuring it in terminal columns."""

import re
from collections.abc import Sequence

WIDTH = 80

# Control characters, line separators, direction overrides, lone surrogates and the two that XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SCRIPTS = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT = f"{_SCRIPTS}++(?:[-'’. \u200c\u200d]{{1,2}}{_SCRIPTS}++)*+"
"""Hebrew, Arabic and their kin. Names in a sentence are parted by a comma, a figure or a word of the sentence."""
_PIECE = 2000
"""Longer text is wrapped piece by piece, since the libraries take quadratic time."""


def inert(text: str) -> str:
    """For people: `escaped`, and with right-to-left words isolated, so that they cannot draw in what is beside them."""
    return text if text.isascii() and text.isprintable() else _isolated(escaped(_unisolated(text)))


def escaped(text: str) -> str:
    """The text on one line, with anything that could steer a terminal written out as an escape."""
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def _isolated(text: str) -> str:
    return re.sub(_RIGHT_TO_LEFT, "\u2068\\g<0>\u2069", text)


def _unisolated(text: str) -> str:
    return re.sub(f"\u2068({_RIGHT_TO_LEFT})\u2069", r"\1", text)


def abridged(text: str, most: int = 200) -> str:
    """A name or a title of a length that can be shown, and repeated."""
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
    if len(text) <= _PIECE and width(text) <= columns:
        return [text]
    if len(text) > _PIECE:
        return [line for start in range(0, len(text), _PIECE) for line in wrap(text[start : start + _PIECE], columns)]
    if text.isascii():
        import textwrap

        return textwrap.wrap(text, columns, break_on_hyphens=False)
    import wcwidth

    bare = _unisolated(text)  # An isolate ends with its line.
    lines = wcwidth.wrap(bare, columns, break_on_hyphens=False)
    return lines if bare == text else list(map(_isolated, lines))


def shortened(names: Sequence[str], columns: int) -> list[str]:
    """The names in that many columns each, and still all different: a cut one keeps what tells it apart."""

    def start(text: str, room: int) -> str:
        text = text[: 4 * room]
        while width(text) > room:
            text = text[:-1]
        return text.rstrip()

    names = [escaped(name) for name in names]
    cut = [
        name if len(name) <= 8 * columns and width(name) <= columns else start(name, columns - 1) + "…"
        for name in names
    ]
    apart = list(cut)
    for number, name in enumerate(names):
        if twins := [other for other, short in zip(names, cut, strict=True) if short == cut[number] and other != name]:
            fork = max(next((n for n, sign in enumerate(name) if twin[n : n + 1] != sign), 0) for twin in twins)
            tail = (columns - 1) // 2
            word = name.rfind(" ", 0, fork) + 1
            ending = start(name[word if fork - word < tail else fork :], tail)
            apart[number] = f"{start(name, columns - 1 - tail)}…{ending}"
    if len(set(apart)) < len(apart):
        return [f"{number} {start(name, columns - 2)}" for number, name in enumerate(apart, 1)]
    return apart


def paragraph(text: str, lead: str = "") -> str:
    """Inert text that fits the terminal, hanging from `lead`."""
    hang = width(lead)
    return lead + ("\n" + " " * hang).join(wrap(inert(text), WIDTH - hang))
