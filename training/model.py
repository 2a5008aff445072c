"""The reader's networks in PyTorch, and their conversion to the files that the reader loads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from kbscore._photo.vision.geometry import Array

Tensor = Any


class LayerShape(NamedTuple):
    side: int
    stride: int
    channels: int


class Layer(NamedTuple):
    shape: LayerShape
    kernels: Tensor
    """A row for each channel that comes out, as the Muon optimiser needs it."""
    biases: Tensor
    """The constant, and then a row for each fact."""
    norm: Any

    def convolve(self, values: Tensor, known: Tensor) -> Tensor:
        side, stride, channels = self.shape
        weights = self.kernels.view(channels, side, side, -1).permute(0, 3, 1, 2)
        return torch.conv2d(values, weights, stride=stride).add_((known @ self.biases)[..., None, None])


def new_layers(shapes: Sequence[LayerShape], facts: int) -> list[Layer]:
    layers, depth = [], 3
    for number, shape in enumerate(shapes, 1):
        kernels = torch.randn(shape.channels, shape.side**2 * depth) / (shape.side * depth**0.5)
        norm = nn.BatchNorm2d(shape.channels)
        if number == len(shapes):
            kernels, norm = kernels / 10, nn.Identity()
        layers.append(Layer(shape, nn.Parameter(kernels), nn.Parameter(torch.zeros(1 + facts, shape.channels)), norm))
        depth = shape.channels
    return layers


def forward(layers: Sequence[Layer], pictures: Array, facts: Array) -> Tensor:
    values = torch.from_numpy(pictures).permute(0, 3, 1, 2)
    known = torch.from_numpy(np.c_[np.ones(len(facts)), facts]).float()
    for layer in layers[:-1]:
        values = layer.norm(layer.convolve(values, known)).relu_()
    return layers[-1].convolve(values, known).permute(0, 2, 3, 1)


def save(path: Path, layers: Sequence[Layer], recipe: str) -> None:
    """`recipe` says how the weights were made. It is kept with them, and the reader ignores it."""
    stored: dict[str, Any] = {"recipe": np.array(recipe), "strides": np.array([layer.shape.stride for layer in layers])}
    for number, (shape, kernels, biases, norm) in enumerate(layers):
        weights = kernels.T.reshape(shape.side, shape.side, -1, shape.channels)
        if isinstance(norm, nn.BatchNorm2d):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            weights, biases = weights * scale, biases * scale
            biases[0] += norm.bias - norm.running_mean * scale
        stored[f"weights{number}"] = weights.detach().half().numpy()
        stored[f"biases{number}"] = biases.detach().half().numpy()
    np.savez_compressed(path, **stored)


class _Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """The Muon optimiser. PyTorch's own works in bfloat16, which on many processors takes half of each step."""

    def step(self) -> None:
        (group,) = self.param_groups
        for kernels in group["params"]:
            momentum = self.state[kernels].setdefault("momentum", torch.zeros_like(kernels))
            momentum.lerp_(kernels.grad, 0.05)
            update = kernels.grad.lerp(momentum, 0.95)
            update /= update.norm() + 1e-7
            for _ in range(5):  # Newton-Schulz iterations make the update nearly orthogonal.
                gram = update @ update.T
                update = 3.4445 * update + (2.0315 * gram @ gram - 4.775 * gram) @ update
            kernels.data.mul_(1 - 0.01 * group["lr"]).sub_(update, alpha=group["lr"])


def optimisers(layers: Sequence[Layer]) -> list[Any]:
    """Muon for the hidden layers' kernels, and AdamW for the rest."""
    others = [layers[-1].kernels]
    for layer in layers:
        others += [layer.biases, *layer.norm.parameters()]
    return [
        _Muon([layer.kernels for layer in layers[:-1]], {"lr": 0.02}),
        torch.optim.AdamW(others, 0.004, weight_decay=0.01, fused=True),
    ]
