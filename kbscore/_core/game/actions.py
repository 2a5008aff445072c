"""The actions that make up a turn."""

from dataclasses import dataclass
from enum import StrEnum, auto

from kbscore._core.board.hexes import Hexes


class Form(StrEnum):
    """What an action names besides its tile. A tile has at most one effect of each form."""

    BARE = auto()
    """Nothing, as in `outpost`."""
    HEX = auto()
    """One hex, as in `farm C4`."""
    CARD_AND_HEX = auto()
    """A card that was drawn and a hex, as in `fort desert C4`."""
    FROM_TO = auto()
    """Two hexes, as in `paddock F3 H3`."""
    OFF = auto()
    """A piece to take off the board, as in `wagon off C4`."""


@dataclass(frozen=True, slots=True)
class Placement:
    """A tile's action or, without a tile, one of the three builds."""

    target: Hexes
    tile: str | None = None
    source: Hexes = 0
    """The hex that a piece is moved from."""
    drawn: str | None = None
    """A card that was drawn for this action alone."""
    off: bool = False
    """The piece on `target` is taken off the board."""

    @property
    def form(self) -> Form:
        if self.source:
            return Form.FROM_TO
        if self.drawn:
            return Form.CARD_AND_HEX
        if self.off:
            return Form.OFF
        return Form.HEX if self.target else Form.BARE


@dataclass(frozen=True, slots=True)
class Redraw:
    """The turn's card has no free hex left, so a new card is drawn."""

    terrain: str


Action = Placement | Redraw


def card_shown_by(action: Action) -> str | None:
    return action.terrain if isinstance(action, Redraw) else action.drawn
