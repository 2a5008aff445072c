"""Every call that the page makes, as a function of JSON. Both hosts answer from this one table.

The calls are private to the page, and no public interface.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from kbscore._core.game.record import Record
from kbscore._editor.storage import links
from kbscore._editor.storage.backends import Backend, Device
from kbscore._editor.storage.store import Conflict, GameStore, text_of
from kbscore._files.errors import InputError
from kbscore._files.write.atomic import ChangedError
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import write_failure
from kbscore._language.sentences.plain import unmarked
from kbscore._language.translate import ENGLISH, _, match_language, speaking
from kbscore._reports.documents import Json

from . import disputes, pieces, players, views
from .draft import Draft, read_draft
from .evenings import evenings
from .log_point import replay_to
from .page_data import page_data
from .recording import Recording, record
from .request import BadRequest, Fields


class Call(NamedTuple):
    body: Fields
    data: bytes
    """What is no JSON: a photo's pixels, or a file."""
    store: GameStore

    @property
    def name(self) -> str:
        return self.body.need("name", str)

    @property
    def draft(self) -> Draft:
        return read_draft(self.body.part("draft"))

    @property
    def sketch(self) -> Draft:
        """The draft, even if its board is not whole yet."""
        return read_draft(self.body.part("draft"), stand_in=True)

    @property
    def game(self) -> Record:
        return self.draft.game

    @property
    def text(self) -> str:
        """The draft as a file, with the comments of the stored one if that can be read."""
        original = None
        with suppress(InputError):
            original = self.store.file(self.name)
        return text_of(self.name, original, self.draft)


def _load(call: Call) -> Json:
    draft, revision = call.store.load(call.name)
    return {"draft": draft and draft.document, "revision": revision}


def _view(call: Call) -> Json:
    draft = call.sketch
    return views.view(draft, Recording.read(draft.game, call.body), call.body.each("extras", str))


def _dispute(call: Call) -> Json:
    game, body = call.game, call.body
    at, gold = replay_to(game, body.get("step", int)), "gains" in body.each("extras", str)
    return disputes.dispute(game, at, body.part("question"), body.part("change"), gold=gold)


def _rename(call: Call) -> Json:
    game = call.sketch.game
    return players.renamed(
        game, call.body.choice("player", range(len(game.players))) or 0, call.body.need("typed", str)
    )


def _scan(call: Call) -> Json:
    from .photos import scan

    return scan(call.sketch.game, call.body, call.data)


def _picture(call: Call) -> Json:
    game, doubts = call.draft
    step = call.body.get("step", int)
    return {"svg": views.picture(Draft(game if step is None else game.until(max(0, step)), doubts))}


def _import(call: Call) -> Json:
    link = call.body.get("link", str)
    data = call.data if link is None else links.unpack(link)
    return {"name": call.store.add(data, call.body.need("wanted", str), call.body.each("taken", str))}


CALLS: dict[str, Callable[[Call], Json]] = {
    "page-data": lambda call: (
        page_data() | {"storage": {"id": call.store.backend.id, "first": call.store.backend.first}}
    ),
    "games": lambda call: {"evenings": evenings(call.store.backend)},
    "new": lambda call: {"name": call.store.new_name(call.body.need("wanted", str), call.body.each("taken", str))},
    "import": _import,
    "load": _load,
    "revision": lambda call: {"revision": call.store.revision(call.name)},
    "save": lambda call: {"revision": call.store.save(call.name, call.draft, call.body.need("revision", str))},
    "export": lambda call: {"text": call.text},
    "link": lambda call: {"link": links.pack(call.text)},
    "view": _view,
    "picture": _picture,
    "rename": _rename,
    "put": lambda call: pieces.put(call.draft, call.body),
    "check": lambda call: {"players": call.sketch.game.players},
    "record": lambda call: record(Recording.read(call.game, call.body), call.body.part("edit")),
    "dispute": _dispute,
    "scan": _scan,
}


def answer(name: str, message: bytes, backend: Backend) -> tuple[int, Json]:
    """An HTTP status and a document. The message is one line of JSON, and then any data."""
    line, _newline, data = message.partition(b"\n")
    try:
        body = Fields(json.loads(line))
        language = match_language(body.get("language", str) or "") or ENGLISH
    except (ValueError, RecursionError, BadRequest):
        return 400, {"messages": []}
    with speaking(language):
        try:
            return (
                (200, CALLS[name](Call(body, data, GameStore(backend)))) if name in CALLS else (404, {"messages": []})
            )
        except (BadRequest, RecursionError):
            return 400, {"messages": []}
        except InputError as error:
            return 422, {"messages": [_said(problem, name in ("load", "import")) for problem in error.problems[:3]]}
        except (Conflict, ChangedError, FileExistsError):
            return 409, {"messages": []}
        except OSError as error:
            return 507, {"messages": [write_failure(body.values.get("name") or _("The file"), error)]}


def answer_on_device(name: str, message: Any, texts: str) -> str:
    """For the site's worker. `message` is a JavaScript array of bytes, and `texts` is JSON of the stored games by name.

    The answer has those to store.
    """
    backend = Device(json.loads(texts))
    status, document = answer(name, message.to_bytes(), backend)
    return json.dumps({"status": status, "answer": document, "written": backend.written})


def _said(problem: Problem, of_a_file: bool) -> str:
    message = unmarked(problem.message)
    return _("Line {line}: {message}", line=problem.line, message=message) if of_a_file and problem.line else message
