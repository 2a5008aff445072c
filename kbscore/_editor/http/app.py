"""The page and its calls over HTTP, and who may use them."""

import secrets
from collections.abc import Collection

from flask import Flask, Response, abort, jsonify, request, send_file

from kbscore._editor import page_files
from kbscore._editor.calls import dispatch
from kbscore._editor.storage.backends import Backend
from kbscore._files import limits
from kbscore._language.translate import _, speaking

LARGEST_REQUEST = limits.BYTES + 3 * limits.PHOTO_SIDE**2
"""That of a photo. Any other is held to the limit of a file, or twice that for one that brings a file."""
_LIMITS = {"scan": LARGEST_REQUEST, "import": 2 * limits.BYTES}
_HEADERS = {
    "Content-Security-Policy": f"{page_files.POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(backend: Backend, token: str, hosts: Collection[str], language: str, *, chosen: bool = False) -> Flask:
    """Every address starts with the token. `hosts` are the accepted values of the Host header.

    The page speaks the browser's language if it can, unless this one was `chosen`.
    """
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    files = page_files.page_files()

    @app.before_request
    def guard() -> Response | None:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        given = request.path.split("/")[1].encode("utf-8", "replace")
        same_origin = origin == f"http://{host}" or (origin is None and request.method in ("GET", "HEAD"))
        if host in hosts and same_origin and secrets.compare_digest(given, token.encode()):
            return None
        with speaking(language):
            return Response(
                _("Open the whole address that kbscore printed when it last started."), 403, mimetype="text/plain"
            )

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.get(f"/{token}/settings.js")
    def settings() -> Response:
        script = page_files.settings("server", chosen=language if chosen else None, fallback=language)
        return Response(script, mimetype=page_files.TYPES[".js"])

    @app.get(f"/{token}/")
    @app.get(f"/{token}/<path:name>")
    def page(name: str = "index.html") -> Response:
        return send_file(files[name], page_files.TYPES[files[name].suffix]) if name in files else abort(404)

    @app.post(f"/{token}/api/<name>")
    def call(name: str) -> tuple[Response, int]:
        request.max_content_length = _LIMITS.get(name, limits.BYTES)
        status, document = dispatch.answer(name, request.get_data(), backend)
        return jsonify(document), status

    return app
