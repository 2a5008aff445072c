"""Every call that the page makes, as a function from JSON to JSON. Both hosts answer from this one table.

The calls are private to the page. They are not a public interface.
"""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from kbscore._editor.request import BadRequest, Fields
from kbscore._editor.storage.backends import Backend, Device
from kbscore._editor.storage.store import Conflict, GameStore
from kbscore._files.errors import InputError
from kbscore._files.write.atomic import ChangedError
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import write_failure
from kbscore._language.sentences.plain import unmarked
from kbscore._language.translate import ENGLISH, _, match_language, speaking
from kbscore._pictures.scene import PLAYER_COLOURS
from kbscore._reports.documents import Json

from . import files, pieces, views
from .call import Call
from .dispute.answer import answer_dispute
from .earned import rename_gold
from .evenings import evenings
from .log_point import replay_to
from .page_data import page_data
from .record.edits import edit_log
from .record.recording import Recording
from .setup import choices, own_sections, players
from .table_now.answer import find_turns
from .table_now.table import paint_table

_MOST_MESSAGES = 3
_CALLS_THAT_OPEN_A_FILE = ("load", "import")


def _page_data(call: Call) -> Json:
    backend = call.store.backend
    return page_data() | {"storage": {"id": backend.id, "first": backend.first}}


def _view(call: Call) -> Json:
    game = call.partial_game
    return views.view(game, Recording.read(game, call.body), call.body.each("extras", str))


def _picture(call: Call) -> Json:
    game = call.game
    step = call.body.get("step", int)
    if step is not None:
        game = game.until(max(0, step))
    return {"svg": views.picture(game)}


def _rename(call: Call) -> Json:
    game = call.partial_game
    return players.rename(game, call.body.need_player(game), call.body.need("typed", str))


def _recolour(call: Call) -> Json:
    game = call.partial_game
    colour = call.body.choice("colour", PLAYER_COLOURS)
    if colour is None:
        raise BadRequest
    return players.recolour(game, call.body.need_player(game), colour)


def _assign(call: Call) -> Json:
    game = call.game
    return players.assign(game, call.body.need_player(game), call.body.get("typed", str), call.body.each("order", str))


def _own_section(call: Call) -> Json:
    body = call.body
    name, letters, replacing = body.need("typedName", str), body.need("map", str), body.get("replacing", str)
    return own_sections.typed_section(call.partial_game, name, letters, replacing)


def _keep_sections(call: Call) -> Json:
    return own_sections.keep(call.body.part("kept"), call.body.part("added"), call.body.part("removed"))


def _record(call: Call) -> Json:
    return edit_log(Recording.read(call.game, call.body), call.body.part("edit"))


def _dispute(call: Call) -> Json:
    game, body = call.game, call.body
    point = replay_to(game, body.get("step", int), body.get("action", int))
    with_gains = "gains" in body.each("extras", str)
    return answer_dispute(game, point, body.part("question"), body.part("change"), with_gains=with_gains)


def _rules(call: Call) -> Json:
    from .rules import find_rules  # The stemmer is slow to import.

    return find_rules(call.body.need("query", str), call.body.each("sets", str))


def _scan(call: Call) -> Json:
    # These import numpy, which the site loads only for a photo.
    from .photos import scan
    from .table_now.photo import read_first_photo, read_later_photo

    readers = {"first": read_first_photo, "later": read_later_photo}
    read = readers.get(call.body.choice("tableNow", readers) or "", scan)
    return read(call.partial_game, call.body, call.data)


CALLS: dict[str, Callable[[Call], Json]] = {
    "page-data": _page_data,
    "games": lambda call: {"evenings": evenings(call.store.backend, call.body.each("leftOut", str))},
    "new": files.new_name,
    "import": files.import_game,
    "load": files.load,
    "revision": files.revision,
    "save": files.save,
    "export": files.export,
    "link": files.link,
    "view": _view,
    "picture": _picture,
    "rename": _rename,
    "recolour": _recolour,
    "assign": _assign,
    "people": lambda call: {"people": players.people_among(call.body.each("names", str))},
    "next-player": lambda call: {"player": players.next_player(call.partial_game)},
    "follow": lambda call: choices.follow(call.body.part("draft"), call.body.part("after")),
    "put": lambda call: pieces.put(call.game, call.body),
    "own-section": _own_section,
    "keep-sections": _keep_sections,
    "rename-gold": lambda call: rename_gold(call.game, call.body.need("label", str), call.body.get("typed", str)),
    "record": _record,
    "dispute": _dispute,
    "paint-table": lambda call: paint_table(call.game, call.body),
    "find-turns": lambda call: find_turns(call.game, call.body),
    "rules": _rules,
    "scan": _scan,
}


def answer(name: str, message: bytes, backend: Backend) -> tuple[int, Json]:
    """Make a call, and return an HTTP status and a document. The message is one line of JSON, followed by any data."""
    line, _newline, data = message.partition(b"\n")
    try:
        body = Fields(json.loads(line))
        language = match_language(body.get("language", str) or "") or ENGLISH
    except (ValueError, RecursionError, BadRequest):
        return _failure(HTTPStatus.BAD_REQUEST)
    if name not in CALLS:
        return _failure(HTTPStatus.NOT_FOUND)
    with speaking(language):
        try:
            return HTTPStatus.OK, CALLS[name](Call(body, data, GameStore(backend)))
        except (BadRequest, RecursionError):
            return _failure(HTTPStatus.BAD_REQUEST)
        except InputError as error:
            with_line = name in _CALLS_THAT_OPEN_A_FILE
            messages = [_message(problem, with_line) for problem in error.problems[:_MOST_MESSAGES]]
            return _failure(HTTPStatus.UNPROCESSABLE_ENTITY, *messages)
        except (Conflict, ChangedError, FileExistsError):
            return _failure(HTTPStatus.CONFLICT)
        except OSError as error:
            file = body.values.get("name") or _("The file")
            return _failure(HTTPStatus.INSUFFICIENT_STORAGE, write_failure(file, error))


def answer_on_device(name: str, message: Any, texts: str) -> str:
    """Make a call for the site's worker.

    `message` is a JavaScript array of bytes, and `texts` is a JSON object of the stored games by name. The reply lists
    the games that were `written`, which the page must store.
    """
    device = Device(json.loads(texts))
    status, document = answer(name, message.to_bytes(), device)
    return json.dumps({"status": status, "answer": document, "written": device.written})


def _failure(status: HTTPStatus, *messages: str) -> tuple[int, Json]:
    return status, {"messages": list(messages)}


def _message(problem: Problem, with_line: bool) -> str:
    message = unmarked(problem.message)
    if with_line and problem.line:
        return _("Line {line}: {message}", line=problem.line, message=message)
    return message
