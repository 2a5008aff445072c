"""A phone above the table: where it points, and how it turns light into a picture."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._photo.vision.geometry import EXTENT, Array, scaling

from .pieces import GAMMA
from .textures import as_bytes, blurred, noise


class Conditions(NamedTuple):
    """The defaults make an easy picture."""

    size: tuple[int, int] = (1280, 960)
    tilt: float = 12
    """Degrees from overhead."""
    turn: float = 4
    """Where the photographer stands, in degrees around the table."""
    fill: float = 0.88
    """How much of the frame the board spans."""
    aim: tuple[float, float] = (0, 0)
    """The point of the table that is in the middle of the frame."""
    focal_length: float = 0.8
    gap: float = 0.02
    """Between the sections, in hexes."""
    blur: float = 0.02
    """In hexes."""
    shake: float = 0
    hands: int = 0
    """How many hands or cards are over the board."""
    harshness: float = 0.2
    """From 0 to 1: how far the light, the printing, the pieces' places and the processing stray from the usual."""
    cloth: bool = False
    """The table may have a cloth on it. Otherwise it is bare wood."""
    lacquer: float = 0
    """How strongly the pieces mirror a window, from 0 to 1. It can make a black roof look nearly white."""
    shadows: bool = True
    """Without them, the pieces look as if they had been pasted onto the picture."""
    screen: bool = False
    """The picture is a screenshot of a digital game, whose houses are flat icons."""

    @classmethod
    def at_random(cls, rng: Generator) -> "Conditions":
        width = 32 * int(rng.integers(22, 38))
        return cls(
            size=(width, width * 3 // 4),
            tilt=rng.uniform(0, 44),
            turn=90 * rng.integers(4) + rng.normal(0, 15),
            fill=rng.uniform(0.9, 1.25),
            aim=(rng.normal(0, 1), rng.normal(0, 1)),
            focal_length=rng.uniform(0.6, 1.1) if rng.random() < 0.85 else rng.uniform(1, 2.5),
            gap=rng.exponential(0.04),
            blur=0.005 + min(rng.exponential(0.013), 0.12),
            shake=rng.uniform(0, 0.35) if rng.random() < 0.06 else 0,
            hands=1 if rng.random() < 0.25 else 0,
            harshness=rng.uniform(0.3, 1),
            cloth=True,
            lacquer=rng.random() if rng.random() < 0.45 else 0,
            shadows=rng.random() < 0.8,
        )

    @classmethod
    def of_a_screen(cls, rng: Generator) -> "Conditions":
        width = 32 * int(rng.integers(18, 36))
        return cls(
            size=(width, width * 3 // 4),
            tilt=0,
            turn=rng.normal(0, 0.1),
            fill=rng.uniform(0.85, 1),
            gap=0,
            blur=0.005,
            harshness=rng.uniform(0, 0.5),
            cloth=True,
            screen=True,
        )


class Camera(NamedTuple):
    matrix: Array
    eye: Array

    @classmethod
    def framing(cls, conditions: Conditions) -> "Camera":
        """Place the camera so that the board is centred and fills as much of the frame as the conditions ask."""
        tilt, turn = np.radians([conditions.tilt, conditions.turn])
        right, towards = np.array([np.cos(turn), np.sin(turn), 0]), np.array([-np.sin(turn), np.cos(turn), 0])
        back = towards * np.sin(tilt) + (0, 0, np.cos(tilt))
        axes = np.array([right, towards * np.cos(tilt) - (0, 0, np.sin(tilt)), -back])
        size = np.array(conditions.size)
        lens = scaling(conditions.focal_length * size.max(), (size - 1) / 2) @ axes
        outline = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * (*EXTENT / 2, 0)

        def placed(eye: Array) -> "Camera":
            return cls(np.c_[lens, -lens @ eye], eye)

        eye = 40 * back
        for _ in range(20):
            seen = placed(eye).view(outline) / size
            off_centre = (seen.min(0) + seen.max(0) - 1) / 2 * size / size.max() / conditions.focal_length
            too_far = 1 - np.ptp(seen, axis=0).max() / conditions.fill
            eye = eye + 0.4 * eye[2] * (np.array([*off_centre, too_far]) @ axes)
        return placed(eye + np.array([*conditions.aim, 0]))

    def view(self, points: Array) -> Array:
        seen = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        pixels: Array = seen[..., :2] / seen[..., 2:].clip(0.5)
        return pixels

    @property
    def homography(self) -> Array:
        homography: Array = self.matrix[:, [0, 1, 3]] / self.matrix[2, 3]
        return homography


def develop(picture: Array, houses: Array, conditions: Conditions, pitch: float, rng: Generator) -> Array:
    """Turn a clean render into a photo. `houses` says where the pieces are, from 0 to 1."""
    light = _in_uneven_light(picture, houses, conditions, pitch, rng)
    light = _shaken(blurred(light, conditions.blur * pitch), conditions.shake * pitch, rng)
    return _processed(_exposed(light, conditions, rng), conditions.harshness, rng)


def _in_uneven_light(picture: Array, houses: Array, conditions: Conditions, pitch: float, rng: Generator) -> Array:
    """Convert to linear light that varies across the table, sometimes with the phone's shadow or with glare."""
    harsh, size = conditions.harshness, conditions.size
    small = (size[0] // 8, size[1] // 8)
    field = np.exp(
        harsh * (0.25 * noise(rng, small, 1)[..., None] + 0.05 * np.dstack([noise(rng, small, 0) for _ in "rgb"]))
    )
    if rng.random() < 0.5 * harsh:
        shadow = blurred((noise(rng, small, 3) > 0.7).astype(np.float32), rng.uniform(0.3, 5))
        field *= 1 - shadow[..., None] * (rng.uniform(0.2, 0.72) + rng.normal(0, 0.03, 3))
    light = ((np.arange(256, dtype=np.float32) / 255) ** GAMMA)[picture] * cv2.resize(field.astype(np.float32), size)
    if rng.random() < 0.7 * harsh:
        offsets = (np.mgrid[: small[1], : small[0]].T - rng.uniform(0.15, 0.85, 2) * small[::-1]).T
        spot = np.exp(-(offsets**2).sum(0) / (2 * (rng.uniform(1.5, 7) * pitch / 8) ** 2)).astype(np.float32)
        glare = cv2.resize(spot, size) * (1 + rng.uniform(0, 0.2) * noise(rng, size, size[0] / 3))
        glare *= harsh * rng.uniform(0.1, 0.75) ** 2 * (1 - rng.uniform(0.3, 1) * houses)
        light += glare[..., None] * np.exp(rng.normal(0, 0.12, 3)).astype(np.float32)
    return np.asarray(light)


def _exposed(light: Array, conditions: Conditions, rng: Generator) -> Array:
    """Apply the white balance, the exposure, the sensor's noise and the tone curve."""
    harsh, size = conditions.harshness, conditions.size
    warmth = harsh * rng.normal(0.08, 0.22) * np.array([1, 0, -1.3]) + harsh * rng.normal(0, 0.06, 3)
    exposure = 0.72 / np.quantile(light[::8, ::8].mean(2), 0.97) * np.exp(harsh * rng.normal(-0.1, 0.35))
    shown: Array = cv2.sqrt(light.clip(0) * (exposure * np.exp(warmth)).astype(np.float32))
    speckle = cv2.resize(rng.standard_normal((size[1] * 2 // 3, size[0] * 2 // 3, 3), np.float32), size)
    shown += speckle * np.float32(0.004 + harsh * rng.exponential(0.01))
    levels = (np.arange(256) / 180) ** (2 / GAMMA * np.exp(harsh * rng.normal(0, 0.1)))
    levels /= (1 + levels**12) ** (1 / 12)
    levels += harsh * rng.uniform(-0.2, 0.7) * (levels**2 * (3 - 2 * levels) - levels)
    return np.asarray((255 * levels).astype(np.float32)[as_bytes(shown * 180 + 0.5)])


def _processed(shown: Array, harsh: float, rng: Generator) -> Array:
    """Change the saturation, sharpen, and compress as a JPEG."""
    vivid = np.exp(harsh * rng.normal(0, 0.2))
    shown = cv2.transform(shown, vivid * np.eye(3) + (1 - vivid) / 3 + harsh * rng.normal(0, 0.015, (3, 3)))
    shown = shown + np.float32(rng.uniform(0, 0.3 + harsh)) * (shown - blurred(shown, rng.uniform(0.7, 2)))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(95 - harsh * rng.uniform(0, 45))]
    packed = cv2.imencode(".jpg", as_bytes(shown)[..., ::-1], quality)[1]
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB))


def _shaken(light: Array, length: float, rng: Generator) -> Array:
    if length < 2:
        return light
    reach, angle = int(length / 2), rng.uniform(0, np.pi)
    path, end = np.zeros((2 * reach + 1,) * 2, np.float32), reach * np.array([np.cos(angle), np.sin(angle)])
    cv2.line(path, np.rint(reach - end).astype(int).tolist(), np.rint(reach + end).astype(int).tolist(), (1,))
    return cv2.filter2D(light, -1, path / path.sum())
