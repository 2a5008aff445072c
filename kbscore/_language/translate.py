"""Choosing a language and looking sentences up in its gettext catalogue."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import polib

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("catalogues")

_current = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    """English, and then each language that has a catalogue."""
    return [ENGLISH, *sorted({path.parent.name for path in CATALOGUES.glob("*/*.po")})]


def match_language(tag: str) -> str | None:
    """The catalogue for a tag: `es` for `ES`, `es-MX` or `es_ES.UTF-8`.

    An exact match is best, then the language without a region, and then the same language in any region.
    """
    wanted = tag.replace("-", "_").replace("@", ".").partition(".")[0].lower()
    without_region = wanted.partition("_")[0]
    codes = {code.lower(): code for code in languages()}
    in_any_region = [code for code in codes if code.partition("_")[0] == without_region]
    return next((codes[code] for code in (wanted, without_region, *in_any_region) if code in codes), None)


def preferred_language(environment: Mapping[str, str] = os.environ) -> str:
    """The language of `KBSCORE_LANG`, or else of the locale as gettext reads it, or else English."""
    locale = environment.get("LC_ALL") or environment.get("LC_MESSAGES") or environment.get("LANG") or _windows_locale()
    ranked = [] if locale in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    for tag in (environment.get("KBSCORE_LANG", ""), *ranked, locale):
        if language := match_language(tag):
            return language
    return ENGLISH


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def current_language() -> str:
    return _current.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make this the current language inside a `with` block."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@cache
def read_catalogue(language: str) -> "polib.POFile":
    """Join the `.po` files in the language's folder, which has one for each topic."""
    import polib

    first, *others = (polib.pofile(path, encoding="utf-8") for path in sorted((CATALOGUES / language).glob("*.po")))
    for other in others:
        first.extend(other)
    return first


@cache
def catalogue_data(language: str, key: str) -> dict[str, Any]:
    """Join the mappings under one key of the `.json` files in the language's folder."""
    joined: dict[str, Any] = {}
    for document in _json_files(language):
        joined |= document.get(key, {})
    return joined


@cache
def _json_files(language: str) -> list[dict[str, Any]]:
    return [json.loads(path.read_bytes()) for path in sorted((CATALOGUES / language).glob("*.json"))]


@cache
def _catalogue(language: str) -> NullTranslations:
    """The catalogue is compiled on first use, so there is no build step."""
    if language == ENGLISH:
        return NullTranslations()
    return GNUTranslations(BytesIO(read_catalogue(language).to_binary()))


def catalogue_entries() -> dict[str, str]:
    """The current language's sentences by their English text, for the page. Those with plurals are left out."""
    language = _current.get()
    entries = () if language == ENGLISH else read_catalogue(language).translated_entries()
    return {entry.msgid: entry.msgstr for entry in entries if not entry.msgid_plural}


def translated(text: str) -> str:
    """The text in the current language, with its placeholders not yet filled in."""
    return _catalogue(_current.get()).gettext(text)


def _(text: str, /, **facts: object) -> str:
    return _filled_in(translated(text), facts)


def ngettext(singular: str, plural: str, n: int, /, **facts: object) -> str:
    return _filled_in(_catalogue(_current.get()).ngettext(singular, plural, n), {"n": n, **facts})


def _filled_in(template: str, facts: Mapping[str, object]) -> str:
    """Fill in the placeholders. A word before one may change with what follows: Spanish has "K9 e I9", not "y I9"."""
    for word, change in catalogue_data(_current.get(), "sound_changes").items():
        for name in re.findall(rf" {word} \{{(\w+)\}}", template):
            if re.match(change["before"], str(facts[name]), re.IGNORECASE):
                template = template.replace(f" {word} {{{name}}}", f" {change['becomes']} {{{name}}}")
    return template.format(**facts)


def N_(text: str) -> str:
    """Mark a text for the catalogue. `_` translates it later."""
    return text


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    """Mark both forms for the catalogue. `ngettext` translates them later."""
    return singular, plural


class Phrase:
    """A sentence and its facts, translated only when it is printed."""

    def __init__(self, text: str, /, **facts: object) -> None:
        self.text, self.facts = text, facts

    def __str__(self) -> str:
        return _(self.text, **self.facts)


class Counted(Phrase):
    """A phrase whose form depends on the number `n`."""

    def __init__(self, singular: str, plural: str, n: int, /, **facts: object) -> None:
        super().__init__(singular, **facts)
        self.plural, self.n = plural, n

    def __str__(self) -> str:
        return ngettext(self.text, self.plural, self.n, **self.facts)
