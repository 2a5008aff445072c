"""Turning taps into an action: which tile and which way of using it, from where, to where."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.elements import BUILD, DRAWN, Way
from kbscore._core.game.record import Placement, Record
from kbscore._core.play.legal_hexes import way_of
from kbscore._core.play.referee import Move
from kbscore._core.play.replay import Replay
from kbscore._core.score.timeline import gains
from kbscore._core.sets import BUILDABLE, TILES
from kbscore._language.names import name_of
from kbscore._language.translate import N_, _
from kbscore._reports.documents import Json

from .request import Fields, Malformed

_WAYS = {"move": N_("{tile}: step"), "remove": N_("{tile}: take back")}
_PROMPTS = {"remove": N_("Tap the piece to take back."), "strike": N_("Tap a rival's piece.")}


class Aim(NamedTuple):
    tile: str | None = None
    way: Way = BUILD
    source: hexes.Hexes = 0
    drawn: str | None = None
    """Until one is chosen, it is that of the hex tapped."""

    @classmethod
    def read(cls, fields: Fields) -> "Aim":
        if (tile := fields.choice("tile", TILES)) is None:
            return cls()
        if not (ways := TILES[tile].ways):
            raise Malformed
        way = ways[fields.choice("way", range(len(ways))) or 0]
        drawn = fields.choice("drawn", BUILDABLE) if way.terrain == DRAWN else None
        return cls(tile, way, fields.hex("source") if way.verb == "move" else 0, drawn)

    @classmethod
    def of(cls, action: Placement) -> "Aim":
        return cls(action.tile, way_of(action), action.source if action.target else 0, action.drawn)

    @property
    def needs_source(self) -> bool:
        return self.way.verb == "move" and not self.source

    @property
    def fields(self) -> Json:
        way = TILES[self.tile].ways.index(self.way) if self.tile else 0
        return {
            "tile": self.tile,
            "way": way,
            "source": hexes.name(self.source) if self.source else None,
            "drawn": self.drawn,
        }

    def action(self, tapped: hexes.Hexes, board: Board) -> Placement:
        if self.way.verb == "remove":
            return Placement(0, self.tile, tapped)
        drawn = self.drawn
        if self.way.terrain == DRAWN and not drawn:
            drawn = board.terrain_at(tapped) if tapped & board.buildable else BUILDABLE[0]
        return Placement(tapped, self.tile, tapped if self.needs_source else self.source, drawn)

    def moves(self, listed: Iterable[Move]) -> list[Move]:
        mine = (move for move in listed if move.tile == self.tile and self.drawn in (None, move.drawn))
        return [move for move in mine if way_of(move.actions()[0]) is self.way]

    def lit(self, listed: Iterable[Move]) -> hexes.Hexes:
        """What may be tapped next."""
        if self.needs_source:
            return hexes.union(move.source for move in self.moves(listed))
        return hexes.union(move.targets for move in self.moves(listed) if move.source == self.source)

    def gains(self, game: Record, replay: Replay, listed: Iterable[Move]) -> dict[str, int]:
        """What each hex that ends the action would add to the player's total. Without cards there is no total."""
        if self.needs_source or game.cards is None:
            return {}
        moves = (move for move in self.moves(listed) if move.source == self.source)
        gold = ((hexes.names(move.targets), gains(game, replay, move.actions())) for move in moves)
        return {name: gain for names, each in gold for name, gain in zip(names, each, strict=False)}

    def prompt(self, lit: hexes.Hexes) -> str:
        if not lit:
            return _("This action has no legal hex.")
        if self.needs_source:
            return _("Tap the settlement to move.")
        if self.way.verb in _PROMPTS:
            return _(_PROMPTS[self.way.verb])
        return _("Tap where it goes.") if self.source else _("Tap a hex. The legal ones are lit.")

    def choices(self, tiles: Iterable[str], listed: Sequence[Move] | None = None) -> list[Json]:
        """A button for an ordinary build and for each way of using these tiles, with this aim's pressed."""
        return [
            {
                "label": label,
                "picture": aim.drawn or aim.tile,
                "aim": aim.fields,
                "pressed": aim == self._replace(source=0),
                "usable": listed is None or not aim.tile or bool(aim.moves(listed)),
            }
            for label, aim in ((_("build"), Aim()), *(choice for tile in tiles for choice in self._ways_of(tile)))
        ]

    def _ways_of(self, tile: str) -> Iterator[tuple[str, "Aim"]]:
        for number, way in enumerate(TILES[tile].ways):
            yield _(_WAYS[way.verb], tile=name_of(tile)) if number else name_of(tile), Aim(tile, way)
            if way.terrain == DRAWN and way is self.way:
                yield from ((f"{name_of(tile)}: {name_of(card)}", Aim(tile, way, 0, card)) for card in BUILDABLE)
