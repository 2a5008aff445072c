"""What a set is made of. Each terrain, section, piece, marker, tile, card and task is one row of its set."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.pieces import Marker, Piece
from kbscore._core.board.terrain import Section, Terrain
from kbscore._core.effects.effect import Effect
from kbscore._core.game.events import Placed
from kbscore._core.game.findings import Finding
from kbscore._core.game.holding import Holding, Range
from kbscore._core.game.payments import Payment
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, Turn


class Tile:
    def __init__(
        self,
        id: str,
        *effects: Effect,
        origin: Literal["location", "nomad", "marker", "family"] = "location",
        members: tuple[str, ...] = (),
        gold: int = 0,
        draws: bool = False,
        houses_on: str | None = None,
    ) -> None:
        self.id = id
        self.effects = {effect.form: effect for effect in effects}
        self.origin = origin
        """Where a player gets the tile. With "marker", every player has the action while that marker is on the board.
        A "family" is not a real tile, but a short name for any of its `members`."""
        self.members = members
        self.gold = gold
        """The gold that the tile pays at once. Such a tile is not kept."""
        self.draws = draws
        """Whether its holder draws cards that a log does not show, so that the deck cannot be checked."""
        self.houses_on = houses_on
        """For a tile that is not refereed: a terrain that it can bring houses to, although that is not buildable."""


CountGold = Callable[[Position, int], Iterator[Payment]]
"""Counts one player's gold at the end. It gets the whole position, because Lords compares the players."""


class Card(NamedTuple):
    """A card with neither `gold` nor `on_placing` pays only what the record lists for it under `earned`."""

    id: str
    gold: CountGold | None = None
    on_placing: Callable[[Position, Turn, Placed], Iterator[Payment]] | None = None
    """What a red card pays during play, for each new settlement."""
    gold_per_house: int = 0
    """If it is not 0, a house leaves the player's supply each time the card pays this much."""
    gold_range: Callable[[Position, Sequence[Holding], int], Range] | None = None
    """The least and the most that it can pay a player while hexes are in doubt, which must be exact if none are. A card
    needs this if one more settlement can cost its owner gold, or earn a rival some."""
    compares_players: bool = False
    """Whether a player's gold depends on the other players' settlements."""
    most_per_house: int | None = None
    """The most that one more settlement can add. If it is stated, the search for a best turn ends sooner."""
    most_per_lift: int | None = None
    """The same for one settlement fewer. It is 0 for any card that needs no `gold_range`."""


class Task(NamedTuple):
    id: str
    gold: CountGold


class Bonus(NamedTuple):
    """Gold that needs no card or task, such as that for castles."""

    id: str
    gold: CountGold
    terrain: str = "castle"
    """The terrain that it pays for."""
    compares_players: bool = False
    most_per_house: Callable[[Board], int] | None = None
    """Like that of a card, but it depends on the board."""


class Set(NamedTuple):
    """The base game or an expansion."""

    id: str
    terrains: tuple[Terrain, ...] = ()
    terrain_cards: tuple[str, ...] = ()
    """The terrains whose cards are in the deck when this set is on the board."""
    sections: tuple[Section, ...] = ()
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Marker, ...] = ()
    tiles: tuple[Tile, ...] = ()
    cards: tuple[Card, ...] = ()
    tasks: tuple[Task, ...] = ()
    """One task is drawn for each of the set's sections on the board."""
    bonuses: tuple[Bonus, ...] = ()
    checks: tuple[Callable[[Record], Iterator[Finding]], ...] = ()
    """The set's own checks of a record that uses it."""
    refereed: bool = True
    """Whether kbscore knows how turns are played on this set's sections. If not, it only scores them."""
    verified: bool = True
    """Whether its rules were checked against a rulebook."""

    @property
    def rows(self) -> list[Terrain | Section | Piece | Marker | Tile | Card | Task | Bonus]:
        return [
            *self.terrains,
            *self.sections,
            *self.pieces,
            *self.markers,
            *self.tiles,
            *self.cards,
            *self.tasks,
            *self.bonuses,
        ]
