"""What a picture shows, and in which colours."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .._core.hexes import Hexes
from .._core.state import Position
from .._language.vocabulary import COLOURS, Vocabulary


class Scene(NamedTuple):
    position: Position
    players: Sequence[str]
    lit: Hexes = 0
    """Hexes that earned gold, or where an action may go."""
    disputed: Hexes = 0


class Colour(NamedTuple):
    fill: str
    ink: str
    terminal: int
    """The nearest of a terminal's 256."""


_DARK, _LIGHT = "#1d1b17", "#ffffff"
_PIECES = {
    "orange": Colour("#ff8a14", _DARK, 208),
    "blue": Colour("#1f56d6", _LIGHT, 20),
    "black": Colour("#22232a", _LIGHT, 16),
    "white": Colour("#ffffff", _DARK, 231),
    "red": Colour("#d42525", _LIGHT, 160),
    "green": Colour("#0b7a35", _LIGHT, 22),
    "yellow": Colour("#ffe014", _DARK, 226),
    "purple": Colour("#7529bd", _LIGHT, 91),
    "pink": Colour("#ff6cae", _DARK, 205),
    "brown": Colour("#6d4120", _LIGHT, 94),
    "grey": Colour("#666a73", _LIGHT, 241),
}
_OTHER_COLOURS = Vocabulary(
    {
        "green": "verde",
        "yellow": "amarillo",
        "purple": "violet, morado, violeta, púrpura",
        "pink": "rosa",
        "brown": "marrón",
        "grey": "gray, gris",
    }
)


def colours_of(players: Sequence[str]) -> list[Colour]:
    """A player named after a colour, as `red` or `Name (red)`, gets it. The others get those left, in order."""
    named = [_colour_in(name) for name in players]
    spare = (colour for colour in _PIECES if colour not in named)
    return [_PIECES[colour if colour and colour not in named[:n] else next(spare)] for n, colour in enumerate(named)]


def _colour_in(name: str) -> str | None:
    word = bracketed[1] if (bracketed := re.search(r"\((\w+)\)$", name)) else name
    return COLOURS.find(word) or _OTHER_COLOURS.find(word)
