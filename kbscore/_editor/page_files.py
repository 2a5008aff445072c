"""The page's files, and the generated `settings.js`, which holds what the page needs before the engine has started."""

import json
from pathlib import Path
from typing import Literal

from kbscore._language.translate import _, languages, speaking

PAGE = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""Windows takes media types from its registry, where a wrong entry would stop the scripts from loading."""
POLICY = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'"

Host = Literal["server", "device"]
_OLDEST_BROWSERS = {"server": "Safari 15.4, Chrome 98, Firefox 98", "device": "Safari 16.4, Chrome 113, Firefox 114"}


def page_files() -> dict[str, Path]:
    return {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*")) if path.suffix in TYPES}


def settings(host: Host, *, chosen: str | None = None, fallback: str = "en", **more: object) -> str:
    """The page uses the `chosen` language if there is one, then the browser's language, and then the `fallback`."""
    words = {}
    for language in languages():
        with speaking(language):
            words[language] = {
                "loading": _("Loading kbscore…"),
                "tooOld": _(
                    "This browser is too old for kbscore. It needs at least: {oldest}.", oldest=_OLDEST_BROWSERS[host]
                ),
                "failed": _("kbscore could not start. Check the connection, and reload the page."),
            }
    values = {"host": host, "chosen": chosen, "fallback": fallback, "words": words, **more}
    return f"self.SETTINGS = {json.dumps(values)};\n"
