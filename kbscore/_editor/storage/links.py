"""A game file as the fragment of a link: compressed with zlib, then written in URL-safe Base64.

Every later release must open these links, so the format must not change.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from kbscore._files import limits
from kbscore._files.errors import unreadable
from kbscore._language.translate import Phrase


def pack(text: str) -> str:
    """Mail programs leave a final `-` or `_` out of a link. The zero byte, which zlib ignores, makes it end in `A`."""
    return urlsafe_b64encode(zlib.compress(text.encode(), 9) + b"\0").decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """The file in a link. A large one is cut just past the limit, for the reader to refuse. Raises `InputError`."""
    for lost in ("", "-", "_"):  # Older links could end in these. The checksum shows which it was.
        inflater = zlib.decompressobj()
        with suppress(ValueError, zlib.error):
            data = inflater.decompress(urlsafe_b64decode(packed + lost + "=="), limits.BYTES + 1)
            if inflater.eof or len(data) > limits.BYTES:
                return data
    raise unreadable(None, Phrase("This link is cut short or damaged. Ask for it again, or for the game's file."))
