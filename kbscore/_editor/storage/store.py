"""Loading and saving the games on a shelf, without ever writing over a change that the page has not seen."""

import json
import re
from collections.abc import Collection
from hashlib import sha256
from itertools import islice
from pathlib import PurePosixPath
from threading import Lock

from kbscore._core.game.record import Record
from kbscore._editor.calls.draft import Draft
from kbscore._editor.calls.request import BadRequest
from kbscore._files.errors import InputError
from kbscore._files.read.doubts import doubts_in, with_doubts
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.write.document import document_of
from kbscore._files.write.edit_in_place import file_for, is_json
from kbscore._language.colours import colours_of, with_colours

from .backends import Backend

_writing = Lock()


class Conflict(Exception):
    """The file no longer holds the game that the change was made to."""


class GameStore:
    """A revision names the game in a file, so a new comment does not change it. That of a missing file is empty."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def file(self, name: str) -> GameFile | None:
        """Raises `InputError`."""
        data = self._read(name)
        return None if data is None else read_data(data, encoding=self.backend.encoding)

    def load(self, name: str) -> tuple[Draft | None, str]:
        """Raises `InputError`."""
        file = self.file(name)
        return file and Draft(file.game, doubts_in(file.text)), _revision(file and file.game)

    def revision(self, name: str) -> str:
        try:
            return self.load(name)[1]
        except InputError:
            return "unreadable"

    def save(self, name: str, draft: Draft, revision: str) -> str:
        """Write the draft over that revision, and return the new one. Raises `Conflict`, `InputError` or `OSError`."""
        with _writing:
            try:
                data = self._read(name)
                original = None if data is None else read_data(data, encoding=self.backend.encoding)
            except InputError:
                raise Conflict from None
            found, wanted = _revision(original and original.game), _revision(draft.game)
            if found not in (revision, wanted):  # The second is a save sent again because its answer was lost.
                raise Conflict
            text = text_of(name, original, draft)
            if original is None:
                self.backend.write(name, text.encode(), expected=None)
            elif text != original.text:
                self.backend.write(name, original.text_format.encode(text), expected=data)
            return wanted

    def add(self, data: bytes, wish: str, taken: Collection[str]) -> str:
        """Put a file on the shelf, unless the very same is there, and return its name. Raises `InputError`."""
        file = read_data(data, encoding=self.backend.encoding)
        text = file.text.encode()
        with _writing:
            for name in self.backend.names():
                if _quietly(self.backend, name) == text:
                    return name
            name = self.new_name(PurePosixPath(wish).stem, taken, ".json" if is_json(text.decode()) else ".yaml")
            self.backend.write(name, text, expected=None)
        return name

    def new_name(self, wish: str, taken: Collection[str], suffix: str = ".yaml") -> str:
        stem = re.sub(r"[^\w -]+", "-", wish[:40]).strip(" -") or "game"
        used = {name.casefold() for name in (*self.backend.names(), *taken)}
        for name in islice(self.backend.new_names(stem, suffix), len(used) + 100):
            if name.casefold() not in used and self.backend.admits(name):
                return name
        raise BadRequest

    def _read(self, name: str) -> bytes | None:
        if not self.backend.admits(name):
            raise BadRequest
        return self.backend.read(name)


def text_of(name: str, original: GameFile | None, draft: Draft) -> str:
    """The draft as a file: the original revised, if there is one. Raises `InputError`."""
    json_format = is_json(original.text) if original else name.lower().endswith(".json")
    game = draft.game
    if original and _revision(original.game) == _revision(game):
        text = original.text
    else:
        stated = (
            game._replace(colours=dict(enumerate(colours_of(game)))) if original and original.game.colours else game
        )
        text = file_for(original, stated, json_format=json_format).text
    return text if json_format else with_doubts(text, draft.doubts)


def _quietly(backend: Backend, name: str) -> bytes | None:
    try:
        return backend.read(name)
    except InputError:
        return None


def _revision(game: Record | None) -> str:
    if game is None:
        return ""
    return sha256(json.dumps(document_of(with_colours(game, colours_of(game)))).encode()).hexdigest()
