"""Turning taps into an action: which tile and which way of using it, from where, to where."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.play.referee import LegalMove
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of
from kbscore._core.score.timeline import gains
from kbscore._core.sets import ALL_TERRAIN_CARDS, TILES
from kbscore._language.names import name_of
from kbscore._language.translate import N_, _
from kbscore._reports.documents import Json

from .request import BadRequest, Fields

_WAYS = {Form.FROM_TO: N_("{tile}: step"), Form.OFF: N_("{tile}: take back")}


class SelectedAction(NamedTuple):
    tile: str | None = None
    effect: Effect = BUILD
    source: hexes.Hexes = 0
    drawn: str | None = None
    """Until one is chosen, it is that of the hex tapped."""

    @classmethod
    def read(cls, fields: Fields) -> "SelectedAction":
        if (tile := fields.choice("tile", TILES)) is None:
            return cls()
        if not (ways := list(TILES[tile].effects.values())):
            raise BadRequest
        effect = ways[fields.choice("effect", range(len(ways))) or 0]
        drawn = fields.choice("drawn", ALL_TERRAIN_CARDS) if effect.form is Form.CARD_AND_HEX else None
        return cls(tile, effect, fields.hex("source") if effect.form is Form.FROM_TO else 0, drawn)

    @classmethod
    def of(cls, action: Placement) -> "SelectedAction":
        return cls(action.tile, effect_of(action), action.source, action.drawn)

    @property
    def needs_source(self) -> bool:
        return self.effect.form is Form.FROM_TO and not self.source

    @property
    def fields(self) -> Json:
        effect = list(TILES[self.tile].effects).index(self.effect.form) if self.tile else 0
        return {
            "tile": self.tile,
            "effect": effect,
            "source": hexes.name(self.source) if self.source else None,
            "drawn": self.drawn,
        }

    def action(self, tapped: hexes.Hexes, board: Board) -> Placement:
        if self.effect.form is Form.OFF:
            return Placement(tapped, self.tile, off=True)
        drawn = self.drawn
        if self.effect.form is Form.CARD_AND_HEX and not drawn:
            drawn = board.terrain_at(tapped) if tapped & board.buildable else ALL_TERRAIN_CARDS[0]
        return Placement(tapped, self.tile, tapped if self.needs_source else self.source, drawn)

    def moves(self, listed: Iterable[LegalMove]) -> list[LegalMove]:
        mine = (move for move in listed if move.tile == self.tile and self.drawn in (None, move.drawn))
        return [move for move in mine if effect_of(move.actions()[0]) is self.effect]

    def lit(self, listed: Iterable[LegalMove]) -> hexes.Hexes:
        """What may be tapped next."""
        if self.needs_source:
            return hexes.union(move.source for move in self.moves(listed))
        return hexes.union(move.targets for move in self.moves(listed) if move.source == self.source)

    def gains(self, game: Record, replay: Replay, listed: Iterable[LegalMove]) -> dict[str, int]:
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
        if self.effect.form is Form.OFF:
            return _("Tap the piece to take back.")
        if self.effect.removes_rival:
            return _("Tap a rival's piece.")
        return _("Tap where it goes.") if self.source else _("Tap a hex. The legal ones are lit.")

    def choices(self, tiles: Iterable[str], listed: Sequence[LegalMove] | None = None) -> list[Json]:
        """A button for an ordinary build and for each way of using these tiles, with this aim's pressed."""
        return [
            {
                "label": label,
                "picture": selected.drawn or selected.tile,
                "selected": selected.fields,
                "pressed": selected == self._replace(source=0),
                "usable": listed is None or not selected.tile or bool(selected.moves(listed)),
            }
            for label, selected in (
                (_("build"), SelectedAction()),
                *(choice for tile in tiles for choice in self._ways_of(tile)),
            )
        ]

    def _ways_of(self, tile: str) -> Iterator[tuple[str, "SelectedAction"]]:
        for number, effect in enumerate(TILES[tile].effects.values()):
            yield _(_WAYS[effect.form], tile=name_of(tile)) if number else name_of(tile), SelectedAction(tile, effect)
            if effect.form is Form.CARD_AND_HEX and effect is self.effect:
                yield from (
                    (f"{name_of(tile)}: {name_of(card)}", SelectedAction(tile, effect, 0, card))
                    for card in ALL_TERRAIN_CARDS
                )
