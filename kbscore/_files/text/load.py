"""From a path to text: bounded reading, and the marks that phones and word processors add."""

import re
import sys
from pathlib import Path
from typing import BinaryIO, NamedTuple

from kbscore._files import limits
from kbscore._files.errors import InputError, over_limit, unreadable
from kbscore._language.translate import Phrase

from .encodings import as_text, not_text

STANDARD_INPUT = "-"

_USUAL_SIZE = 32_000
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SPACES = dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000), " ")

# Everything but `inside` is text to step over, in which curly quotes are just letters.
_QUOTING = r"""(?mx)
    ^(?P<indent>[ ]*+)[^\s:]++:[ ]++[|>].*+\n(?:(?P=indent)[ ].*+\n|\n)*+    # a block of text
  | ^[ ]*+[\w$]++:[ ]++[^\s\[{&"'“”„‘’«].*+                                  # an unquoted value
  | (?<![^\s\[{,:])(?:
        \#.*+ | "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+'
      | (?: [“”„«](?P<inside>[^“”„«»"\n]*+)[”“»"] | [‘’](?P<single>(?:[^‘’'\n]|’(?=\w)){0,200}+)[’‘'] )
        (?=[ \t]*+(?:$|[,:\]}\#]))
    )
"""


def read_bytes(path: str, limit: int = limits.BYTES, missing: Phrase | None = None) -> bytes:
    """The file, or standard input for `-`, up to one byte past the limit. `missing` is said if there is none."""
    try:
        if path == STANDARD_INPUT:
            return _bounded(sys.stdin.buffer, limit) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return _bounded(file, limit)
    except (OSError, ValueError) as error:
        raise cannot_read(error, missing) from None


def _bounded(file: BinaryIO, limit: int) -> bytes:
    # Asking for the whole limit at once would reserve a megabyte for each small file of a batch.
    start = file.read(_USUAL_SIZE)
    return start if len(start) < _USUAL_SIZE else start + file.read(limit + 1 - _USUAL_SIZE)


def cannot_read(error: Exception, missing: Phrase | None = None) -> InputError:
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        missing = missing or Phrase("There is no such file. Check the name, or start one with `kbscore new`.")
        return unreadable(None, missing)
    if isinstance(error, IsADirectoryError):
        return unreadable(None, Phrase("This is a folder. Name one file."))
    if isinstance(error, PermissionError):
        return unreadable(None, Phrase("You have no permission to read this. Check its owner and mode."))
    return unreadable(None, Phrase("This cannot be read: {reason}.", reason=getattr(error, "strerror", error)))


class Decoded(NamedTuple):
    text: str
    """With every line ending as `\\n`."""
    guess: str | None
    """The encoding that was taken, if that is in doubt."""


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """`encoding` is for data that is not Unicode."""
    if is_picture(data):
        raise unreadable(None, Phrase("This is a picture. `kbscore scan` reads a photo of a table."))
    if len(data) > limits.BYTES:
        raise over_limit(None, Phrase("The file is over 1 MB."))
    text, guess = as_text(data, encoding)
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if "\ufeff" in text:  # It stays at the start of its line when another is put before that.
        text = re.sub("(?m)^\ufeff+", "", text)
    if control := _CONTROL.search(text):
        if "\0" in text:
            raise not_text()
        raise unreadable(
            text.count("\n", 0, control.start()) + 1,
            Phrase("This line holds the invisible character U+{code:04X}. Delete it.", code=ord(control[0])),
        )
    if text.startswith("{\\rtf"):
        raise unreadable(1, Phrase("This is rich text (RTF). Save the file as plain text."))
    return Decoded(text, guess)


def is_picture(data: bytes) -> bool:
    return data.startswith((b"\xff\xd8\xff", b"\x89PNG")) or data[4:12] in (b"ftypheic", b"ftypmif1")


def straighten(text: str) -> str:
    """Turn special spaces and curly quoting into the plain kind. Every character keeps its place."""
    if "\t" in text:
        text = re.sub(r"(?m)^[ \t]++$", lambda blank: " " * len(blank[0]), text)
    if text.isascii():
        return text
    return re.sub(_QUOTING, _straight_quotes, plain_spaces(text))


def plain_spaces(text: str) -> str:
    return text.translate(_SPACES)


def _straight_quotes(found: re.Match[str]) -> str:
    inside = found["single"] if found["inside"] is None else found["inside"]
    if inside is None:
        return found[0]
    return f'"{inside}"' if "'" in inside else f"'{inside}'"
