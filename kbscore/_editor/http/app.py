"""The Flask app that serves the page and its calls, and checks who is asking."""

import secrets
from collections.abc import Collection
from pathlib import PurePosixPath

from flask import Flask, Response, abort, jsonify, request

from kbscore._editor import page_files
from kbscore._editor.calls import dispatch
from kbscore._editor.storage.backends import Backend
from kbscore._files import limits
from kbscore._language.translate import _, speaking

LARGEST_REQUEST = limits.BYTES + 3 * limits.PHOTO_SIDE**2
"""The size of a request with a photo. A request that imports a file may be twice a file's limit, and others once."""
_LIMITS = dict.fromkeys(("scan", "scan_table_now", "watch_frame"), LARGEST_REQUEST) | {"import_game": 2 * limits.BYTES}
_HEADERS = {
    "Content-Security-Policy": f"{page_files.POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(backend: Backend, token: str, hosts: Collection[str], language: str, *, chosen: bool = False) -> Flask:
    """Every address starts with the token. `hosts` are the accepted values of the Host header.

    If the user has `chosen` the `language`, the page uses it. Otherwise it prefers the browser's language.
    """
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    files = page_files.page_files(
        {
            "engine": None,
            "store": backend.id,
            "first_game": backend.first,
            "chosen_language": language if chosen else None,
            "fallback_language": language,
        }
    )

    @app.before_request
    def guard() -> Response | None:
        host = request.headers.get("Host", "")
        origin = request.headers.get("Origin")
        given_token = request.path.split("/")[1].encode("utf-8", "replace")
        same_origin = origin == f"http://{host}" or (origin is None and request.method in ("GET", "HEAD"))
        if host in hosts and same_origin and secrets.compare_digest(given_token, token.encode()):
            return None
        with speaking(language):
            return Response(
                _("Open the whole address that kbscore printed when it last started."), 403, mimetype="text/plain"
            )

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.get(f"/{token}/")
    @app.get(f"/{token}/<path:name>")
    def page(name: str = "index.html") -> Response:
        if name not in files:
            abort(404)
        return Response(files[name](), mimetype=page_files.TYPES[PurePosixPath(name).suffix])

    @app.post(f"/{token}/api/<name>")
    def call(name: str) -> tuple[Response, int]:
        request.max_content_length = _LIMITS.get(name, limits.BYTES)
        status, document = dispatch.answer(name, request.get_data(), backend)
        return jsonify(document), status

    return app
