"""The calls that name, import, load, save and export a game's file."""

from contextlib import suppress

from kbscore._editor.draft import write_draft
from kbscore._editor.storage import links
from kbscore._editor.storage.same_game import is_same_game
from kbscore._editor.storage.store import file_text, revision_of
from kbscore._files.errors import InputError
from kbscore._files.read.game import GameFile, read_data
from kbscore._language.sentences.plain import unmarked
from kbscore._reports.documents import Json

from .call import Call


def new_name(call: Call) -> Json:
    return {"name": call.store.new_name(call.body.need("wanted", str), call.body.each("taken", str))}


def import_game(call: Call) -> Json:
    """Store a game unless it is there already. A `similar` game is reported instead, unless a `copy` is asked for."""
    packed = call.body.get("link", str)
    data = call.data if packed is None else links.unpack(packed)
    file = read_data(data, encoding=call.store.backend.encoding)
    similar = {name: other for name, other in call.store.games() if is_same_game(file.game, other.game)}
    for name, other in similar.items():
        if other.text == file.text:
            return {"name": name, "added": False, "note": _note(file)}
    if similar and not call.body.get("copy", bool):
        left_out = call.body.each("leftOut", str)
        counted = [name for name in similar if name not in left_out]
        return {"similar": (counted or list(similar))[0]}
    name = call.store.add(data, file, call.body.need("wanted", str), call.body.each("taken", str))
    return {"name": name, "added": True, "note": _note(file)}


def load(call: Call) -> Json:
    file = call.store.load(call.name)
    if file is None:
        return {"draft": None, "revision": revision_of(file)}
    return {"draft": write_draft(file.game), "revision": revision_of(file), "note": _note(file)}


def save(call: Call) -> Json:
    return {"revision": call.store.save(call.name, call.game, call.body.need("revision", str))}


def revision(call: Call) -> Json:
    return {"revision": call.store.revision(call.name)}


def export(call: Call) -> Json:
    return {"text": _text(call)}


def link(call: Call) -> Json:
    return {"link": links.pack(_text(call))}


def _text(call: Call) -> str:
    """The draft as a file, with the comments of the stored file if that can be read."""
    original = None
    with suppress(InputError):
        original = call.store.load(call.name)
    text = file_text(call.name, original, call.game)
    return text.replace("\n", original.text_format.newline) if original else text


def _note(file: GameFile) -> str | None:
    """What the reader noted about the file itself, such as that its encoding was guessed."""
    return " ".join(unmarked(note.message) for note in file.notes) or None
