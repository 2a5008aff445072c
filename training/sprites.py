"""Houses as a digital game draws them: flat icons, all alike and all upright."""

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._photo.vision.geometry import Array, ring

from .textures import fill

Face = tuple[Array, float]
"""A polygon within a square of side 1, and how bright it is compared with the paint."""


def draw(picture: Array, middles: Array, paints: Array, pitch: float, rng: Generator) -> Array:
    """Draw one icon at each of these pixels, and return where the icons are, from 0 to 1."""
    style = rng.choice(np.array([_front, _front, _solid, _solid, _token]))
    faces = style(rng)
    size = pitch * rng.uniform(0.42, 0.85)
    shift = pitch * rng.normal(0, 0.05, 2)
    ink = (rng.choice((0, 0, 30, 70, 255)).item(),) * 3
    line_width = round(pitch * rng.uniform(0, 0.06))
    shadow = pitch * rng.normal(0, 0.04, 2) if rng.random() < 0.35 else None
    mask = np.zeros(picture.shape[:2], np.uint8)
    for middle, paint in zip(middles + shift, paints, strict=True):
        if shadow is not None:
            fill(picture, middle + shadow + size * faces[0][0], (25, 25, 25), convex=False)
        for polygon, brightness in faces:
            outline = middle + size * polygon
            colour = paint * min(brightness, 1) + 255 * max(brightness - 1, 0)
            fill(picture, outline, colour.clip(0, 255).tolist(), convex=False)
            fill(mask, outline, 255, convex=False)
            if line_width:
                cv2.polylines(picture, [(outline * 16).astype(np.int32)], True, ink, line_width, cv2.LINE_AA, 4)
    cover: Array = mask / np.float32(255)
    return cover


def _front(rng: Generator) -> list[Face]:
    """A house seen from the front, perhaps with a separate roof and a door."""
    wall, eaves = rng.uniform(0.3, 0.5), rng.uniform(-0.2, 0.05)
    ridge = rng.choice((0, 0, 0.25))
    roof = [(0.5, eaves), (ridge, -0.5), (-ridge, -0.5), (-0.5, eaves)]
    body = [(-wall, eaves), (-wall, 0.45), (wall, 0.45), (wall, eaves)]
    faces = [(np.array(roof + body), 1.0)]
    if rng.random() < 0.4:
        faces.append((np.array(roof), rng.uniform(0.6, 1.2)))
    if rng.random() < 0.4:
        door = np.array([(-0.09, 0.15), (-0.09, 0.45), (0.09, 0.45), (0.09, 0.15)])
        faces.append((door, rng.choice((0.2, 0.6, 1.7))))
    return faces


def _solid(rng: Generator) -> list[Face]:
    """A house seen from a corner, with a gable, a long wall and a roof."""
    gable = np.array([(-0.5, 0.3), (-0.05, 0.5), (-0.05, 0.1), (-0.28, -0.27), (-0.5, -0.08)])
    gable += rng.normal(0, 0.025, gable.shape)
    depth = np.array([rng.uniform(0.4, 0.6), rng.uniform(-0.3, -0.1)])
    wall, roof = (np.vstack([edge, edge[::-1] + depth]) for edge in (gable[1:3], gable[2:4]))
    mirror = (rng.choice((-1, 1)), 1)
    brightness = (rng.uniform(0.7, 1.05), rng.uniform(0.55, 0.95), rng.uniform(0.9, 1.25))
    return [(polygon * mirror, level) for polygon, level in zip((gable, wall, roof), brightness, strict=True)]


def _token(rng: Generator) -> list[Face]:
    """A square, a hexagon or a disc."""
    corners = int(rng.choice((4, 6, 20, 20)))
    return [(ring(0.5, np.pi / corners, corners), 1.0)]
