"""What the page draws on its board, and the verdict that goes with it."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.actions import Action, Form, Placement
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position
from kbscore._editor.draft import as_shown
from kbscore._language.names import action_name, name_of
from kbscore._language.translate import _
from kbscore._pictures.artwork import piece_id


class Arrow(TypedDict):
    source: str
    target: str


class PieceGroup(TypedDict):
    """The pieces of one kind and owner."""

    drawing: str
    name: str
    """What a screen reader calls them."""
    is_house: bool
    hexes: list[str]


class Scene(TypedDict, total=False):
    pieces: list[PieceGroup]
    """These are shown in place of the game's pieces."""
    lit: list[str]
    """The hexes that are legal, or that earned gold."""
    gains: dict[str, int]
    marked: list[str]
    """The pieces in question."""
    doubted: list[str]
    faulty: list[str]
    arrows: list[Arrow]


class Verdict(TypedDict):
    legal: bool | None
    """None if there is no ruling."""
    subject: str | None
    """What was judged."""
    headline: str
    details: Sequence[str]


def verdict(legal: bool | None, headline: str, *details: str, subject: str | None = None) -> Verdict:
    return {"legal": legal, "subject": subject, "headline": headline, "details": details}


def piece_groups(game: Record, position: Position) -> list[PieceGroup]:
    shown = as_shown(game)
    return [
        {
            "drawing": piece_id(piece, owner, shown.colours[owner or 0]),
            "name": shown.players[owner or 0] if piece is HOUSE else name_of(piece.id),
            "is_house": piece is HOUSE,
            "hexes": hexes.names(covered),
        }
        for owner, piece, covered in position.standing()
    ]


def action_in_words(action: Action) -> str:
    """Unlike the notation of a file, this leaves no doubt about the direction of a move."""
    if not isinstance(action, Placement):
        return action_name(action)
    target = " ".join(hexes.names(action.target))
    if action.tile is None:
        return _("build on {hex}", hex=target)
    tile = name_of(action.tile)
    if action.form is Form.FROM_TO:
        return _("{tile} from {source} to {target}", tile=tile, source=hexes.name(action.source), target=target)
    if action.form is Form.HEX:
        return _("{tile} on {hex}", tile=tile, hex=target)
    return action_name(action)


def arrows(actions: Iterable[Action]) -> list[Arrow]:
    """An arrow for each piece that these actions move to another hex."""
    return [
        {"source": hexes.name(action.source), "target": hexes.name(action.target)}
        for action in actions
        if isinstance(action, Placement) and action.source not in (0, action.target)
    ]


def hexes_of(actions: Iterable[Action]) -> hexes.Hexes:
    return hexes.union(action.source | action.target for action in actions if isinstance(action, Placement))
