"""From a picture file to upright pixels. Only pixels leave this module, so no output can hold a photo's metadata."""

import warnings
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from kbscore._files import limits
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._files.text.load import read_bytes
from kbscore._language.translate import Phrase

from .vision.geometry import Array

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"RIFF")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


class Photo(NamedTuple):
    pixels: Array
    scale: float
    """The file's pixels to one of these."""


def open_photo(path: str) -> Photo:
    """Raises `InputError`."""
    data = read_bytes(path, limits.PHOTO_BYTES, missing=Phrase("There is no such picture. Check the name."))
    if len(data) > limits.PHOTO_BYTES:
        raise _too_large(Phrase("The picture is over 50 MB."))
    heif = data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS
    if heif:
        try:
            import pi_heif
        except ImportError:
            advice = Phrase("HEIC cannot be read here. Save the picture as a JPEG, or install pi-heif.")
            raise unreadable(None, advice) from None
        pi_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):  # Of odd metadata, and of sizes that are checked here.
            return _decoded(Image.open(BytesIO(data), formats=["HEIF"] if heif else ["JPEG", "PNG", "WEBP"]))
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if isinstance(error, UnidentifiedImageError) and not (heif or data.startswith(_SIGNATURES)):
            raise unreadable(None, Phrase("This is not a picture. Give a JPEG, PNG, WebP or HEIC file.")) from None
        raise unreadable(None, Phrase("The picture is damaged or incomplete. Copy it from the phone again.")) from None


def _decoded(image: Image.Image) -> Photo:
    if image.width * image.height > limits.PHOTO_PIXELS:
        raise _too_many_pixels()
    longest = max(image.size)
    share = min(1, limits.PHOTO_SIDE / longest)
    size = (max(1, round(image.width * share)), max(1, round(image.height * share)))
    image.draft("RGB", size)  # A JPEG is then decoded at a fraction of its size.
    image.load()
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGB")
    upright = ImageOps.exif_transpose(image.resize(size, Image.Resampling.HAMMING, reducing_gap=2))
    return Photo(np.asarray(upright.convert("RGB")), longest / max(size))


def _too_many_pixels() -> InputError:
    return _too_large(Phrase("The picture has more than 110 million pixels."))


def _too_large(cause: Phrase) -> InputError:
    return input_error(None, cause, Phrase("Save a smaller copy: 2,000 pixels across is plenty."), rule="limit")
