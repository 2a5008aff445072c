"""Turning a picture file into upright sRGB pixels. No metadata leaves this module, so no output can contain any."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from kbscore._files import limits
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._files.text.load import read_bytes
from kbscore._language.translate import Phrase

from .vision.geometry import Array

_JPEG = b"\xff\xd8\xff"
_JPEG_END = b"\xff\xd9"
_SIGNATURES = (_JPEG, b"\x89PNG", b"RIFF")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_HDR_CURVES = (16, 18)
"""The numbers that a HEIF file gives to the transfer curves PQ and HLG."""
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. Pillow's `exif_transpose` is not used, because it rewrites every tag and fails on a bad one."""


class Photo(NamedTuple):
    pixels: Array
    scale: float
    """How many times larger the picture in the file is."""


def open_photo(path: str) -> Photo:
    """Raises `InputError`."""
    data = read_bytes(path, limits.PHOTO_BYTES, missing=Phrase("There is no such picture. Check the name."))
    if len(data) > limits.PHOTO_BYTES:
        raise _too_large(Phrase("The picture is over 50 MB."))
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of odd metadata, and of sizes checked below.
            return _decode_file(data)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        if isinstance(error, UnidentifiedImageError) and not (_is_heif(data) or data.startswith(_SIGNATURES)):
            advice = Phrase("This is not a picture. Give a JPEG, PNG, WebP, AVIF or HEIC file.")
        else:
            advice = Phrase("The picture is damaged or incomplete. Copy it from the phone again.")
        raise unreadable(None, advice) from None


def _decode_file(data: bytes) -> Photo:
    try:
        return _decode(_open(data))
    except OSError:
        if not data.startswith(_JPEG):
            raise
        # The file may lack only its end marker. If so, what is put before the marker has no effect on the pixels.
        endings = (filler * 4096 + _JPEG_END for filler in (b"\x00", b"\x55"))
        one, other = (_decode(_open(data + ending), lenient=True) for ending in endings)
        if not np.array_equal(one.pixels, other.pixels):
            raise
        return one


def _is_heif(data: bytes) -> bool:
    return data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS


def _open(data: bytes) -> Image.Image:
    formats = ["JPEG", "PNG", "WEBP", "AVIF"]
    if _is_heif(data):
        try:
            import pillow_heif
        except ImportError:
            advice = Phrase("HEIC cannot be read here. Save the picture as a JPEG, or install pillow-heif.")
            raise unreadable(None, advice) from None
        pillow_heif.register_heif_opener()
        formats.append("HEIF")
    return Image.open(BytesIO(data), formats=formats)


def _decode(image: Image.Image, *, lenient: bool = False) -> Photo:
    """`lenient` ignores errors that follow the pixels, where some phones append a video."""
    if image.width * image.height > limits.PHOTO_PIXELS:
        raise _too_many_pixels()
    if image.info.get("nclx_profile", {}).get("transfer_characteristics") in _HDR_CURVES:
        advice = Phrase("The picture is in HDR, which kbscore cannot read. Save it as a JPEG, or turn HDR off.")
        raise unreadable(None, advice)
    longest = max(image.size)
    share = min(1, limits.PHOTO_SIDE / longest)
    size = (max(1, round(image.width * share)), max(1, round(image.height * share)))
    image.draft("RGB", size)  # A JPEG is then decoded at a fraction of its size.
    try:
        image.load()
    except OSError:
        if not lenient:
            raise
    turn = _turn_to_upright(image)
    if image.mode not in ("RGB", "CMYK"):
        image = image.convert("RGB")
    image = _in_srgb(image.resize(size, Image.Resampling.HAMMING, reducing_gap=2))
    if turn is not None:
        image = image.transpose(turn)
    return Photo(np.asarray(image), longest / max(size))


def _turn_to_upright(image: Image.Image) -> Image.Transpose | None:
    """A picture whose EXIF cannot be read is left as it is: the board can be read from any side."""
    try:
        return _TO_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Pillow raises errors of many kinds on malformed tags.
        return None


def _in_srgb(image: Image.Image) -> Image.Image:
    """Apply the picture's colour profile. A picture with no usable profile is taken to be in sRGB already."""
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def _too_many_pixels() -> InputError:
    return _too_large(Phrase("The picture has more than 110 million pixels."))


def _too_large(cause: Phrase) -> InputError:
    return input_error(None, cause, Phrase("Save a smaller copy: 2,000 pixels across is plenty."), rule="limit")
