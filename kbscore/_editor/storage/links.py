"""A game file as the fragment of a link: deflated, then in URL-safe Base64. Links outlive releases, so this stays."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.translate import Phrase


def pack(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """At most one byte more than a file may have. Raises `InputError`."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), limits.BYTES + 1)
        if inflater.eof or len(data) > limits.BYTES:
            return data
    except (ValueError, zlib.error):
        pass
    raise unreadable(None, Phrase("This link is cut short or damaged. Ask for it again, or for the game's file."))
