"""Turning a file's bytes into text, and changed text back into the same kind of bytes."""

import codecs
import re
from collections.abc import Iterable
from typing import NamedTuple

from kbscore._files.errors import InputError, input_error, input_problem, unreadable
from kbscore._files.limits import BYTES
from kbscore._language.problems import Problem
from kbscore._language.text import quoted
from kbscore._language.translate import Phrase

BOM = "\ufeff"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_GUESSED = ("cp1252", "cp1251", "cp1255", "cp1256", "cp932", "gb18030")
"""The Central European cp1250 is left out, because with it chardet misreads Spanish names such as Núñez."""


class TextFormat(NamedTuple):
    """How a file stores its text."""

    encoding: str = "utf-8"
    bom: bool = False
    newline: str = "\n"
    guessed: bool = False
    """The file is not Unicode, and nobody stated its encoding."""

    def encode(self, text: str) -> bytes:
        """Raises `InputError` if the encoding lacks one of the characters."""
        try:
            return self._as_stored(text).encode(self.encoding)
        except UnicodeEncodeError as error:
            cause = Phrase(
                "Nothing was written, because the file's encoding ({encoding}) has no {character}. "
                "Save the file as UTF-8 in a text editor, and try again.",
                encoding=self.encoding,
                character=quoted(error.object[error.start]),
            )
            raise input_error(None, cause, rule="unreadable") from None

    def size_of(self, text: str) -> int:
        """The size in bytes of a file with this text."""
        return len(self._as_stored(text).encode(self.encoding, "replace"))

    def _as_stored(self, text: str) -> str:
        text = text.replace("\n", self.newline)
        return BOM + text if self.bom else text


def decode_bytes(data: bytes, stated: str | None) -> tuple[str, TextFormat]:
    """The text and its encoding. `stated` is used only for a file that is not Unicode."""
    if stated and not is_encoding(stated):
        raise unreadable(None, unknown_encoding(stated))
    encoding = _detected(data)
    if stated and (encoding not in _UNICODE or "\ufffd" in data.decode(encoding, "replace")):
        encoding = stated
    if not encoding:
        raise not_text()
    try:
        text = data.decode(encoding)
    except ValueError as error:
        raise _undecodable(data.count(b"\n", 0, getattr(error, "start", 0)) + 1, encoding, stated) from None
    return text, TextFormat(encoding, guessed=not (stated or encoding in _UNICODE or text.isascii()))


def _detected(data: bytes) -> str | None:
    """The name of a codec that neither adds a BOM nor removes one, or None if the data is no text.

    charset-normalizer starts 50 ms sooner than chardet, but it reads Hebrew names as Cyrillic.
    """
    import chardet

    found = chardet.detect(data, max_bytes=BYTES, include_encodings=_UNICODE + _GUESSED, compat_names=False)
    order = "le" if data.startswith(codecs.BOM_LE) else "be"
    exact = {"ascii": "utf-8", "utf-8-sig": "utf-8", "utf-16": f"utf-16-{order}", "utf-32": f"utf-32-{order}"}
    return exact.get(found["encoding"] or "", found["encoding"])


def is_encoding(name: str) -> bool:
    """Whether Python has a text encoding of this name. Some of its codecs, such as `hex`, are not for text."""
    try:
        return "board: [1]".encode(name).decode(name) == "board: [1]"
    except (LookupError, ValueError):
        return False


def encoding_notes(text: str, text_format: TextFormat, names: Iterable[str] = ()) -> list[Problem]:
    """A note if the encoding was guessed. It shows the names, or else some other words, that depend on the guess."""
    if not text_format.guessed:
        return []
    words = [name for name in names if not name.isascii()]
    if not words:
        others = (word for word in re.split(r"[ \t\n,:\[\]{}]+", text) if not word.isascii())
        words = list(dict.fromkeys(others))[:3]
    guess = Phrase(
        "The file is not UTF-8, so kbscore guessed that it is {encoding}, which gives {words}.",
        encoding=text_format.encoding,
        words=", ".join(map(quoted, words)),
    )
    advice = Phrase("If that is wrong, name its encoding with --encoding, or save it as UTF-8.")
    line = next((number for number, row in enumerate(text.split("\n"), 1) if not row.isascii()), None)
    return [input_problem(line, guess, advice, rule="encoding-guessed")]


def unknown_encoding(name: str) -> Phrase:
    return Phrase("{word} is not an encoding. Name one such as windows-1251, gbk or shift-jis.", word=quoted(name))


def not_text() -> InputError:
    return unreadable(None, Phrase("This is not a text file. A game file is plain text, in YAML or JSON."))


def _undecodable(line: int, encoding: str, stated: str | None) -> InputError:
    if encoding == stated:
        return unreadable(line, Phrase("This line is not in {encoding}. Try another.", encoding=encoding))
    return unreadable(
        line,
        Phrase("This line is damaged, or in another encoding than the rest. Retype it and save the file as UTF-8."),
        Phrase("If the whole file is in an older encoding, name that with --encoding."),
    )
