"""The calls of the screen that watches the table.

Unlike the others, they keep state between calls: a watch. If the engine has lost it, the page starts another from the
game as it was saved. numpy is imported only when a watch begins.
"""

import secrets
from typing import TYPE_CHECKING, TypedDict

from kbscore._core.board import hexes
from kbscore._core.game.record import ALL_COLOURS
from kbscore._editor.calls.photos import pixels_of
from kbscore._editor.draft import Draft, has_board, read_draft
from kbscore._editor.request import hex_named, one_of
from kbscore._language.sentences.photos import camera_advice
from kbscore._language.translate import _

from .view import Watching, watching

if TYPE_CHECKING:
    from .watch import Watch

_MOST_WATCHES = 4
_watches: dict[str, "Watch"] = {}


class Glimpse(TypedDict):
    advice: str | None
    """How to get the board into view, if it is not."""
    has_news: bool
    """Whether `watched` has anything new to say."""


def start_watching(draft: Draft) -> str:
    """Return the id of a new watch. Raises `InputError` if the game cannot be watched."""
    from .watch import Watch

    id = secrets.token_hex(8)
    _watches[id] = Watch(read_draft(draft, allow_partial=True), has_board=has_board(draft))
    for oldest in list(_watches)[:-_MOST_WATCHES]:
        del _watches[oldest]
    return id


def watch_frame(data: bytes, id: str, width: int, height: int, time: float) -> Glimpse | None:
    """Look at a frame, which is not kept. The answer is None if the watch is lost."""
    if not (watch := _watches.get(id)):
        return None
    watch.see(pixels_of(data, width, height), time)
    advice = None
    if watch.is_in_trouble:
        trouble = watch.watched.watcher.trouble
        advice = str(camera_advice(trouble)) if trouble else _("Prop the phone up, so that it keeps still.")
    return {"advice": advice, "has_news": watch.has_news}


def watched(id: str, draft: Draft) -> Watching | None:
    """The answer is None if the watch is lost, or if the game's turns or pieces have been changed by something else."""
    watch, game = _watches.get(id), read_draft(draft, allow_partial=True)
    if not (watch and watch.watched.watcher.has_begun and watch.knows(game)):
        return None
    return watching(watch, game, has_board=has_board(draft))


def correct_hex(id: str, hex: str, colour: str | None) -> None:
    if watch := _watches.get(id):
        watch.correct(hexes.index(hex_named(hex)), one_of(colour, (*ALL_COLOURS, None)))


def let_stand(id: str) -> None:
    """The table accepts the turn that the page is warning about, as it is."""
    if watch := _watches.get(id):
        watch.let_stand()
