"""The page's files, and `settings.js`: what it must know and say before the engine can answer."""

import json
from pathlib import Path
from typing import Literal

from kbscore._language.translate import _, languages, speaking

PAGE = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Named here because Windows takes them from the registry, where a wrong one stops the modules from loading."""
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"

Host = Literal["server", "device"]
_OLDEST = {"server": "Safari 15.4, Chrome 98, Firefox 98", "device": "Safari 16.4, Chrome 113, Firefox 114"}


def page_files() -> dict[str, Path]:
    return {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*")) if path.suffix in TYPES}


def settings(host: Host, *, chosen: str | None = None, fallback: str = "en", **more: object) -> str:
    """The `chosen` language comes before the browser's, and the `fallback` after."""
    words = {}
    for language in languages():
        with speaking(language):
            words[language] = {
                "loading": _("Loading kbscore…"),
                "tooOld": _("This browser is too old for kbscore. It needs at least: {oldest}.", oldest=_OLDEST[host]),
                "failed": _("kbscore could not start. Check the connection, and reload the page."),
            }
    values = {"host": host, "chosen": chosen, "fallback": fallback, "words": words, **more}
    return f"self.SETTINGS = {json.dumps(values)};\n"
