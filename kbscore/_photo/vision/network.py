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
    """Row, column, channel in, channel out."""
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
    """From 0 to 255, to what the networks take."""
    return (pictures.astype(np.float32) - 128) / 64


def probabilities(name: str, pictures: Array, facts: Array | None = None) -> Array:
    """For a stack of pictures, the chance of each class at each place."""
    values = prepared(pictures)
    known = np.ones((len(values), 1)) if facts is None else np.c_[np.ones(len(facts)), facts]
    for number, (weights, biases, stride) in enumerate(layers(name)):
        if number:
            values = np.maximum(values, 0)
        windows = sliding_window_view(values, weights.shape[:3], (1, 2, 3))[:, ::stride, ::stride, 0]
        kernels = weights.reshape(-1, weights.shape[-1])
        values = (windows.reshape(-1, len(kernels)) @ kernels).reshape(*windows.shape[:3], -1)
        values += (known.astype(np.float32) @ biases)[:, None, None]
    odds = np.exp(values - values.max(-1, keepdims=True))
    chances: Array = odds / odds.sum(-1, keepdims=True)
    return chances
