"""Wooden pieces: the houses' shapes, the paints, and drawing any piece lit and with its shadow."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._photo.vision.geometry import Array

from .textures import as_bytes, blurred, fill, noise

GAMMA = 2.2
HEADROOM = 0.8
"""Until it is exposed, the picture is this much darker than its surfaces, which leaves room for highlights."""

_PAINTS = (
    [(250, 165, 40), (242, 140, 25), (228, 105, 18), (238, 125, 45)],
    [(10, 62, 135), (20, 95, 205), (40, 115, 190), (18, 48, 112)],
    [(12, 12, 14), (28, 27, 28), (50, 50, 55)],
    [(236, 206, 162), (215, 176, 126), (240, 224, 192), (228, 188, 140), (244, 241, 234)],
    [(190, 30, 30), (150, 22, 28), (215, 45, 40), (195, 45, 58)],
)
"""In the order of `COLOURS`. A copy of the game gets a blend of each colour's."""
_STRANGERS = [(25, 130, 60), (120, 50, 160), (240, 110, 175), (30, 170, 150)]
"""Pieces from other games."""
_FACES = [
    (0, 1, 5, 4),
    (1, 2, 6, 5),
    (2, 3, 7, 6),
    (3, 0, 4, 7),
    (4, 5, 9, 8),
    (6, 7, 8, 9),
    (5, 6, 9, 9),
    (7, 4, 8, 8),
    (3, 2, 1, 0),
]
_GRAIN = np.array([0.5, 1, 0.5, 1, 0.15, 0.15, 1, 1, 0.5])
"""How much darker and warmer each face of bare wood can be. The gables are end grain."""

View = Callable[[Array], Array]
"""From points in the room, with z up, to pixels."""


class Lamp(NamedTuple):
    direction: Array
    """A unit vector towards it."""
    power: Array
    """What it adds on the table, in red, green and blue."""
    softness: float


class Solids(NamedTuple):
    faces: Array
    """For each piece, the corners of each face. A face with too few repeats its last, and a spare face is a point."""
    paints: Array

    def joined(self, faces: Array, paints: Array) -> "Solids":
        """These and some more, which have at least as many faces and corners."""
        spare_faces, spare_corners = np.subtract(faces.shape, self.faces.shape)[1:3]
        own = np.pad(self.faces, ((0, 0), (0, 0), (0, spare_corners), (0, 0)), "edge")
        own = np.concatenate([own, np.tile(own[:, :1, :1], (1, spare_faces, own.shape[2], 1))], 1)
        return Solids(np.concatenate([own, faces]), np.concatenate([self.paints, paints]))


def paint_box(rng: Generator) -> Array:
    """A paint for each class of the reader. That of an empty hex is never used."""
    paints = [rng.dirichlet(np.full(len(shades), 0.4)) @ np.array(shades) for shades in _PAINTS]
    stranger = _STRANGERS[rng.integers(len(_STRANGERS))]
    box: Array = np.array([*paints, stranger, stranger]) * np.exp(rng.normal(0, 0.025, (len(paints) + 2, 3)))
    return box


def build(places: Array, paints: Array, rng: Generator) -> Solids:
    """Houses of one shape, turned every way. A few have fallen over."""
    count, scale = len(places), rng.uniform(0.78, 1.28)
    length, width, eaves, roof = scale * rng.uniform((0.38, 0.31, 0.18, 0.1), (0.56, 0.44, 0.36, 0.25))
    ridge = length * (1 if rng.random() < 0.8 else rng.random())
    waist = 1 if rng.random() < 0.8 else rng.uniform(0.75, 1)
    plan = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length / 2, width / 2)
    top = [(-ridge / 2, 0, eaves + roof), (ridge / 2, 0, eaves + roof)]
    shape = np.vstack([np.c_[plan * (1, waist), np.zeros(4)], np.c_[plan, np.full(4, eaves)], top])
    poses = np.array([shape, shape[:, [0, 2, 1]] * (1, -1, 1), shape[:, [2, 1, 0]] * (-1, 1, 1)])
    poses -= (poses.min(1, keepdims=True) + poses.max(1, keepdims=True) * (1, 1, 0)) / (2, 2, 1)
    corners = poses[rng.choice(3, count, p=(0.93, 0.045, 0.025))]
    angles = rng.uniform(0, 2 * np.pi, count) if rng.random() < 0.9 else rng.normal(0, 0.2, count)
    flat = (corners[..., 0] + 1j * corners[..., 1]) * np.exp(1j * angles)[:, None]
    corners = np.stack([flat.real + places[:, :1], flat.imag + places[:, 1:], corners[..., 2]], -1)
    return Solids(corners[:, _FACES], uneven(paints, rng))


def uneven(paints: Array, rng: Generator) -> Array:
    """No two pieces take their paint quite alike."""
    count = len(paints)
    varied: Array = paints * np.exp(rng.normal(0, 0.045, (count, 1)) + rng.normal(0, 0.012, (count, 3)))
    return varied


def shade(ground: Array, solids: Solids, view: View, ambient: Array, lamps: list[Lamp], pitch: float) -> Array:
    """The ground in the light that gets past the pieces."""
    height, width = ground.shape[:2]
    corners = solids.faces[:, :, :4].reshape(-1, 4 * solids.faces.shape[1], 3)

    def light_left(direction: Array, softness: float) -> Array:
        mask = np.full((height // 2, width // 2), 255, np.uint8)
        for outline in view(corners - corners[..., 2:] * direction / direction[2]) / 2 - 0.25:
            fill(mask, cv2.convexHull(outline.astype(np.float32))[:, 0], 0)
        return blurred(mask, softness * pitch / 2)[..., None] / np.float32(255)

    light = ambient * (0.25 + 0.75 * light_left(np.array([0, 0, 1]), 0.13))
    light += sum(lamp.power * light_left(lamp.direction, lamp.softness) for lamp in lamps)
    return as_bytes(ground * cv2.resize((HEADROOM * light ** (1 / GAMMA)).astype(np.float32), (width, height)))


def draw(
    picture: Array, solids: Solids, view: View, eye: Array, ambient: Array, lamps: list[Lamp], rng: Generator
) -> Array:
    """Paint the pieces into the picture, and return where they are, from 0 to 1."""
    faces, paints = solids
    normals = _unit(np.cross(faces - faces[:, :, :1], np.roll(faces, -1, 2) - faces[:, :, :1]).sum(2))
    areas = np.linalg.norm(normals, axis=-1) > 0.5
    convex = areas.sum(1) <= len(_FACES)
    to_eye = _unit(eye - faces.mean(2))
    facing, upward = (normals * to_eye).sum(-1), (1 + normals[..., 2:]) / 2
    size = picture.shape[1::-1]
    feet = (
        (view((faces.min((1, 2)) + faces.max((1, 2))) * (0.5, 0.5, 0)) / 8).astype(int).clip(0, np.array(size) // 8 - 1)
    )
    around = cv2.resize(picture, (size[0] // 8, size[1] // 8), interpolation=cv2.INTER_AREA)[feet[:, 1], feet[:, 0]]
    light = ambient * upward + rng.uniform(0.2, 1.2) * (around[:, None] / 255 / HEADROOM) ** GAMMA * (1 - upward)
    gloss, tightness = rng.uniform(0, 0.55) ** 2, rng.uniform(5, 40)
    sheen = rng.uniform(0, 0.05) * ambient * (1 + 4 * (1 - facing[..., None].clip(0, 1)) ** 4) * upward
    for lamp in lamps:
        light = light + lamp.power * (normals @ lamp.direction).clip(0)[..., None] / lamp.direction[2]
        mirrored = (normals * _unit(to_eye + lamp.direction)).sum(-1).clip(0) ** tightness
        sheen = sheen + gloss * lamp.power * mirrored[..., None]
    bare = ((paints.min(1) > 100) & (paints[:, 0] > 195))[:, None, None]
    grains = np.resize(_GRAIN, faces.shape[1])[:, None]
    deepening = 1 + bare * rng.uniform(0, 1.6) * rng.uniform(0.3, 1, facing.shape)[..., None] * grains
    albedo = (paints[:, None] / 255) ** (GAMMA * deepening) * rng.uniform(0.55, 1.25)
    colours = (255 * HEADROOM * (albedo * light + sheen) ** (1 / GAMMA)).clip(0, 255)
    outlines, worn = view(faces), rng.uniform(0, 30) * (rng.random() < 0.4)
    mask = np.zeros(picture.shape[:2], np.uint8)
    distances = np.linalg.norm(faces[:, :, :4].mean(2) - eye, axis=-1)
    distances[:, -2:] = 0  # Nothing of a sawn piece hides its flat side.
    for piece in np.argsort(-np.linalg.norm(faces[:, 0, 0] - eye, axis=1)):
        seen = np.flatnonzero(areas[piece] & (facing[piece] > 0))
        for face in seen if convex[piece] else seen[np.argsort(-distances[piece, seen])]:
            fill(picture, outlines[piece, face], colours[piece, face].tolist(), convex=convex[piece])
            fill(mask, outlines[piece, face], 255, convex=convex[piece])
        if worn and convex[piece] and 4 in seen and 5 in seen:
            ends = (outlines[piece, 4, 2:4] * 16).astype(int).tolist()
            cv2.line(picture, ends[0], ends[1], (colours[piece, 4:6].max(0) + worn).tolist(), 1, cv2.LINE_AA, 4)
    cover: Array = mask / np.float32(255)
    grain = noise(rng, size, size[0] / 2.5, size[1] / 7) + noise(rng, size, size[0] / 10)
    picture[:] = as_bytes(picture * (1 + rng.uniform(0, 0.06) * grain * cover)[..., None])
    return cover


def _unit(vectors: Array) -> Array:
    units: Array = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return units
