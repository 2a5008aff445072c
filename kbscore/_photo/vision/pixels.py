"""Shrinking and sampling pictures."""

from functools import reduce

import numpy as np

from .geometry import Array, project, shrinking


def shrink(picture: Array, factor: int) -> Array:
    """The mean of each square of pixels."""
    height, width = (side // factor * factor for side in picture.shape[:2])
    rows = reduce(np.add, (picture[start:height:factor, :width].astype(np.float32) for start in range(factor)))
    total: Array = reduce(np.add, (rows[:, start::factor] for start in range(factor)))
    return total / np.float32(factor * factor)


def sample(picture: Array, points: Array, channels: Array | None = None) -> Array:
    """The picture between its pixels, and its edge beyond them. With `channels`, each point reads only its own."""
    height, width, depth = picture.shape
    x, y = (points[..., axis].clip(0, side - 1.001).astype(np.float32) for axis, side in enumerate((width, height)))
    left, top = np.floor(x), np.floor(y)
    right, down = x - left, y - top
    index = top.astype(np.intp) * width + left.astype(np.intp)
    values: Array
    if channels is None:
        values, step, right, down = picture.reshape(-1, depth), 1, right[..., None], down[..., None]
    else:
        values, step, index = picture.reshape(-1), depth, index * depth + channels
    upper, lower = (
        values.take(start, 0) * (1 - right) + values.take(start + step, 0) * right
        for start in (index, index + width * step)
    )
    blend: Array = upper * (1 - down) + lower * down
    return blend


def inside(shape: tuple[int, ...], points: Array) -> Array:
    within: Array = (np.abs(points - (np.array(shape[1::-1]) - 1) / 2) <= np.array(shape[1::-1]) / 2).all(-1)
    return within


def warp(picture: Array, homography: Array, width: int, height: int, factor: int = 1) -> Array:
    """A new picture, whose pixels the homography takes into the old one. That is first shrunk by `factor`."""
    grid = np.mgrid[:height, :width][::-1].transpose(1, 2, 0).astype(np.float32)
    return sample(shrink(picture, factor), project(shrinking(factor) @ homography, grid))
