"""The causes of findings. Each class names a rule, and holds the facts that its message needs."""

from typing import ClassVar, Literal, NamedTuple

from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.board.pieces import Piece

from .actions import Action
from .facts import Facts
from .record import Options

Severity = Literal["error", "warning", "note"]

SEVERITIES: dict[str, Severity] = {}
"""The severity of each rule that a cause names."""


class Cause(Facts):
    _rule: ClassVar[str]

    def __init_subclass__(cls, rule: str = "", severity: Severity = "error") -> None:
        super().__init_subclass__()
        cls._rule = rule
        if rule:
            SEVERITIES[rule] = severity

    @property
    def rule(self) -> str:
        return self._rule

    @property
    def severity(self) -> Severity:
        return SEVERITIES.get(self.rule, "error")

    @property
    def about_the_card(self) -> bool:
        """Whether another terrain card might have avoided this."""
        cause = self.fault if isinstance(self, LetStand) else self
        return isinstance(cause, WrongTerrain | RedrawRequired | RedrawNotAllowed)


# The rules of a turn, in the order of citing.


class GameOver(Cause, rule="game-over"):
    finisher: int


class OutOfTurn(Cause, rule="turn-order"):
    expected: int


class TileUnfinished(Cause, rule="tile-unfinished"):
    tile: str
    targets: Hexes


class RedrawRequired(Cause, rule="redraw-required"):
    terrain: str


class RedrawNotAllowed(Cause, rule="redraw-not-allowed"):
    terrain: str
    free: Hexes
    owed: int


class TileNotHeld(Cause, rule="tile-not-held"):
    tile: str
    lost_from: Hexes = 0
    """If the player once held the tile and lost it, its location."""
    lost_in_turn: int | None = None
    """The turn in which they lost it, if that is not the current one."""


class TileNotReady(Cause, rule="tile-not-ready"):
    tile: str
    homes: Hexes


class TileAlreadyUsed(Cause, rule="tile-already-used"):
    tile: str


class TileInterruptsBuilds(Cause, rule="tile-interrupts-builds"):
    owed: int


class SupplyEmpty(Cause, rule="supply-empty"):
    pass


class NoPieceLeft(Cause, rule="no-piece-left"):
    piece: Piece


class FourthBuild(Cause, rule="build-count"):
    pass


class BuildsOwed(Cause, rule="build-count"):
    owed: int


class Occupant(NamedTuple):
    """What stands on a hex. `piece` is None if the hex is empty."""

    hex: Hexes
    piece: Piece | None
    owner: int | None


class NotOwnSettlement(Cause, rule="not-own-settlement"):
    found: Occupant


class WrongPiece(Cause, rule="wrong-piece"):
    tile: str
    wanted: Piece | None
    found: Occupant


class NoTarget(Cause, rule="sword-no-target"):
    found: Occupant
    struck: bool


class Occupied(Cause, rule="hex-occupied"):
    found: Occupant


class Unbuildable(Cause, rule="hex-unbuildable"):
    target: Hexes
    found: str
    board: Board


class Blocked(Cause, rule="hex-blocked"):
    target: Hexes
    blockers: Hexes


class WrongTerrain(Cause, rule="wrong-terrain"):
    tile: str | None
    terrain: str
    target: Hexes
    found: str


class Unmet(Cause):
    """One of the tile's own conditions fails, at the hex that the action ends on or starts from."""

    condition: str
    tile: str
    source: Hexes
    hex: Hexes
    at_start: bool = False

    @property
    def rule(self) -> str:
        return self.condition


class NotAdjacent(Cause, rule="must-be-adjacent"):
    terrain: str | None
    moves: bool
    on_the_rim: bool


# Findings about a whole record.


class TooManySettlements(Cause, rule="too-many-settlements"):
    built: int


class Stranded(Cause, rule="impossible-position"):
    """A piece, marker or nomad tile on ground that cannot bear it."""

    thing: str
    target: Hexes
    found: str


class SharedHex(Cause, rule="impossible-position"):
    piece: Piece
    found: Occupant


class OverTheEdge(Cause, rule="impossible-position"):
    piece: Piece
    target: Hexes


class TooManyPieces(Cause, rule="impossible-position"):
    piece: Piece
    hexes: Hexes


class ImpossibleTile(Cause, rule="impossible-tile"):
    why: Literal["third-holder", "untouched", "no-location", "not-on-board", "none-touched", "too-few-touched"]
    hexes: Hexes
    tile: str | None = None


class SupplyMismatch(Cause, rule="supply-mismatch"):
    built: int
    in_hand: int
    off_board: int = 0
    """The houses that left the supply without being built."""


class ResultMismatch(Cause, rule="result-mismatch"):
    claimed: int
    total: int
    bare: bool = False
    """Nothing stands on the board."""
    item: str | None = None
    """The card or other label that both figures are for. None if they are the player's total."""


class CardCount(Cause, rule="card-count", severity="warning"):
    count: int


class DeckCount(Cause, rule="deck-count", severity="warning"):
    terrain: str


class GameUnfinished(Cause, rule="game-unfinished", severity="warning"):
    last_round: bool


class TaskCount(Cause, rule="task-count", severity="warning"):
    count: int
    expected: int


class NomadsUnlisted(Cause, rule="nomads-unlisted", severity="warning"):
    spaces: Hexes


class EarnedMissing(Cause, rule="earned-missing", severity="warning"):
    cards: list[str]


class GoldUnknown(Cause, rule="gold-unknown", severity="warning"):
    labels: list[str]
    """The cards and tiles that may have paid in the reconstructed turns."""
    turn: int
    """The last of those turns."""


class LetStand(Cause, rule="let-stand", severity="warning"):
    fault: Cause
    reason: str


class NothingToLetStand(Cause, rule="nothing-to-let-stand", severity="note"):
    pass


class TotalsOnly(Cause, rule="totals-only", severity="note"):
    pass


class CardsMissing(Cause, rule="cards-missing", severity="note"):
    pass


class FewSettlements(Cause, rule="few-settlements", severity="note"):
    built: int


class UnequalTurns(Cause, rule="unequal-turns", severity="note"):
    fewer: list[int]
    """The players who had one turn fewer than the others."""


class OpenDoubts(Cause, rule="open-doubts", severity="note"):
    hexes: Hexes
    decisive: Hexes | None
    """Those that could change a rank. None if the game has no ranks."""
    corrected: Hexes
    """Those whose first reading is not what the position has, because someone has changed it by hand."""
    unplayed: list[str]
    """The colours among the readings that no player has."""

    @property
    def severity(self) -> Severity:
        return "warning" if self.decisive else "note"


class RulesUnverified(Cause, rule="rules-unverified", severity="note"):
    sets: list[str]


class OrderMatters(Cause, rule="order-matters", severity="note"):
    order: tuple[Action, ...]


class DuplicateMatters(Cause, rule="option-matters", severity="note"):
    options: Options
    tile: str


class LordsMatter(Cause, rule="option-matters", severity="note"):
    options: Options
    totals: list[int]
    """The totals with the other setting."""


class TileAssumed(Cause, rule="tiles-assumed", severity="note"):
    why: Literal["held", "missed", "left"]
    tile: str
    homes: Hexes


# Findings about a series of snapshots.

WhyUndecided = Literal[
    "limit",
    "unread",
    "nomad-tiles",
    "first-unfinished",
    "last-unfinished",
    "log-misread",
    "accident",
    "expansion-filmed",
]


class NoLegalTurn(Cause, rule="no-legal-turn"):
    """With no hexes at all, the player has missed their turn."""

    new: Hexes
    gone: Hexes
    card: str | None = None
    """The turn's card, if it is known."""
    misplaced: Hexes = 0
    """One piece that accounts for several faults."""
    instead: Hexes = 0
    """A hex on which that piece would make the whole turn legal."""


class Undecided(Cause, rule="undecided"):
    why: WhyUndecided


class IllegalIfBetweenTurns(Cause, rule="undecided"):
    """The search could not rule out that this snapshot, or the one before it, was taken during a turn."""

    hexes: Hexes


class MayBeKnocked(Cause, rule="undecided"):
    """The game is legal only if these hexes are not as a camera saw them."""

    hexes: Hexes


class TurnNotFilmed(Cause, rule="partly-filmed", severity="note"):
    """The first or the last turn of a video is left out, because only a part of it may have been seen."""

    which: Literal["first", "last"]


class StartPlayerUnknown(Cause, rule="partly-filmed", severity="note"):
    """Filming began during the game, and the last round may or may not be complete."""


class BoardLost(Cause, rule="partly-filmed", severity="note"):
    """The rest of a video does not show the board."""

    seconds: float


class VideoCutOff(Cause, rule="cut-off", severity="warning"):
    seconds: float


class MayBeMisread(Cause, rule="undecided"):
    """The game is legal only if a snapshot is wrong about these hexes."""

    hexes: Hexes


class Misread(Cause, rule="misread", severity="warning"):
    taken_as: Occupant


class TakenMidTurn(Cause, rule="taken-mid-turn", severity="note"):
    hexes: Hexes
    """Those of the turn's actions before the snapshot."""


class OtherOrderFits(Cause, rule="order-of-play", severity="note"):
    order: tuple[int, ...]
    """It leaves out any player who must be left out."""


class ColoursAssumed(Cause, rule="colours-assumed", severity="warning"):
    colours: list[str]
    """One for each player."""


class Reordered(Cause, rule="reordered", severity="note"):
    pass


class SkippedFile(Cause, rule="skipped-file", severity="note"):
    path: str
    reason: str | None
    """Why a picture cannot be read. It is None for a file that is no game."""


class VerdictInDoubt(Cause, rule="verdict-in-doubt", severity="warning"):
    taken_as: Occupant


class RepeatedSnapshot(Cause, rule="repeated-snapshot", severity="note"):
    pass


class UnfinishedTurnFits(Cause, rule="mid-turn", severity="note"):
    pass


class OtherSettingFits(Cause, rule="option-matters", severity="note"):
    options: Options
