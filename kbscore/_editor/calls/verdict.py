"""A verdict as the page shows it, and the actions that it is about."""

from collections.abc import Iterable

from kbscore._core.board import hexes
from kbscore._core.game.actions import Action, Form, Placement
from kbscore._language.names import action_name, name_of
from kbscore._language.translate import _
from kbscore._reports.documents import Json


def verdict(legal: bool | None, headline: str, *details: str, subject: str | None = None) -> Json:
    """`legal` is None if there is no ruling. `subject` says what was judged."""
    return {"legal": legal, "subject": subject, "headline": headline, "details": details}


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


def arrows(actions: Iterable[Action]) -> list[Json]:
    """An arrow for each piece that these actions move to another hex."""
    return [
        {"source": hexes.name(action.source), "target": hexes.name(action.target)}
        for action in actions
        if isinstance(action, Placement) and action.source not in (0, action.target)
    ]


def hexes_of(actions: Iterable[Action]) -> hexes.Hexes:
    return hexes.union(action.source | action.target for action in actions if isinstance(action, Placement))
