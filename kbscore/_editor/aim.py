"""Turning taps into an action: which tile, from where, to where."""

from collections.abc import Iterable
from typing import NamedTuple

from .._core import hexes
from .._core.actions import TILES, kind_of
from .._core.referee import Move
from .._language.translate import _
from .._reports.documents import Json
from .request import Fields


class Aim(NamedTuple):
    tile: str | None = None
    source: hexes.Hexes = 0

    @classmethod
    def read(cls, fields: Fields) -> "Aim":
        tile = fields.choice("tile", TILES)
        return cls(tile, fields.hex("source") if kind_of(tile).moves else 0)

    @property
    def needs_source(self) -> bool:
        return kind_of(self.tile).moves and not self.source

    @property
    def fields(self) -> Json:
        return {"tile": self.tile, "source": hexes.name(self.source) if self.source else None}

    def lit(self, moves: Iterable[Move]) -> hexes.Hexes:
        """What may be tapped next."""
        mine = [move for move in moves if move.tile == self.tile]
        if self.needs_source:
            return hexes.union(move.source for move in mine)
        return hexes.union(move.targets for move in mine if move.source == self.source)

    def prompt(self, lit: hexes.Hexes) -> str:
        if not lit:
            return _("This action has no legal hex.")
        if self.needs_source:
            return _("Tap the settlement to move.")
        return _("Tap where it goes.") if self.source else _("Tap a hex. The legal ones are lit.")
