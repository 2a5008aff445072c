"""The routes behind the page, and who may use them. They are private to the page, and no public interface."""

import secrets
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, jsonify, request, send_from_directory

from .._core.game import Game
from .._files import limits
from .._files.faults import Unusable
from .._files.questions import read_question
from .._language.findings import write_failure
from .._language.translate import _, match_language, speaking
from .._reports.documents import Json
from .._reports.problems import problem_line
from . import views
from .draft import Malformed, draft_of, game_of
from .store import Conflict, Store

PAGE = Path(__file__).with_name("page")

# Named here because Windows takes them from the registry, where a wrong one stops the page's modules from loading.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(store: Store, token: str, hosts: Collection[str], language: str) -> Flask:
    """Every address starts with the token. `hosts` are the accepted values of the Host header."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    files = {path.name: _TYPES[path.suffix] for path in PAGE.iterdir() if path.suffix in _TYPES}
    calls = _calls(store)

    @app.before_request
    def guard() -> Response | None:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        given = request.path.split("/")[1].encode("utf-8", "replace")
        same_origin = origin == f"http://{host}" or (origin is None and request.method in ("GET", "HEAD"))
        if host in hosts and same_origin and secrets.compare_digest(given, token.encode()):
            return None
        with speaking(language):
            return Response(_("Open the whole address that `kbscore edit` printed."), 403, mimetype="text/plain")

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.get(f"/{token}/")
    @app.get(f"/{token}/<name>")
    def page(name: str = "index.html") -> Response:
        return send_from_directory(PAGE, name, mimetype=files[name]) if name in files else abort(404)

    @app.post(f"/{token}/api/<name>")
    def call(name: str) -> tuple[Response, int]:
        if name not in calls:
            abort(404)
        with speaking(match_language(request.args.get("lang", "")) or language):
            answer, status = _answer(calls[name], store)
        return jsonify(answer), status

    return app


def _answer(call: Callable[[Json], Json], store: Store) -> tuple[Json, int]:
    try:
        body = request.get_json()
        return call(body) if isinstance(body, dict) else abort(400), 200
    except (Malformed, RecursionError):
        abort(400)
    except Unusable as unusable:
        return {"messages": [finding.message for finding in unusable.findings()]}, 422
    except (Conflict, FileExistsError):
        return {"messages": []}, 409
    except OSError as error:
        return {"messages": [write_failure(store.path.name, error)]}, 507


def _calls(store: Store) -> dict[str, Callable[[Json], Json]]:
    def load(_body: Json) -> Json:
        try:
            game, revision = store.load()
        except Unusable as unusable:
            return {"problems": [problem_line(store.path.name, finding) for finding in unusable.findings()[:3]]}
        return {"draft": game and draft_of(game), "revision": revision}

    def ruling(body: Json) -> Json:
        game = _game(body)
        actions, placed = _field(body, "actions", str, ""), _field(body, "placed", str, "")
        player, terrain, tiles = (_field(body, key, str, None) for key in ("player", "terrain", "tiles"))
        return views.ruling(game, read_question(game, placed, actions, player, terrain, tiles))

    return {
        "kit": lambda _body: views.kit() | {"file": store.path.name},
        "load": load,
        "revision": lambda _body: {"revision": store.revision()},
        "save": lambda body: {"revision": store.save(game_of(body.get("draft")), _field(body, "revision", str, "?"))},
        "view": lambda body: views.view(_game(body)),
        "ruling": ruling,
        "picture": lambda body: {"svg": views.picture(_game(body))},
    }


def _game(body: Json) -> Game:
    """The request's draft, as far as its `step` if it has one."""
    game = game_of(body.get("draft"))
    return game.until(max(0, _field(body, "step", int, len(game.turns))))


def _field(body: Json, key: str, kind: type, default: Any) -> Any:
    value = body.get(key)
    if value is not None and not isinstance(value, kind):
        raise Malformed
    return default if value is None else value
