"""The calls that name, import, load, save and export a game's file."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, TypedDict

from kbscore._editor.draft import Draft, read_draft, write_draft
from kbscore._editor.storage import links
from kbscore._editor.storage.same_game import is_same_game
from kbscore._editor.storage.store import GameStore, file_text, revision_of
from kbscore._files.errors import InputError
from kbscore._files.read.game import GameFile, read_data
from kbscore._language.translate import _


class Imported(TypedDict):
    outcome: Literal["added", "identical", "similar"]
    name: str
    """The game that was added, or else the one that was there already."""
    note: str | None


class Loaded(TypedDict):
    draft: Draft | None
    """None if there is no such file yet."""
    revision: str
    note: str | None


def new_name(store: GameStore, wanted: str, taken: Sequence[str] = ()) -> str:
    return store.new_name(wanted, taken)


def import_game(
    store: GameStore,
    data: bytes,
    wanted: str,
    link: str | None = None,
    copy: bool = False,
    left_out: Sequence[str] = (),
    taken: Sequence[str] = (),
) -> Imported:
    """Store a game unless it is there already. A similar game is reported instead, unless a `copy` is asked for."""
    if link is not None:
        data = links.unpack(link)
    file = read_data(data, encoding=store.backend.encoding)
    similar = {name: other for name, other in store.games() if is_same_game(file.game, other.game)}
    for name, other in similar.items():
        if other.text == file.text:
            return {"outcome": "identical", "name": name, "note": _note(file)}
    if similar and not copy:
        counted = [name for name in similar if name not in left_out]
        return {"outcome": "similar", "name": (counted or list(similar))[0], "note": None}
    return {"outcome": "added", "name": store.add(data, file, wanted, taken), "note": _note(file)}


def load(store: GameStore, name: str) -> Loaded:
    file = store.load(name)
    if file is None:
        return {"draft": None, "revision": revision_of(file), "note": None}
    return {"draft": write_draft(file.game), "revision": revision_of(file), "note": _note(file)}


def save(store: GameStore, name: str, draft: Draft, revision: str) -> str:
    """Returns the new revision."""
    return store.save(name, read_draft(draft), revision)


def revision(store: GameStore, name: str) -> str:
    return store.revision(name)


def export(store: GameStore, name: str, draft: Draft) -> str:
    """The draft as a file, with the comments of the stored file if that can be read."""
    original = None
    with suppress(InputError):
        original = store.load(name)
    text = file_text(name, original, read_draft(draft))
    return text.replace("\n", original.text_format.newline) if original else text


def link(store: GameStore, name: str, draft: Draft) -> str:
    return links.pack(export(store, name, draft))


def _note(file: GameFile) -> str | None:
    if not file.notes:
        return None
    return _("The encoding of this file had to be guessed. If a name looks wrong, save the file as UTF-8.")
