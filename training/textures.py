"""Flat pictures: printed sections, tables, cards and tiles."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from kbscore._core.sets import SECTIONS, of_sets
from kbscore._core.setup.assemble import section_letters
from kbscore._photo.vision.geometry import SECTION, Array, ring, scaling
from kbscore._photo.vision.terrain import TABLE, kinds_of
from kbscore._pictures import artwork, board_svg

PITCH = 50
SHEET = (550, 472)
"""A section's picture is 11 by 9.44 hexes, with the section upright in its middle."""
ON_SHEET = scaling(PITCH, ((SHEET[0] - 1) / 2, (SHEET[1] - 1) / 2))
HEXAGON = ring(3**-0.5, np.pi / 6)

Printing = Mapping[str, Array]


@cache
def own_printing(*expansions: str) -> Printing:
    """The sections of the base game and of these expansions, in kbscore's own drawings."""
    import resvg_py

    unit = board_svg.RADIUS * 3**0.5
    size = np.array(SHEET) / PITCH * unit
    corner = np.array(board_svg.centre(1)) - SECTION[0] * unit - size / 2

    def drawn(section: str) -> Array:
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner[0]} {corner[1]} {size[0]} {size[1]}" '
            f'width="{SHEET[0]}" height="{SHEET[1]}"><defs>{artwork.terrain_definitions()}</defs>'
            f"{board_svg.thumbnails(SECTIONS[section])[0]}</svg>"
        )
        png = bytes(resvg_py.svg_to_bytes(svg_string=svg, background=artwork.PAPER, skip_system_fonts=True))
        return np.array(Image.open(BytesIO(png)).convert("RGB"))

    return {section: drawn(section) for section in of_sets(SECTIONS, *expansions)}


def load_printing(folder: Path) -> Printing:
    """Pictures named after their sections, such as barn.jpg, of any resolution."""
    paths = (path for path in sorted(folder.iterdir()) if path.stem in SECTIONS)
    return {path.stem: np.array(Image.open(path).convert("RGB").resize(SHEET, Image.Resampling.BOX)) for path in paths}


@cache
def sheet_kinds(section: str) -> Array:
    """The kind of terrain at each pixel of a section's picture."""
    kinds = np.full(SHEET[::-1], TABLE, np.uint8)
    for centre, kind in zip(SECTION, kinds_of(section_letters(SECTIONS[section])).tolist(), strict=True):
        fill(kinds, (centre + HEXAGON) * PITCH + ON_SHEET[:2, 2], kind, smooth=False)
    return kinds


def fill(canvas: Array, outline: Array, colour: Any, *, smooth: bool = True, convex: bool = True) -> None:
    points = (outline.clip(-1e5, 1e5) * 16).astype(np.int32)
    line = cv2.LINE_AA if smooth else cv2.LINE_8
    if convex:
        cv2.fillConvexPoly(canvas, points, colour, line, 4)
    else:
        cv2.fillPoly(canvas, [points], colour, line, 4)


def blurred(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), max(sigma, 0.01))


def noise(rng: Generator, size: tuple[int, int], across: float, down: float | None = None) -> Array:
    """Smooth noise with about that many bumps across and down."""
    cells = rng.standard_normal((int(down or across) + 2, int(across) + 2), np.float32)
    return cv2.resize(cells, size, interpolation=cv2.INTER_CUBIC)


def as_bytes(picture: Array) -> Array:
    return picture.clip(0, 255).astype(np.uint8)


def reprinted(printing: Printing, sections: tuple[str, ...], rng: Generator, drift: float) -> list[Array]:
    """The sections as another press might make them: each terrain in other inks, with more or less detail."""
    inks = np.exp(drift * (rng.normal(0, 0.08, (TABLE + 1, 3)) + rng.normal(0, 0.1, (TABLE + 1, 1))))
    pale = drift * rng.normal(0, 0.08)  # Below zero, the dark inks deepen.
    detail, grain = np.exp(drift * rng.normal(0.05, 0.35)), drift * rng.uniform(0, 0.07)
    sheets, reach = [], (int(rng.integers(4, 22)),) * 2
    for section in sections:
        tints = cv2.blur(inks.astype(np.float32).take(sheet_kinds(section), 0), (7, 7))
        sheet = cv2.addWeighted(printing[section], detail, cv2.blur(printing[section], reach), 1 - detail, 0) * tints
        mottle = 0.8 * noise(rng, SHEET, rng.uniform(15, 60)) + noise(rng, SHEET, rng.uniform(60, 300))
        sheet *= (1 + grain * mottle)[..., None]
        sheet = as_bytes(sheet + np.float32(pale) * (245 - sheet))
        for _ in range(round(drift * rng.integers(25))):  # Other artists add other ruins, boats and bridges.
            spot = rng.uniform(0, SHEET) + rng.normal(0, 2.5, (3, 2))
            fill(sheet, spot, (rng.uniform(40, 230) + rng.normal(0, 25, 3)).tolist())
        sheets.append(sheet)
    return sheets


def scrap(printing: Printing, rng: Generator, size: tuple[int, int], least: int, most: int) -> Array:
    """An enlarged piece of the artwork, as on a card or the box."""
    sheet, side = printing[str(rng.choice(list(printing)))], rng.integers(least, most)
    left, top = rng.integers(25, np.array(SHEET) - side - 25)
    return cv2.resize(sheet[top : top + side, left : left + side], size)


def wood(rng: Generator, size: tuple[int, int] = (768, 768)) -> Array:
    dark, light = np.array([70, 42, 28]), np.array([228, 196, 150])
    tone = (dark + rng.random() * (light - dark)) * np.exp(rng.normal(0, 0.06, 3))
    figure = 0.04 * noise(rng, size, 8, 300) + 0.05 * noise(rng, size, 3, 40)
    return as_bytes(tone.astype(np.float32) * (1 + figure[..., None]))


def table_top(printing: Printing, rng: Generator) -> Array:
    """Wood, or a cloth: plain, checked, flowered, or in the very colour of a terrain."""
    size, style = (768, 768), rng.integers(7)
    colours = rng.uniform(10, 250, (6, 3))
    if style < 2:
        return wood(rng)
    if style == 2:
        bands = np.arange(size[0]) // rng.integers(3, 30) % 2
        colours[0] = colours[0] if rng.random() < 0.3 else 235
        cloth = np.linspace(colours[0], colours[1], 3)[bands[:, None] * rng.integers(2) + bands]
    elif style == 3:
        bumps = rng.uniform(8, 150)
        cloth = colours[np.argmax([noise(rng, size, bumps) for _ in range(rng.integers(2, 6))], 0)]
    elif style == 4:
        cloth = np.tile(np.median(scrap(printing, rng, (8, 8), 10, 20), (0, 1)), (*size, 1))
    else:
        cloth = np.tile(colours[0] if style == 5 else np.full(3, colours[0, 0]) + rng.normal(0, 6, 3), (*size, 1))
    weave = rng.uniform(0, 0.12) * noise(rng, size, rng.uniform(60, 500))
    return as_bytes(cloth.astype(np.float32) * (1 + weave[..., None]))


def tile_face(rng: Generator) -> Array:
    """Parchment, with a small picture in colours that the houses have too."""
    face = np.full((48, 48, 3), as_bytes(np.array([232, 214, 170]) + rng.normal(0, 10, 3)))
    inks = [(200, 40, 35), (70, 140, 60), (150, 95, 45), (60, 110, 180), (70, 60, 55), (250, 250, 245), (225, 160, 60)]
    for _ in range(rng.integers(4, 30)):
        fill(face, rng.normal(24, 6, 2) + rng.normal(0, 3.5, (3, 2)), inks[rng.integers(len(inks))])
    return face


def cave_face(rng: Generator) -> Array:
    """A tile with a rock on it, and mostly a dark mouth in that."""
    face, size = tile_face(rng), rng.uniform(14, 26)
    rock = rng.uniform(55, 140) + rng.uniform(-10, 15) * np.array([1, 0, -1])
    if rng.random() < 0.6:
        face[:] = as_bytes(rock * rng.uniform(1, 2))
    for _ in range(40):
        spot = 24 + rng.uniform(-0.7, 0.7, 2) * size + rng.normal(0, 4, (3, 2))
        fill(face, spot, (rock * rng.uniform(0.6, 1.4)).tolist())
    mouth = rng.normal(24, 3, 2) + ring(rng.uniform(0, 8), count=8) + rng.normal(0, 1, (8, 2))
    fill(face, mouth, (rng.uniform(10, 60),) * 3)
    return face


def hall_face(paint: Array, rng: Generator) -> Array:
    """One of a city hall's seven hexes: a house printed on parchment, inside a dark line."""
    parchment = np.array([228, 208, 165]) * rng.uniform(0.85, 1.08) + rng.normal(0, 7, 3)
    face = as_bytes(parchment * (1 + rng.uniform(0, 0.07) * noise(rng, (52, 60), 7))[..., None])
    middle = np.array([25.5, 29.5])
    edge = (middle + 52 * HEXAGON).astype(np.int32)
    cv2.polylines(face, [edge], True, (parchment * rng.uniform(0.1, 0.7)).tolist(), int(rng.integers(1, 5)))
    outline = ring(rng.uniform(13, 21), rng.uniform(0, 7)) + rng.normal(0, 1.3, (6, 2)) + middle
    fill(face, outline + rng.normal(0, 2, 2), (parchment * rng.uniform(0.45, 1)).tolist())
    ink = paint + rng.uniform(0, 0.2) * (200 - paint) + rng.normal(0, 8, 3)
    peak = middle + rng.normal(0, 3, 2)
    for start in (0, 2, 4):
        side = np.vstack([np.roll(outline, -start, 0)[:3], peak])
        fill(face, side, (ink * rng.uniform(0.65, 1.1) + rng.exponential(10)).tolist())
    return face
