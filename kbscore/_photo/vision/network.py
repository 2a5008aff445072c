"""Running the small convolutional networks. `training/train.py` makes their weights."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .geometry import Array


class Layer(NamedTuple):
    """A convolution without padding."""

    weights: Array
    """Indexed by row, column, input channel and output channel."""
    biases: Array
    """The constant, and then a row for each fact that comes with a picture."""
    stride: int


@cache
def layers(name: str) -> list[Layer]:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as stored:
        return [
            Layer(stored[f"weights{number}"].astype(np.float32), stored[f"biases{number}"].astype(np.float32), stride)
            for number, stride in enumerate(stored["strides"].tolist())
        ]


def prepared(pictures: Array) -> Array:
    """Scale values from 0 to 255 to the range that the networks take."""
    return (pictures.astype(np.float32) - 128) / 64


def outputs(name: str, pictures: Array, facts: Array | None = None) -> Array:
    """Run a network on a stack of pictures. The result is indexed by picture, row, column and output."""
    values = prepared(pictures)
    constant = np.ones((len(values), 1))
    known = (constant if facts is None else np.c_[constant, facts]).astype(np.float32)
    for number, (weights, biases, stride) in enumerate(layers(name)):
        if number > 0:
            np.maximum(values, 0, out=values)
        windows = sliding_window_view(values, weights.shape[:3], (1, 2, 3))[:, ::stride, ::stride, 0]
        kernels = weights.reshape(-1, weights.shape[-1])
        values = (windows.reshape(-1, len(kernels)) @ kernels).reshape(*windows.shape[:3], -1)
        values += (known @ biases)[:, None, None]
    return values


def softmax(scores: Array) -> Array:
    """Turn the scores along the last axis into chances."""
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    chances: Array = odds / odds.sum(-1, keepdims=True)
    return chances
