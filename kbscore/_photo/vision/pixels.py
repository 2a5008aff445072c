"""Shrinking and sampling pictures."""

from functools import reduce

import numpy as np

from .geometry import Array, project, shrinking


def shrink(picture: Array, factor: int) -> Array:
    """Replace each square of `factor` by `factor` pixels with its mean."""
    height, width = (side // factor * factor for side in picture.shape[:2])
    rows = reduce(np.add, (picture[start:height:factor, :width].astype(np.float32) for start in range(factor)))
    total: Array = reduce(np.add, (rows[:, start::factor] for start in range(factor)))
    return total / np.float32(factor * factor)


def sample(picture: Array, points: Array, channels: Array | None = None) -> Array:
    """Read the picture at these points, with bilinear interpolation. A point outside it reads the nearest edge.

    `channels` gives one channel to read for each point. Without it, all channels are read.
    """
    height, width, depth = picture.shape
    x, y = (points[..., axis].clip(0, side - 1.001).astype(np.float32) for axis, side in enumerate((width, height)))
    left, top = np.floor(x), np.floor(y)
    right, down = x - left, y - top
    index = top.astype(np.intp) * width + left.astype(np.intp)
    values: Array
    if channels is None:
        values, step = picture.reshape(-1, depth), 1
        right, down = right[..., None], down[..., None]
    else:
        values, step = picture.reshape(-1), depth
        index = index * depth + channels
    upper, lower = (
        values.take(start, 0) * (1 - right) + values.take(start + step, 0) * right
        for start in (index, index + width * step)
    )
    blend: Array = upper * (1 - down) + lower * down
    return blend


def inside(shape: tuple[int, ...], points: Array) -> Array:
    """Which of the points lie within a picture of this shape."""
    height, width = shape[:2]
    x, y = points[..., 0] + 0.5, points[..., 1] + 0.5
    within: Array = (x >= 0) & (x <= width) & (y >= 0) & (y <= height)
    return within


def sample_shrunk(picture: Array, points: Array, factor: int) -> Array:
    """Like `sample`, but each value is a mean of `factor` by `factor` pixels, so that no fine detail is skipped.

    Only the part of the picture that has the points is shrunk.
    """
    places = project(shrinking(factor), points)
    last = np.array(picture.shape[1::-1]) // factor - 2
    x, y = places[..., 0], places[..., 1]
    left, top = np.clip([x.min(), y.min()], 0, last).astype(int).tolist()
    right, bottom = (np.clip([x.max(), y.max()], 0, last).astype(int) + 2).tolist()
    part = picture[top * factor : bottom * factor, left * factor : right * factor]
    return sample(shrink(part, factor), places - np.array([left, top], np.float32))


def warp(picture: Array, homography: Array, width: int, height: int, factor: int = 1) -> Array:
    """Make a new picture. The homography goes from its pixels to those of the old one."""
    grid = np.mgrid[:height, :width][::-1].transpose(1, 2, 0).astype(np.float32)
    return sample_shrunk(picture, project(homography, grid), factor)
