"""What a picture shows, and in which colours."""

from collections.abc import Sequence
from typing import NamedTuple

from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._language.colours import colours_of


class Colour(NamedTuple):
    fill: str
    ink: str
    """The colour of text on that fill."""
    terminal: int
    """The nearest of a terminal's 256 colours."""


_DARK, _LIGHT = "#1d1b17", "#ffffff"
PLAYER_COLOURS = {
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


class Scene(NamedTuple):
    position: Position
    game: Record
    lit: Hexes = 0
    """The highlighted hexes: those that earned gold, or those where an action may go."""
    disputed: Hexes = 0

    @property
    def players(self) -> Sequence[str]:
        return self.game.players

    @property
    def paints(self) -> list[Colour]:
        return [PLAYER_COLOURS[colour] for colour in colours_of(self.game)]
