"""The answer about a table, and the buttons with which the user can reply to it."""

from typing import Literal, NotRequired, TypedDict

from kbscore._core.game.record import Record
from kbscore._editor.calls.scene import Scene, Verdict, verdict
from kbscore._editor.draft import Edit
from kbscore._language.translate import _


class Statements(TypedDict, total=False):
    """What the user has said about the table."""

    mid_turn: bool
    trust_log: bool
    trust_players: bool
    trust_order: bool
    let_stand: int
    """How many illegal turns the table has let stand."""


class Offer(TypedDict):
    """A button that adds a statement, or else changes the game."""

    label: str
    statements: NotRequired[Statements]
    change: NotRequired[Literal["go_on_from_table", "remove_player", "reorder"]]
    colours: NotRequired[list[str]]
    """The player to remove, or the new order of play."""


class FoundTurn(TypedDict):
    player: int
    terrain: str | None
    actions: str
    stands: bool


class TableAnswer(TypedDict):
    verdict: Verdict
    scene: Scene
    offers: list[Offer]
    turns: NotRequired[list[FoundTurn]]
    addition: NotRequired[Edit]
    """The game with those turns."""
    is_unchanged: NotRequired[bool]
    blamed: NotRequired[str]
    """The colour of the player whose turn is illegal."""


def no_ruling(scene: Scene, headline: str, *details: str, offers: list[Offer] | None = None) -> TableAnswer:
    return {"verdict": verdict(None, headline, *details), "scene": scene, "offers": offers or []}


def offer_to_trust_the_log() -> Offer:
    return {"label": _("The log is right"), "statements": {"trust_log": True}}


def offer_to_go_on(game: Record) -> Offer:
    label = _("Go on from this table") if game.turns or game.has_position else _("Start from this table")
    return {"label": label, "change": "go_on_from_table"}


def offer_an_unfinished_turn() -> Offer:
    return {"label": _("The turn is not finished yet"), "statements": {"mid_turn": True}}
