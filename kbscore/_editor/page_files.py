"""The page's files: those that are built from its sources, and the settings and data that are written for a host."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypedDict

from kbscore._language.translate import _, languages, speaking

from .calls.dispatch import calls_that_use_the_store
from .page_data import page_data

PAGE = Path(__file__).with_name("page")
"""The build writes the page here. It is missing if kbscore was installed without it."""
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
"""Windows takes media types from its registry, where a wrong entry would stop the scripts from loading."""
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"

_OLDEST_FOR_A_SERVER = "Safari 15.4, Chrome 98, Firefox 98"
_OLDEST_FOR_THE_SITE = "Safari 16.4, Chrome 113, Firefox 114"


class EngineFiles(TypedDict):
    sizes: dict[str, int]
    """Each file that the engine starts from, by its address."""
    numpy: str


class Host(TypedDict):
    engine: EngineFiles | None
    """None if a server answers the calls."""
    store: str
    """The `id` of the backend."""
    first_game: str | None
    chosen_language: str | None
    """The page uses this language if there is one, then the browser's language, and then the fallback."""
    fallback_language: str


class Settings(Host):
    """What the page needs before anything else."""

    words: dict[str, dict[str, str]]
    calls_with_games: list[str]


def is_built() -> bool:
    return (PAGE / "index.html").exists()


def page_files(host: Host) -> dict[str, Callable[[], bytes]]:
    """A function that gives the contents of each file, by its address."""
    built = sorted(path for path in PAGE.iterdir() if path.suffix in TYPES)
    files: dict[str, Callable[[], bytes]] = {path.name: path.read_bytes for path in built}
    files["settings.js"] = partial(_settings, host)
    return files | {f"data/{language}.json": partial(_data, language) for language in languages()}


def _data(language: str) -> bytes:
    with speaking(language):
        return json.dumps(page_data()).encode()


def _settings(host: Host) -> bytes:
    oldest = _OLDEST_FOR_THE_SITE if host["engine"] else _OLDEST_FOR_A_SERVER
    words = {}
    for language in languages():
        with speaking(language):
            words[language] = {
                "loading": _("Loading kbscore…"),
                "too_old": _("This browser is too old for kbscore. It needs at least: {oldest}.", oldest=oldest),
                "failed": _("kbscore could not start. Check the connection, and reload the page."),
            }
    settings: Settings = {**host, "words": words, "calls_with_games": calls_that_use_the_store()}
    return f"self.SETTINGS = {json.dumps(settings)};\n".encode()
