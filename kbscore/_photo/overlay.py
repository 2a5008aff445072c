"""The photo, straightened, with what was read drawn on it and the doubts ringed."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngImageFile, PngInfo

from kbscore._core.board import hexes
from kbscore._core.photo.result import SeenTable
from kbscore._pictures.artwork import INK, PAPER
from kbscore._pictures.scene import PLAYER_COLOURS

from .vision.geometry import CENTRES, CORNERS, EXTENT, Array, fit_homography, project, ring, scaling, shrinking
from .vision.pixels import warp

_PITCH = 64
_MARGIN = 1.1
_RING = "#ff00c8"
_STONE = "#9a9a9a"
_SIGNATURE = ("Software", "kbscore")


def is_an_overlay(path: str) -> bool:
    try:
        with PngImageFile(path) as image:
            return _SIGNATURE in image.info.items()
    except (OSError, SyntaxError, ValueError):  # Pillow raises `SyntaxError` for a file that is no PNG.
        return False


def overlay(pixels: Array, seen_table: SeenTable, scale: float) -> bytes:
    """Return a PNG. The table's corners are in pixels of a picture that is `scale` times as large as `pixels`."""
    width, height = ((EXTENT + 2 * _MARGIN) * _PITCH).astype(int).tolist()
    centres = project(scaling(_PITCH, (width / 2, height / 2)), CENTRES)
    homography = shrinking(scale) @ fit_homography(centres[CORNERS], np.array(seen_table.corners))
    image = Image.fromarray(warp(pixels, homography, width, height).astype(np.uint8))
    pen, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(_PITCH * 0.36)

    def label(at: Array, text: str, colour: str = INK) -> None:
        pen.text(tuple(at.tolist()), text, colour, font, "mm", stroke_width=3, stroke_fill=PAPER)

    for centre in centres:
        pen.polygon((centre + ring(_PITCH / 3**0.5, np.pi / 6)).ravel().tolist(), outline="#ffffff70")
    for number, letter in enumerate(hexes.COLUMN_LETTERS):
        label(np.array([centres[number, 0], _PITCH * 0.4]), letter)
        label(np.array([_PITCH * 0.4, centres[number * hexes.SIZE, 1]]), str(number + 1))
    for seen_piece, some in seen_table.seen_pieces.items():
        ink, fill = INK, _STONE
        if seen_piece.colour:
            ink, fill = PLAYER_COLOURS[seen_piece.colour].ink, PLAYER_COLOURS[seen_piece.colour].fill
        for single in hexes.each(seen_piece.covers(some)):  # A frame leaves the piece itself in view.
            outline = (centres[hexes.index(single)] + ring(_PITCH * 0.53, np.pi / 6)).ravel().tolist()
            pen.polygon(outline, outline=ink, width=8)
            inner = (centres[hexes.index(single)] + ring(_PITCH * 0.51, np.pi / 6)).ravel().tolist()
            pen.polygon(inner, outline=fill, width=6)
    for doubt in seen_table.doubts:
        centre = centres[hexes.index(doubt.hex)]
        pen.circle(centre.tolist(), _PITCH * 0.68, outline=_RING, width=6)
        label(centre + np.array([0, _PITCH * 0.68]), hexes.name(doubt.hex), _RING)
    png, signature = BytesIO(), PngInfo()
    signature.add_text(*_SIGNATURE)
    image.save(png, "PNG", compress_level=3, pnginfo=signature)
    return png.getvalue()
