"""Loading and saving games, without ever overwriting a change that the page has not seen."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import PurePosixPath
from threading import Lock

from kbscore._core.game.record import Record
from kbscore._editor.request import BadRequest
from kbscore._files.errors import InputError
from kbscore._files.read.game import GameFile, read_data
from kbscore._files.write.document import document_of
from kbscore._files.write.edit_in_place import file_for, is_json
from kbscore._language.colours import colours_of, with_colours

from .backends import Backend

_LONGEST_STEM = 40
_SPARE_ATTEMPTS = 100
"""A name that no game has may still be unusable, for example because a folder has it."""

_write_lock = Lock()


class Conflict(Exception):
    """The file no longer holds the game that the change was made to."""


class GameStore:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    def load(self, name: str) -> GameFile | None:
        """The file of this name, or None if there is none yet. Raises `InputError`."""
        return self._parse(self._read(name))

    def revision(self, name: str) -> str:
        try:
            return revision_of(self.load(name))
        except InputError:
            return "unreadable"

    def save(self, name: str, game: Record, revision: str) -> str:
        """Write the game over that revision, and return the new one. Raises `Conflict`, `InputError` or `OSError`."""
        with _write_lock:
            try:
                old_data = self._read(name)
                original = self._parse(old_data)
            except InputError:
                raise Conflict from None
            new_revision = _digest(game)
            # The file already has the new revision if the page is repeating a save whose answer was lost.
            if revision_of(original) not in (revision, new_revision):
                raise Conflict
            text = file_text(name, original, game)
            if original is None:
                self.backend.write(name, text.encode(), expected=None)
            elif text != original.text:
                self.backend.write(name, original.text_format.encode(text), expected=old_data)
            return new_revision

    def games(self, mentioning: str = "") -> Iterator[tuple[str, GameFile]]:
        """Every game that can be read, with its name. Only the files that contain the given text are parsed."""
        for name in sorted(self.backend.names()):
            with suppress(InputError):
                data = self._read(name)
                if mentioning.encode() in (data or b"") and (file := self._parse(data)):
                    yield name, file

    def add(self, data: bytes, file: GameFile, wanted: str, taken: Collection[str]) -> str:
        """Store a copy of the `file` that was read from this `data`, and return its name."""
        # A folder keeps the original bytes, so that a wrong guess of the encoding can be corrected later.
        stored = data if file.text_format.guessed and not self.backend.text_only else file.text.encode()
        suffix = ".json" if is_json(file.text) else ".yaml"
        with _write_lock:
            name = self.new_name(PurePosixPath(wanted).stem, taken, suffix)
            self.backend.write(name, stored, expected=None)
        return name

    def new_name(self, wanted: str, taken: Collection[str], suffix: str = ".yaml") -> str:
        """A safe file name like the `wanted` one that is neither in use nor `taken`."""
        stem = re.sub(r"[^\w -]+", "-", wanted[:_LONGEST_STEM]).strip(" -") or "game"
        used = {name.casefold() for name in (*self.backend.names(), *taken)}
        for name in islice(self.backend.new_names(stem, suffix), len(used) + _SPARE_ATTEMPTS):
            if name.casefold() not in used and self.backend.allows(name):
                return name
        raise BadRequest

    def _read(self, name: str) -> bytes | None:
        if not self.backend.allows(name):
            raise BadRequest
        return self.backend.read(name)

    def _parse(self, data: bytes | None) -> GameFile | None:
        return None if data is None else read_stored(self.backend, data)


def read_stored(backend: Backend, data: bytes) -> GameFile:
    return read_data(data.decode() if backend.text_only else data, encoding=backend.encoding, rules=backend.rules)


def revision_of(file: GameFile | None) -> str:
    """Identifies the game in a file, so a new comment does not change it. A missing file has an empty revision."""
    return _digest(file.game) if file else ""


def _digest(game: Record) -> str:
    document = document_of(with_colours(game, colours_of(game)))
    return sha256(json.dumps(document).encode()).hexdigest()


def file_text(name: str, original: GameFile | None, game: Record) -> str:
    """The game as the text of a file. It keeps the comments and layout of the original. Raises `InputError`."""
    json_format = is_json(original.text) if original else name.lower().endswith(".json")
    if original and revision_of(original) == _digest(game):
        return original.text
    if original and original.game.colours:  # A file that states the colours goes on stating them.
        game = game._replace(colours=dict(enumerate(colours_of(game))))
    return file_for(original, game, json_format=json_format).text
