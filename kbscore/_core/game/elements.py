"""The kinds of row that describe the game. Each set in `sets` is made of these, and everything else reads them."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from kbscore._core.board.hexes import Hexes, around, neighbours

if TYPE_CHECKING:
    from kbscore._core.board.board import Board

    from .events import Placed
    from .payments import Payment
    from .state import Position, Turn


class Terrain(NamedTuple):
    id: str
    letter: str
    buildable: bool = False
    site: bool = False
    """It counts as a location does for Workers and Merchants."""


class Section(NamedTuple):
    id: str
    rows: str
    """Ten rows of ten letters, upright. Spaces mean nothing."""
    locations: Mapping[str, str] | None = None
    """The tile of each location, by its hex in the upright section. None if each has the section's own."""


class Piece(NamedTuple):
    id: str
    stock: int
    """For each player, or in the box if it is nobody's."""
    key: str
    """What a record lists it under."""
    owned: bool = True
    """It is a player's, and on the board it is a settlement."""
    also_on: str | None = None
    """A terrain beyond the buildable ones that it can always stand on."""
    blocks: bool = False
    """Nothing may be put next to it."""
    wide: bool = False
    """It covers the six hexes around its own too."""

    @property
    def movable(self) -> bool:
        return self.owned and not self.wide

    def covers(self, at: Hexes) -> Hexes:
        """Every hex under such pieces, which a record gives by their middles."""
        return at | around(at) if self.wide else at


HOUSE = Piece("house", 40, "settlements")


class Marker(NamedTuple):
    """Something that is laid on the board before play."""

    id: str
    key: str
    on: str
    spots: Callable[["Board"], list[Hexes]]
    """For a set-up by the rulebook: one goes somewhere in each of these groups. No record is held to that."""


class Condition(NamedTuple):
    """Where an action may go, and the rule that any other hex breaks."""

    rule: str
    hexes: Callable[["Board", Hexes, Hexes, Hexes], Hexes]
    """Given the board, the player's settlements, the hex moved from, and the free hexes that can bear the piece."""


CARD, DRAWN = "card", "drawn"
"""In place of a terrain: that of the turn's newest card, or of one drawn for this action alone."""


class Way:
    """One way of acting. Each is an object of its own, because only the same way can continue a use."""

    def __init__(
        self,
        verb: Literal["place", "move", "remove", "strike", "waive"],
        terrain: str | None = None,
        *conditions: Condition,
        piece: Piece | None = None,
        also_on: str | None = None,
        start: Condition | None = None,
        adjacent: bool = False,
        lifts: bool = False,
        parts: int = 1,
        binding: bool = False,
    ) -> None:
        self.verb = verb
        """To `remove` is to take back an own piece, to `strike` a rival's, and to `waive` is to be spared adjacency."""
        self.terrain, self.conditions = terrain, conditions
        self.piece = piece
        """What is placed, or the only piece that may be moved or removed."""
        self.also_on = also_on
        """A terrain beyond the buildable ones that it reaches."""
        self.start = start
        self.adjacent = adjacent
        """It must go next to an own settlement if it can."""
        self.lifts = lifts
        self.parts, self.binding = parts, binding
        """A binding use must go on for as long as it can."""


def build_on(terrain: str | None, *conditions: Condition, adjacent: bool = True) -> Way:
    return Way("place", terrain, *conditions, piece=HOUSE, adjacent=adjacent)


BUILD = build_on(CARD)
"""Each of the three builds."""
ONE_STEP = Condition("step-not-adjacent", lambda board, own, source, free: neighbours(source))


class Tile(NamedTuple):
    id: str
    plain: Way | None = None
    """Written with one hex, or with none if it needs none."""
    move: Way | None = None
    off: Way | None = None
    origin: Literal["location", "nomad", "marker", "family"] = "location"
    """A `marker` gives everyone the action of its name. A `family` is a short name for any of its `members`."""
    members: tuple[str, ...] = ()
    gold: int = 0
    """Paid on being taken, which uses it up."""
    draws: bool = False
    """It takes cards from the deck that a log does not show."""

    @property
    def ways(self) -> list[Way]:
        return [way for way in (self.plain, self.move, self.off) if way]


Count = Callable[["Position", int], Iterator["Payment"]]
"""One player's gold at the end. It is given the whole position, because Lords compares players."""


class Card(NamedTuple):
    id: str
    gold: Count | None = None
    on_placing: Callable[["Position", "Turn", "Placed"], Iterator["Payment"]] | None = None
    """For a red card, which pays during play."""


class Task(NamedTuple):
    id: str
    gold: Count


class Bonus(NamedTuple):
    """Gold that needs no card or task."""

    id: str
    gold: Count


class Set(NamedTuple):
    id: str
    terrains: tuple[Terrain, ...] = ()
    sections: tuple[Section, ...] = ()
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Marker, ...] = ()
    tiles: tuple[Tile, ...] = ()
    cards: tuple[Card, ...] = ()
    tasks: tuple[Task, ...] = ()
    """One is drawn for each of the set's sections on the board."""
    bonuses: tuple[Bonus, ...] = ()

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
