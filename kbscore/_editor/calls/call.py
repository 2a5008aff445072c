"""One call from the page, with the parts of it that many calls need."""

from typing import NamedTuple

from kbscore._core.game.record import Record
from kbscore._editor.draft import read_draft
from kbscore._editor.request import Fields
from kbscore._editor.storage.store import GameStore


class Call(NamedTuple):
    body: Fields
    data: bytes
    """The bytes that follow the JSON: a photo's pixels, or a file."""
    store: GameStore

    @property
    def name(self) -> str:
        return self.body.need("name", str)

    @property
    def game(self) -> Record:
        return read_draft(self.body.part("draft"))

    @property
    def partial_game(self) -> Record:
        """The game, for a call that also works while the board still lacks a section."""
        return read_draft(self.body.part("draft"), allow_partial=True)
