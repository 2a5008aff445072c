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
_BORROWED_PAINTS = (
    [(25, 130, 60), (15, 90, 45), (70, 175, 55), (20, 150, 100)],
    [(250, 215, 25), (245, 230, 60), (240, 200, 10), (252, 235, 20)],
    [(120, 50, 160), (85, 35, 120), (150, 90, 190), (125, 35, 125)],
    [(240, 110, 175), (245, 160, 190), (230, 60, 145), (235, 130, 160)],
    [(110, 65, 35), (85, 50, 30), (135, 85, 45), (120, 70, 50)],
    [(125, 127, 132), (100, 102, 108), (155, 155, 155), (135, 132, 125)],
)
"""The rest of `ALL_COLOURS`, for pieces from other games."""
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
_ROOF = slice(4, 6)
_END_GRAIN = np.array([0.72, 0.4, 0.2])
"""The light that the end grain of bare wood scatters, compared with a face that is cut along the grain."""
_GRAIN = np.array([0.4, 1, 0.4, 1, 0.1, 0.1, 1, 1, 0.4])
"""How much each face is like end grain. The gables are."""

View = Callable[[Array], Array]
"""A function from points in the room, with z up, to pixels."""


class Lamp(NamedTuple):
    direction: Array
    """A unit vector towards it."""
    power: Array
    """The light that it adds on the table, in red, green and blue."""
    softness: float


class Solids(NamedTuple):
    faces: Array
    """For each piece, the corners of each face. A face with too few repeats its last, and a spare face is a point."""
    paints: Array

    def joined(self, faces: Array, paints: Array) -> "Solids":
        """Add more pieces, which must have at least as many faces and corners as these."""
        spare_faces, spare_corners = np.subtract(faces.shape, self.faces.shape)[1:3]
        own = np.pad(self.faces, ((0, 0), (0, 0), (0, spare_corners), (0, 0)), "edge")
        own = np.concatenate([own, np.tile(own[:, :1, :1], (1, spare_faces, own.shape[2], 1))], 1)
        return Solids(np.concatenate([own, faces]), np.concatenate([self.paints, paints]))


def paint_box(rng: Generator) -> Array:
    """A paint for each of `ALL_COLOURS`."""
    own = [_blend(shades, rng) for shades in _PAINTS]
    borrowed = np.array(_BORROWED_PAINTS)[:, rng.integers(4)]
    paints = np.vstack([own, borrowed])
    box: Array = paints * np.exp(np.resize(rng.normal(0, 0.025, (7, 3)), paints.shape))
    return box


def any_paints(rng: Generator, *, vivid: bool) -> Array:
    """Like `paint_box`, but more varied, and some paints have nothing to do with their names. Screens are `vivid`."""
    paints = np.array([_blend(shades, rng) for shades in (*_PAINTS, *_BORROWED_PAINTS)])
    paints += rng.normal(0, 7, paints.shape)
    if vivid:
        paints += rng.uniform(0, 0.7) * (paints - 140)
    odd = rng.random(len(paints)) < 0.12
    paints[odd] = 255 * rng.beta(0.8, 0.8, (odd.sum(), 3))
    return paints.clip(3, 255)


def _blend(shades: list[tuple[int, int, int]], rng: Generator) -> Array:
    blend: Array = rng.dirichlet(np.full(len(shades), 0.4)) @ np.array(shades)
    return blend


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
    corners = poses[rng.choice(3, count, p=(0.93, 0.045, 0.025))]
    angles = rng.uniform(0, 2 * np.pi, count) if rng.random() < 0.9 else rng.normal(0, 0.2, count)
    return Solids(placed(corners, places, angles)[:, _FACES], uneven(paints, rng))


def placed(corners: Array, places: Array, angles: Array) -> Array:
    """Stand each piece on the table, centred on its place and turned by its angle. It has a row of `corners`."""
    lowest, highest = corners.min(1, keepdims=True), corners.max(1, keepdims=True)
    x, y, _z = (corners - (lowest + highest) / 2).transpose(2, 0, 1)
    turned = (x + 1j * y) * np.exp(1j * angles)[:, None]
    return np.stack([turned.real + places[:, :1], turned.imag + places[:, 1:], (corners - lowest)[..., 2]], -1)


def uneven(paints: Array, rng: Generator) -> Array:
    """Vary the paint a little from piece to piece."""
    count = len(paints)
    varied: Array = paints * np.exp(rng.normal(0, 0.045, (count, 1)) + rng.normal(0, 0.012, (count, 3)))
    return varied


class Lighting(NamedTuple):
    ambient: Array
    lamps: list[Lamp]


def shade(ground: Array, solids: Solids, view: View, lighting: Lighting, pitch: float) -> Array:
    """Light the ground, with the shadows that the pieces cast."""
    height, width = ground.shape[:2]
    corners = solids.faces[:, :, :4].reshape(-1, 4 * solids.faces.shape[1], 3)

    def light_left(direction: Array, softness: float) -> Array:
        mask = np.full((height // 2, width // 2), 255, np.uint8)
        for outline in view(corners - corners[..., 2:] * direction / direction[2]) / 2 - 0.25:
            fill(mask, cv2.convexHull(outline.astype(np.float32))[:, 0], 0)
        return blurred(mask, softness * pitch / 2)[..., None] / np.float32(255)

    light = lighting.ambient * (0.25 + 0.75 * light_left(np.array([0, 0, 1]), 0.13))
    light += sum(lamp.power * light_left(lamp.direction, lamp.softness) for lamp in lighting.lamps)
    return as_bytes(ground * cv2.resize((HEADROOM * light ** (1 / GAMMA)).astype(np.float32), (width, height)))


def draw(
    picture: Array, solids: Solids, view: View, eye: Array, lighting: Lighting, lacquer: float, rng: Generator
) -> Array:
    """Paint the pieces into the picture, and return where they are, from 0 to 1."""
    faces = solids.faces
    normals = _unit(np.cross(faces - faces[:, :, :1], np.roll(faces, -1, 2) - faces[:, :, :1]).sum(2))
    real = np.linalg.norm(normals, axis=-1) > 0.5
    convex = real.sum(1) <= len(_FACES)
    to_eye = _unit(eye - faces.mean(2))
    visible = real & ((normals * to_eye).sum(-1) > 0)

    light, sheen = _light_on_faces(normals, to_eye, _ground_colours(picture, faces, view), lighting, rng)
    light = light * np.exp(rng.normal(0, rng.uniform(0, 0.25), (len(faces), 1, 1)))  # Pieces shade one another.
    if lacquer:
        sheen = sheen + _window_reflection(normals, to_eye, lacquer, rng)
    colours = (255 * HEADROOM * (_albedo(solids, light, rng) * light + sheen) ** (1 / GAMMA)).clip(0, 255)
    wear = rng.uniform(0, 30)
    worn = rng.random() < 0.4

    outlines = view(faces)
    mask = np.zeros(picture.shape[:2], np.uint8)
    distances = np.linalg.norm(faces[:, :, :4].mean(2) - eye, axis=-1)
    distances[:, -2:] = 0  # Nothing of a sawn piece hides its flat side.
    for piece in np.argsort(-np.linalg.norm(faces[:, 0, 0] - eye, axis=1)):
        seen = np.flatnonzero(visible[piece])
        if not convex[piece]:
            seen = seen[np.argsort(-distances[piece, seen])]
        for face in seen:
            fill(picture, outlines[piece, face], colours[piece, face].tolist(), convex=convex[piece])
            fill(mask, outlines[piece, face], 255, convex=convex[piece])
        if worn and convex[piece] and visible[piece, _ROOF].all():
            ridge = (outlines[piece, _ROOF.start, 2:4] * 16).astype(int).tolist()
            cv2.line(picture, ridge[0], ridge[1], (colours[piece, _ROOF].max(0) + wear).tolist(), 1, cv2.LINE_AA, 4)

    cover: Array = mask / np.float32(255)
    width, height = size = picture.shape[1::-1]
    grain = noise(rng, size, width / 2.5, height / 7) + noise(rng, size, width / 10)
    picture[:] = as_bytes(picture * (1 + rng.uniform(0, 0.06) * grain * cover)[..., None])
    return cover


def _ground_colours(picture: Array, faces: Array, view: View) -> Array:
    """The colour of the ground around each piece, in linear light."""
    small_size = np.array(picture.shape[1::-1]) // 8
    small = cv2.resize(picture, small_size.tolist(), interpolation=cv2.INTER_AREA)
    feet = (faces.min((1, 2)) + faces.max((1, 2))) * (0.5, 0.5, 0)
    x, y = (view(feet) / 8).astype(int).clip(0, small_size - 1).T
    colours: Array = (small[y, x][:, None] / 255 / HEADROOM) ** GAMMA
    return colours


def _light_on_faces(
    normals: Array, to_eye: Array, ground: Array, lighting: Lighting, rng: Generator
) -> tuple[Array, Array]:
    """For each face, the light that falls on it and the light that it mirrors towards the camera."""
    upward = (1 + normals[..., 2:]) / 2
    light = lighting.ambient * upward + rng.uniform(0.2, 1.2) * ground * (1 - upward)
    roughness, reflectance = rng.uniform(0.15, 0.6), rng.uniform(0.005, 0.06)
    grazing = 1 - _cosines(normals, to_eye)
    sheen = rng.uniform(0, 0.05) * lighting.ambient * (1 + 4 * grazing**4) * upward
    for lamp in lighting.lamps:
        falling = lamp.power * _cosines(normals, lamp.direction) / lamp.direction[2]
        light = light + falling
        sheen = sheen + falling * _gloss(normals, to_eye, lamp.direction, roughness, reflectance)
    return light, sheen


def _gloss(normals: Array, to_eye: Array, to_lamp: Array, roughness: float, reflectance: float) -> Array:
    """How much of a lamp's light each face mirrors, compared with matt white.

    This is the GGX model with Schlick's approximation. The gloss is strongest when the camera faces a low lamp.
    """
    halfway = _unit(to_eye + to_lamp)
    aligned = roughness**2 / (1 + (roughness**2 - 1) * _cosines(normals, halfway) ** 2) ** 2
    mirrored = reflectance + (1 - reflectance) * (1 - _cosines(halfway, to_eye)) ** 5
    seen, lit = (roughness / 2 + (1 - roughness / 2) * _cosines(normals, way) for way in (to_eye, to_lamp))
    gloss: Array = aligned * mirrored / (4 * seen * lit)
    return gloss


def _window_reflection(normals: Array, to_eye: Array, lacquer: float, rng: Generator) -> Array:
    """The light that each face mirrors from a wide window."""
    window = _unit(np.array([*rng.normal(0, 1, 2), rng.uniform(0.2, 1)]))
    mirrored = _cosines(normals, _unit(to_eye + window)) ** rng.uniform(8, 40)
    tint = np.exp(rng.normal(0, 0.12) * np.array([1, 0, -1.3]))
    reflection: Array = 0.75 * lacquer**2 * mirrored * rng.uniform(0.3, 1, mirrored.shape) * tint
    return reflection


def _albedo(solids: Solids, light: Array, rng: Generator) -> Array:
    """The share of the light that each face scatters.

    The end grain of bare wood is so much darker and warmer than its roof that it can look orange. A phone also deepens
    the colour of any face that is in shade.
    """
    faces, paints = solids
    red, green, blue = paints.T
    bare = ((blue > 100) & (green > blue) & (red > 195))[:, None, None]
    grains = np.resize(_GRAIN, faces.shape[1])[:, None]
    strengths = max(0, rng.uniform(-0.2, 1.5)) * rng.uniform(0.6, 1, (*faces.shape[:2], 1))
    colours = (paints[:, None] / 255) ** GAMMA * _END_GRAIN ** (bare * grains * strengths)
    in_shade = (1 - light.mean(-1, keepdims=True)).clip(0)
    hues = colours / colours.max(-1, keepdims=True)
    albedo: Array = colours * hues ** (rng.uniform(0, 1) * in_shade) * rng.uniform(0.5, 1.25)
    return albedo


def _cosines(some: Array, others: Array) -> Array:
    """The cosines between unit vectors, or 0 where they point apart. The last axis is kept."""
    cosines: Array = (some * others).sum(-1, keepdims=True).clip(0, 1)
    return cosines


def _unit(vectors: Array) -> Array:
    units: Array = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return units
