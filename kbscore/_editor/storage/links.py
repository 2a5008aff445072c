"""A game file as the fragment of a link: compressed with zlib, then written in URL-safe Base64.

Every later release must open these links, so the format must not change.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.translate import Phrase


def pack(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """The file in a link. A large one is cut just past the limit, for the reader to refuse. Raises `InputError`."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), limits.BYTES + 1)
        if inflater.eof or len(data) > limits.BYTES:
            return data
    except (ValueError, zlib.error):
        pass
    raise unreadable(None, Phrase("This link is cut short or damaged. Ask for it again, or for the game's file."))
