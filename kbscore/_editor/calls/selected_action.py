"""The action that the user has selected, which says what the next tap on the board means."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.effects.effect import Effect
from kbscore._core.effects.place import BUILD
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.play.referee import LegalMove
from kbscore._core.play.replay import Replay
from kbscore._core.play.tiles import effect_of
from kbscore._core.review.timeline import gains
from kbscore._core.sets import TILES
from kbscore._core.setup.contents import terrain_cards
from kbscore._editor.request import hex_named, one_of
from kbscore._language.names import name_of
from kbscore._language.translate import N_, _

_FURTHER_EFFECTS = {
    Form.BARE: N_("{tile}: use"),
    Form.HEX: N_("{tile}: on a hex"),
    Form.CARD_AND_HEX: N_("{tile}: with a card"),
    Form.FROM_TO: N_("{tile}: step"),
    Form.OFF: N_("{tile}: take back"),
}
"""The button for a tile's first effect has only the tile's name. These are the labels of any others."""


class Selection(TypedDict):
    """A `SelectedAction` as the page holds it."""

    tile: str | None
    effect: int
    source: str | None
    drawn: str | None


class ActionChoice(TypedDict):
    label: str
    picture: str | None
    selected: Selection
    pressed: bool
    usable: bool


class SelectedAction(NamedTuple):
    """An action that still lacks its target. The default is one of the turn's three builds."""

    tile: str | None = None
    effect: Effect = BUILD
    source: hexes.Hexes = 0
    drawn: str | None = None
    """The card that was drawn for this action. Until one is chosen, the terrain of the tapped hex is assumed."""

    @classmethod
    def read(cls, selection: Selection, board: Board) -> "SelectedAction":
        tile = selection["tile"]
        if tile is None:
            return cls()
        effects = list(TILES[one_of(tile, TILES)].effects.values())
        effect = effects[one_of(selection["effect"], range(len(effects)))]
        source = hex_named(selection["source"]) if selection["source"] and effect.form is Form.FROM_TO else 0
        drawn = one_of(selection["drawn"], (None, *terrain_cards(board))) if effect.form is Form.CARD_AND_HEX else None
        return cls(tile, effect, source, drawn)

    @classmethod
    def of(cls, action: Placement) -> "SelectedAction":
        return cls(action.tile, effect_of(action), action.source, action.drawn)

    @property
    def selection(self) -> Selection:
        return {
            "tile": self.tile,
            "effect": list(TILES[self.tile].effects).index(self.effect.form) if self.tile else 0,
            "source": hexes.name(self.source) if self.source else None,
            "drawn": self.drawn,
        }

    @property
    def is_move(self) -> bool:
        return self.effect.form is Form.FROM_TO

    @property
    def needs_source(self) -> bool:
        return self.is_move and not self.source

    @property
    def needs_no_hex(self) -> bool:
        return self.effect.form is Form.BARE

    def action(self, tapped: hexes.Hexes, board: Board) -> Placement:
        """The complete action, once its target has been tapped."""
        if self.effect.form is Form.OFF:
            return Placement(tapped, self.tile, off=True)
        drawn = self.drawn
        if self.effect.form is Form.CARD_AND_HEX and not drawn:
            cards, terrain = terrain_cards(board), board.terrain_at(tapped)
            drawn = terrain if terrain in cards else cards[0]
        source = tapped if self.needs_source else self.source
        return Placement(tapped, self.tile, source, drawn)

    def matching(self, moves: Iterable[LegalMove]) -> list[LegalMove]:
        """The moves that use this tile, effect and card."""
        same_tile = (move for move in moves if move.tile == self.tile and self.drawn in (None, move.drawn))
        return [move for move in same_tile if effect_of(move.actions()[0]) is self.effect]

    def legal_taps(self, moves: Iterable[LegalMove]) -> hexes.Hexes:
        if self.needs_source:
            return hexes.union(move.source for move in self.matching(moves))
        return hexes.union(move.targets for move in self.matching(moves) if move.source == self.source)

    def gains(self, game: Record, replay: Replay, moves: Iterable[LegalMove]) -> dict[str, int]:
        """The gold that each legal target would add to the player's total. A game without cards has no totals."""
        if self.needs_source or game.cards is None:
            return {}
        gold: dict[str, int] = {}
        for move in self.matching(moves):
            if move.source == self.source:
                gold.update(zip(hexes.names(move.targets), gains(game, replay, move.actions()), strict=False))
        return gold

    def prompt(self, legal_taps: hexes.Hexes) -> str:
        if not legal_taps:
            return _("This action has no legal hex.")
        if self.needs_source:
            return _("Tap the settlement to move.")
        if self.effect.form is Form.OFF:
            return _("Tap the piece to take back.")
        if self.effect.removes_rival:
            return _("Tap a rival's piece.")
        if self.source:
            return _("Tap where the piece on {hex} goes.", hex=hexes.name(self.source))
        return _("Tap a hex. The legal ones are lit.")

    def choices(
        self, tiles: Iterable[str], board: Board, moves: Sequence[LegalMove] | None = None
    ) -> list[ActionChoice]:
        """A button for an ordinary build and for each effect of these tiles. The selected one is pressed.

        If the legal `moves` are given, a tile that has none is disabled.
        """
        labelled = [(_("build"), SelectedAction())]
        for tile in tiles:
            labelled.extend(self._choices_for(tile, board))
        return [
            {
                "label": label,
                "picture": choice.drawn or choice.tile,
                "selected": choice.selection,
                "pressed": choice == self._replace(source=0),
                "usable": moves is None or not choice.tile or bool(choice.matching(moves)),
            }
            for label, choice in labelled
        ]

    def _choices_for(self, tile: str, board: Board) -> Iterator[tuple[str, "SelectedAction"]]:
        name = name_of(tile)
        for index, effect in enumerate(TILES[tile].effects.values()):
            label = _(_FURTHER_EFFECTS[effect.form], tile=name) if index else name
            yield label, SelectedAction(tile, effect)
            if effect.form is Form.CARD_AND_HEX and effect is self.effect:
                for card in terrain_cards(board):
                    yield f"{name}: {name_of(card)}", SelectedAction(tile, effect, drawn=card)
