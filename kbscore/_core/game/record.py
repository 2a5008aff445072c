"""A game as it was written down: set-up, position and turns. Nothing here has been judged yet."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes, surrounded_by, union
from kbscore._core.board.pieces import HOUSE, Piece

from .actions import Action, Placement, Redraw

SUPPLY = HOUSE.stock
BUILDS = 3
CARDS_IN_PLAY = 3
TILES_PER_LOCATION = 2
COLOURS = ("orange", "blue", "black", "white", "red")
"""The four colours in the box and the fifth from an expansion. A game cannot have more players than this."""
ALL_COLOURS = (*COLOURS, "green", "yellow", "purple", "pink", "brown", "grey")
"""Those, and the colours of pieces that are borrowed from another game."""
FEWEST_PLAYERS = 2
UNKNOWN_CARD = "?"
"""The card of a turn for which nobody wrote the card down. The turn is legal if some card makes it legal."""

OPTIONS = {"duplicate_tiles": ("once", "each"), "lords_empty_sector": ("pays", "unpaid")}


class Options(NamedTuple):
    """The two points on which tables disagree."""

    duplicate_tiles: str = "once"
    lords_empty_sector: str = "pays"

    def with_other_setting(self, option: str) -> "Options":
        other = next(setting for setting in OPTIONS[option] if setting != getattr(self, option))
        return self._replace(**{option: other})


ListedTile = Hexes | str
"""A held tile, given by its location hex or by its name."""


class TurnRecord(NamedTuple):
    player: int
    terrain: str
    """The card that the turn began with, or `UNKNOWN_CARD`."""
    actions: tuple[Action, ...] = ()
    stands: str | bool = False
    """True, or a reason, if the table let this turn's faults stand."""

    @property
    def newest_card(self) -> str:
        """The card after any redraws."""
        redrawn = [action.terrain for action in self.actions if isinstance(action, Redraw)]
        return redrawn[-1] if redrawn else self.terrain

    @property
    def known_card(self) -> str | None:
        """The card after any redraws, or None if it is unknown."""
        return None if self.newest_card == UNKNOWN_CARD else self.newest_card

    def with_actions(self, *actions: Action) -> "TurnRecord":
        return TurnRecord(self.player, self.terrain, self.actions + actions, self.stands)


def played_on(turns: Iterable[TurnRecord]) -> Hexes:
    """The hexes that these turns build on, move a piece to, or move one from."""
    actions = (action for turn in turns for action in turn.actions if isinstance(action, Placement))
    return union(action.source | action.target for action in actions)


TOTAL = "total"
Claim = int | Mapping[str, int]
"""The gold that a record claims for a player: a total, or gold by label, where one label may be `TOTAL`."""

Owned = tuple[int | None, Piece]
"""A kind of piece, and whose it is."""
Reading = Owned | None
"""What stands on a hex. None means that it is empty."""


class Doubt(NamedTuple):
    """What may stand on a hex that a photo left unclear. What was counted is whatever the record has on that hex."""

    readings: tuple[Reading, ...]
    """The likeliest comes first."""
    hidden: bool = False
    """The hex could not be seen, so anything else may be there too."""
    unplayed: tuple[tuple[str, Piece], ...] = ()
    """Readings in a colour that no player has. They pay nobody, and are kept in case that player is added."""
    in_prose: bool = False
    """An older file has this doubt as a sentence, from which the readings can only be guessed."""


class Record(NamedTuple):
    """Players are referred to by their place in `players`."""

    board: Board
    players: tuple[str, ...]
    settlements: tuple[Hexes, ...]
    """The houses before `turns`."""
    cards: tuple[str, ...] | None = None
    options: Options = Options()
    tiles: Mapping[int, tuple[ListedTile, ...]] = MappingProxyType({})
    supply: Mapping[int, int] = MappingProxyType({})
    turns: tuple[TurnRecord, ...] = ()
    result: Mapping[int, Claim] = MappingProxyType({})
    title: str | None = None
    date: str | None = None
    colours: Mapping[int, str] = MappingProxyType({})
    """The colours of the players' pieces, where the record states them."""
    tasks: tuple[str, ...] = ()
    pieces: Mapping[Owned, Hexes] = MappingProxyType({})
    """All pieces other than houses. A wide piece is given by its middle."""
    nomads: Mapping[Hexes, str] = MappingProxyType({})
    earned: Mapping[int, Mapping[str, int]] | None = None
    """Gold that the board cannot show, by label."""
    totals_only: bool = False
    """Only `result` was written down. The board is a blank."""
    scouts: str | None = None
    """The terrain that the Scouts card pays for."""
    stopped_early: str | bool = False
    """True, or a reason, if the table stopped before the end. The game is then final as it stands."""
    doubts: Mapping[Hexes, Doubt] = MappingProxyType({})
    """The doubts about the position before `turns`, or after the `reconstructed` ones, by hex."""
    reconstructed: int | None = None
    """The turns up to this number were worked out from snapshots, so the order of their actions is a guess. `earned`
    and `doubts` then describe the table after that turn."""

    @property
    def has_position(self) -> bool:
        return any(self.settlements) or any(self.pieces.values())

    @property
    def written_turns(self) -> tuple[TurnRecord, ...]:
        """The turns after any `reconstructed` ones. They were written down as they were played."""
        return self.turns[self.reconstructed or 0 :]

    def claims_of(self, player: int) -> Mapping[str, int]:
        """What `result` claims for the player, by label."""
        claim = self.result.get(player, {})
        return {TOTAL: claim} if isinstance(claim, int) else claim

    def covered(self) -> Iterator[tuple[int | None, Piece, Hexes]]:
        """Each kind of piece, houses first, with its owner and every hex that it covers."""
        for player, houses in enumerate(self.settlements):
            yield player, HOUSE, houses
        for (owner, piece), hexes in self.pieces.items():
            yield owner, piece, piece.covers(hexes)

    def covered_by(self, player: int) -> Hexes:
        return union(hexes for owner, _piece, hexes in self.covered() if owner == player)

    def hexes_of(self, owned: Owned) -> Hexes:
        """Where the pieces of one kind and owner stand. A wide piece is given by its middle."""
        owner, piece = owned
        if piece is HOUSE and owner is not None:
            return self.settlements[owner]
        return self.pieces.get(owned, 0)

    def reading_at(self, single: Hexes) -> Reading:
        """What stands on a hex before the turns. A wide piece stands on its middle only."""
        kinds = (*((player, HOUSE) for player in range(len(self.players))), *self.pieces)
        return next((owned for owned in kinds if self.hexes_of(owned) & single), None)

    def cleared(self, area: Hexes) -> "Record":
        """The record without any piece that covers a hex of the area."""
        game = self
        for owner, piece, covered in self.covered():
            if covered & area:
                game = game.without_piece((owner, piece), covered if piece.wide else area)
        return game

    def with_piece(self, owned: Owned, hexes: Hexes) -> "Record":
        return self._with_hexes(owned, self.hexes_of(owned) | hexes)

    def without_piece(self, owned: Owned, hexes: Hexes) -> "Record":
        return self._with_hexes(owned, self.hexes_of(owned) & ~hexes)

    def _with_hexes(self, owned: Owned, hexes: Hexes) -> "Record":
        owner, piece = owned
        if piece is HOUSE:
            houses = (hexes if player == owner else own for player, own in enumerate(self.settlements))
            return self._replace(settlements=tuple(houses))
        pieces = {**self.pieces, owned: hexes}
        return self._replace(pieces={kind: some for kind, some in pieces.items() if some})

    def with_table(self, covered: Mapping[Owned, Hexes]) -> "Record":
        """The record with other pieces before its turns. They are given by every hex that they cover."""
        game = self._replace(settlements=(0,) * len(self.players), pieces={})
        for (owner, piece), hexes in covered.items():
            game = game.with_piece((owner, piece), surrounded_by(hexes) if piece.wide else hexes)
        return game

    def as_position(self, covered: Mapping[Owned, Hexes]) -> "Record":
        """The same set-up with these pieces, and with nothing else that described another table."""
        game = self._replace(turns=(), tiles={}, supply={}, earned=None, result={}, doubts={}, reconstructed=None)
        return game.with_table(covered)

    def until(self, turn: int) -> "Record":
        """The game as it stood after that many turns.

        It keeps `reconstructed` and `earned` even if they are about a later turn, so that a replay of it can go on with
        the rest of the log. `detached` makes it a game of its own.
        """
        if turn >= len(self.turns):
            return self
        turns = self.turns[:turn]
        return self._replace(turns=turns, result={}, stopped_early=False, doubts=self.with_turns(turns).doubts)

    def detached(self) -> "Record":
        """The record without anything that is about a turn after its last."""
        return self.with_turns(self.turns)

    def with_turns(self, turns: tuple[TurnRecord, ...]) -> "Record":
        """The record with other turns.

        If the actions of a reconstructed turn change, the table that `earned` and `doubts` describe is no longer in the
        log. `earned` is then dropped, and so is the doubt about each hex that may have changed.
        """
        last = self.reconstructed
        if not last:
            return self._replace(turns=turns)
        old, new = self.turns[:last], turns[:last]
        if len(new) == last and [turn.actions for turn in old] == [turn.actions for turn in new]:
            return self._replace(turns=turns)
        changed = played_on(old) ^ played_on(new)
        doubts = {single: doubt for single, doubt in self.doubts.items() if not single & changed}
        return self._replace(turns=turns, reconstructed=len(new), earned=None, doubts=doubts)

    def with_turn(self, turn: TurnRecord) -> "Record":
        return self.with_turns((*self.turns, turn))

    def with_action(self, action: Action) -> "Record":
        return self.with_last_turn(self.turns[-1].with_actions(action))

    def with_last_turn(self, turn: TurnRecord) -> "Record":
        return self.with_turns((*self.turns[:-1], turn))
