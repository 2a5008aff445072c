"""The one file that the editor reads and writes."""

import os
from hashlib import sha256
from pathlib import Path
from threading import Lock

from .._core.game import Game
from .._files.atomic import write_atomically
from .._files.faults import Unusable
from .._files.reading import read_data
from .._files.revising import contents, is_json
from .._files.source import read_bytes
from .._files.writing import document_of


class Conflict(Exception):
    """The file is no longer the one that the change was made to."""


class Store:
    """A revision names the file's contents. That of a missing file is empty."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._lock = Lock()

    def load(self) -> tuple[Game | None, str]:
        """Raises `Unusable`."""
        data = self._read()
        return None if data is None else read_data(data).game, _revision(data)

    def revision(self) -> str:
        try:
            return _revision(self._read())
        except Unusable:
            return "unreadable"

    def save(self, game: Game, revision: str) -> str:
        """Write the game over that revision, and return the new one. Raises `Conflict` or `OSError`."""
        with self._lock:
            try:
                data = self._read()
                original = None if data is None else read_data(data)
            except Unusable:
                raise Conflict from None
            if original and document_of(original.game) == document_of(game):
                return _revision(data)  # Also a save sent again because its answer was lost.
            if _revision(data) != revision:
                raise Conflict
            json_format = is_json(original.text) if original else self.path.suffix.lower() == ".json"
            written = contents(original, game, json_format=json_format)
            if self.revision() != revision:  # Revising takes long enough for another program to have saved.
                raise Conflict
            write_atomically(self.path, written, overwrite=data is not None)
            return _revision(written)

    def _read(self) -> bytes | None:
        return read_bytes(str(self.path)) if os.path.lexists(self.path) else None


def _revision(data: bytes | None) -> str:
    return "" if data is None else sha256(data).hexdigest()
