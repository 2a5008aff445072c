"""Reading a file, up to a size limit, and checking that it is plain text."""

import re
import sys
from pathlib import Path

from kbscore._files import limits
from kbscore._files.errors import InputError, over_limit, unreadable
from kbscore._language.translate import Phrase

from .encodings import BOM, TextFormat, decode_bytes, not_text

STANDARD_INPUT = "-"

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_DOS_END_OF_FILE = "\x1a"


def read_bytes(path: str, limit: int = limits.BYTES, missing: Phrase | None = None) -> bytes:
    """The file, or standard input for `-`, up to one byte past the limit. `missing` is the error if there is none."""
    try:
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise cannot_read(error, missing) from None


def cannot_read(error: Exception, missing: Phrase | None = None) -> InputError:
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        missing = missing or Phrase("There is no such file. Check the name, or start one with `kbscore new`.")
        return unreadable(None, missing)
    if isinstance(error, IsADirectoryError):
        return unreadable(None, Phrase("This is a folder. Name one file."))
    if isinstance(error, PermissionError):
        return unreadable(None, Phrase("You have no permission to read this. Check its owner and mode."))
    return unreadable(None, Phrase("This cannot be read: {reason}.", reason=getattr(error, "strerror", error)))


def decode(data: bytes | str, encoding: str | None = None) -> tuple[str, TextFormat]:
    """The text of a game file or a roster, with `\\n` at the end of each line, and how it was stored.

    `encoding` is for bytes that are not Unicode.
    """
    if not isinstance(data, str) and is_picture(data):
        raise unreadable(None, Phrase("This is a picture. `kbscore scan` reads a photo of a table."))
    if len(data.encode("utf-8", "replace") if isinstance(data, str) else data) > limits.BYTES:
        raise too_large()
    text, text_format = (data, TextFormat()) if isinstance(data, str) else decode_bytes(data, encoding)
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    text_format = text_format._replace(bom=text.startswith(BOM), newline=newline)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # A BOM ends up at the start of a later line when a script puts another line before it.
    text = re.sub(f"(?m)^{BOM}+", "", text).removesuffix(_DOS_END_OF_FILE)
    if "\0" in text:
        raise not_text()
    if control := _CONTROL_CHARACTER.search(text):
        raise unreadable(
            text.count("\n", 0, control.start()) + 1,
            Phrase("This line holds the invisible character U+{code:04X}. Delete it.", code=ord(control[0])),
        )
    if text.startswith("{\\rtf"):
        raise unreadable(1, Phrase("This is rich text (RTF). Save the file as plain text."))
    return text, text_format


def too_large() -> InputError:
    return over_limit(None, Phrase("The file is over 1 MB."))


def is_picture(data: bytes) -> bool:
    """Whether the data starts like a JPEG, PNG, HEIC or AVIF file."""
    return data.startswith((b"\xff\xd8\xff", b"\x89PNG")) or data[4:12] in (b"ftypheic", b"ftypmif1", b"ftypavif")
