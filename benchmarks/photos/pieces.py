"""Wooden houses: their shapes, their paints, and drawing them lit and with their shadows."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._vision.geometry import Array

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


class Houses(NamedTuple):
    corners: Array
    paints: Array


def paint_box(chance: Generator) -> Array:
    """A paint for each class of the reader. That of an empty hex is never used."""
    paints = [chance.dirichlet(np.full(len(shades), 0.4)) @ np.array(shades) for shades in _PAINTS]
    stranger = _STRANGERS[chance.integers(len(_STRANGERS))]
    box: Array = np.array([*paints, stranger, stranger]) * np.exp(chance.normal(0, 0.025, (len(paints) + 2, 3)))
    return box


def build(places: Array, paints: Array, chance: Generator) -> Houses:
    """Houses of one shape, turned every way. A few have fallen over."""
    count, scale = len(places), chance.uniform(0.78, 1.28)
    length, width, eaves, roof = scale * chance.uniform((0.38, 0.31, 0.18, 0.1), (0.56, 0.44, 0.36, 0.25))
    ridge = length * (1 if chance.random() < 0.8 else chance.random())
    waist = 1 if chance.random() < 0.8 else chance.uniform(0.75, 1)
    plan = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (length / 2, width / 2)
    top = [(-ridge / 2, 0, eaves + roof), (ridge / 2, 0, eaves + roof)]
    shape = np.vstack([np.c_[plan * (1, waist), np.zeros(4)], np.c_[plan, np.full(4, eaves)], top])
    poses = np.array([shape, shape[:, [0, 2, 1]] * (1, -1, 1), shape[:, [2, 1, 0]] * (-1, 1, 1)])
    poses -= (poses.min(1, keepdims=True) + poses.max(1, keepdims=True) * (1, 1, 0)) / (2, 2, 1)
    corners = poses[chance.choice(3, count, p=(0.93, 0.045, 0.025))]
    angles = chance.uniform(0, 2 * np.pi, count) if chance.random() < 0.9 else chance.normal(0, 0.2, count)
    flat = (corners[..., 0] + 1j * corners[..., 1]) * np.exp(1j * angles)[:, None]
    corners = np.stack([flat.real + places[:, :1], flat.imag + places[:, 1:], corners[..., 2]], -1)
    return Houses(corners, paints * np.exp(chance.normal(0, 0.045, (count, 1)) + chance.normal(0, 0.012, (count, 3))))


def shade(ground: Array, houses: Houses, view: View, ambient: Array, lamps: list[Lamp], pitch: float) -> Array:
    """The ground in the light that gets past the houses."""
    height, width = ground.shape[:2]

    def light_left(direction: Array, softness: float) -> Array:
        mask = np.full((height // 2, width // 2), 255, np.uint8)
        for outline in view(houses.corners - houses.corners[..., 2:] * direction / direction[2]) / 2 - 0.25:
            fill(mask, cv2.convexHull(outline.astype(np.float32))[:, 0], 0)
        return blurred(mask, softness * pitch / 2)[..., None] / np.float32(255)

    light = ambient * (0.25 + 0.75 * light_left(np.array([0, 0, 1]), 0.13))
    light += sum(lamp.power * light_left(lamp.direction, lamp.softness) for lamp in lamps)
    return as_bytes(ground * cv2.resize((HEADROOM * light ** (1 / GAMMA)).astype(np.float32), (width, height)))


def draw(
    picture: Array, houses: Houses, view: View, eye: Array, ambient: Array, lamps: list[Lamp], chance: Generator
) -> Array:
    """Paint the houses into the picture, and return where they are, from 0 to 1."""
    faces = houses.corners[:, _FACES]
    normals = _unit(np.cross(faces[:, :, 2] - faces[:, :, 0], faces[:, :, 3] - faces[:, :, 1]))
    to_eye = _unit(eye - faces.mean(2))
    facing, upward = (normals * to_eye).sum(-1), (1 + normals[..., 2:]) / 2
    size = picture.shape[1::-1]
    feet = (view(houses.corners.mean(1) * (1, 1, 0)) / 8).astype(int).clip(0, np.array(size) // 8 - 1)
    around = cv2.resize(picture, (size[0] // 8, size[1] // 8), interpolation=cv2.INTER_AREA)[feet[:, 1], feet[:, 0]]
    light = ambient * upward + chance.uniform(0.2, 1.2) * (around[:, None] / 255 / HEADROOM) ** GAMMA * (1 - upward)
    gloss, tightness = chance.uniform(0, 0.55) ** 2, chance.uniform(5, 40)
    sheen = chance.uniform(0, 0.05) * ambient * (1 + 4 * (1 - facing[..., None].clip(0, 1)) ** 4) * upward
    for lamp in lamps:
        light = light + lamp.power * (normals @ lamp.direction).clip(0)[..., None] / lamp.direction[2]
        mirrored = (normals * _unit(to_eye + lamp.direction)).sum(-1).clip(0) ** tightness
        sheen = sheen + gloss * lamp.power * mirrored[..., None]
    bare = houses.paints.min(1)[:, None, None] > 100
    deepening = 1 + bare * chance.uniform(0, 1.6) * chance.uniform(0.3, 1, facing.shape)[..., None] * _GRAIN[:, None]
    albedo = (houses.paints[:, None] / 255) ** (GAMMA * deepening) * chance.uniform(0.55, 1.25)
    colours = (255 * HEADROOM * (albedo * light + sheen) ** (1 / GAMMA)).clip(0, 255)
    outlines, worn = view(faces), chance.uniform(0, 30) * (chance.random() < 0.4)
    mask = np.zeros(picture.shape[:2], np.uint8)
    for house in np.argsort(-np.linalg.norm(houses.corners[:, 0] - eye, axis=1)):
        seen = np.flatnonzero(facing[house] > 0)
        for face in seen:
            fill(picture, outlines[house, face], colours[house, face].tolist())
            fill(mask, outlines[house, face], 255)
        if worn and 4 in seen and 5 in seen:
            ends = (outlines[house, 4, 2:] * 16).astype(int).tolist()
            cv2.line(picture, ends[0], ends[1], (colours[house, 4:6].max(0) + worn).tolist(), 1, cv2.LINE_AA, 4)
    cover: Array = mask / np.float32(255)
    grain = noise(chance, size, size[0] / 2.5, size[1] / 7) + noise(chance, size, size[0] / 10)
    picture[:] = as_bytes(picture * (1 + chance.uniform(0, 0.06) * grain * cover)[..., None])
    return cover


def _unit(vectors: Array) -> Array:
    units: Array = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return units
