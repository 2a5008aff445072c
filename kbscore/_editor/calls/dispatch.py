"""Every call that the page makes. Both hosts answer from this one table.

A call is a function whose parameters are the fields of the request. Two names are special: `store` is given the stored
games, and `data` the bytes that follow the request's JSON. The calls are private to the page.
"""

import json
from collections.abc import Callable, Iterator
from functools import cache
from http import HTTPStatus
from inspect import Parameter, signature
from typing import Any, TypedDict

from kbscore._editor.request import BadRequest, fits
from kbscore._editor.storage.backends import Backend, Device
from kbscore._editor.storage.store import Conflict, GameStore
from kbscore._files.errors import InputError
from kbscore._files.write.atomic import ChangedError
from kbscore._language.problems import Problem
from kbscore._language.sentences.file_findings import write_failure
from kbscore._language.sentences.plain import unmarked
from kbscore._language.translate import ENGLISH, _, match_language, speaking

from . import earned, evenings, files, photos, pieces, review, rules, views
from .dispute.answer import dispute
from .record.edits import record
from .setup import choices, order, own_sections, players
from .table_now.answer import find_turns
from .table_now.photo import scan_table_now
from .table_now.table import before_the_first_round, go_on_from_table, show_table
from .watch import calls as watch

_MOST_MESSAGES = 3
_CALLS_THAT_OPEN_A_FILE = ("load", "import_game")
_NOT_IN_THE_REQUEST = ("store", "data")

_FUNCTIONS: tuple[Callable[..., object], ...] = (
    *(files.new_name, files.import_game, files.load, files.revision, files.save, files.export, files.link),
    *(evenings.list_games, views.view, views.picture, rules.find_rules),
    *(players.rename, players.recolour, players.assign, players.people_among),
    *(order.add_player, order.remove_player, order.reorder),
    *(choices.follow, own_sections.typed_section, own_sections.keep_sections),
    *(pieces.put, earned.set_gold, earned.rename_gold, record, dispute),
    *(photos.scan, scan_table_now, before_the_first_round, show_table, find_turns, go_on_from_table),
    *(watch.start_watching, watch.watch_frame, watch.watched, watch.correct_hex, watch.let_stand),
    *(review.turns_to_review, review.review_turn, review.review, review.export_replay),
)
CALLS = {function.__name__: function for function in _FUNCTIONS}


class Failure(TypedDict):
    messages: list[str]


@cache
def _parameters(name: str) -> dict[str, Parameter]:
    return dict(signature(CALLS[name]).parameters)


def fields_of(name: str) -> Iterator[tuple[str, Any, bool]]:
    """Each field of a call's request, its type, and whether it may be missing."""
    for key, parameter in _parameters(name).items():
        if key not in _NOT_IN_THE_REQUEST:
            yield key, parameter.annotation, parameter.default is not Parameter.empty


def calls_that_use_the_store() -> list[str]:
    return [name for name in CALLS if "store" in _parameters(name)]


def answer(name: str, message: bytes, backend: Backend) -> tuple[int, object]:
    """Make a call, and return an HTTP status and a document. The message is one line of JSON, followed by any data."""
    line, _newline, data = message.partition(b"\n")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return _failure(HTTPStatus.BAD_REQUEST)
    if name not in CALLS:
        return _failure(HTTPStatus.NOT_FOUND)
    if not isinstance(request, dict) or not _is_well_formed(name, request):
        return _failure(HTTPStatus.BAD_REQUEST)
    given = request | {"store": GameStore(backend), "data": data}
    with speaking(match_language(str(request.get("language"))) or ENGLISH):
        try:
            return HTTPStatus.OK, CALLS[name](**{key: given[key] for key in _parameters(name) if key in given})
        except (BadRequest, RecursionError):
            return _failure(HTTPStatus.BAD_REQUEST)
        except InputError as error:
            with_line = name in _CALLS_THAT_OPEN_A_FILE
            messages = [_message(problem, with_line) for problem in error.problems[:_MOST_MESSAGES]]
            return _failure(HTTPStatus.UNPROCESSABLE_ENTITY, *messages)
        except (Conflict, ChangedError, FileExistsError):
            return _failure(HTTPStatus.CONFLICT)
        except OSError as error:
            return _failure(HTTPStatus.INSUFFICIENT_STORAGE, write_failure(request.get("name") or _("The file"), error))


def answer_on_device(name: str, message: Any, texts: str) -> str:
    """Make a call for the site's worker.

    `message` is a JavaScript array of bytes, and `texts` is a JSON object of the stored games by name. The reply lists
    the games that were `written`, which the page must store.
    """
    device = Device(json.loads(texts))
    status, document = answer(name, message.to_bytes(), device)
    return json.dumps({"status": status, "answer": document, "written": device.written})


def _is_well_formed(name: str, request: dict[str, Any]) -> bool:
    return all(fits(request[key], kind) if key in request else optional for key, kind, optional in fields_of(name))


def _failure(status: HTTPStatus, *messages: str) -> tuple[int, Failure]:
    return status, {"messages": list(messages)}


def _message(problem: Problem, with_line: bool) -> str:
    message = unmarked(problem.message)
    if with_line and problem.line:
        return _("Line {line}: {message}", line=problem.line, message=message)
    return message
