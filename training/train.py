"""`python -m training.train NETWORK FOLDER...` trains one of the reader's networks, from a fixed seed.

Each folder is one printing of the game: a picture of each section, laid out as `textures.SHEET` says. The weights
replace those in kbscore/_photo/vision. It needs PyTorch, which nothing else here does.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator, default_rng
from torch import nn

from kbscore._photo.vision import network, patches, pixels, terrain
from kbscore._photo.vision.classes import CLASSES, HIDDEN
from kbscore._photo.vision.geometry import Array

from .dataset import Examples, examples
from .textures import Printing, load_printing

SEED = 1
WEIGHTS = Path(network.__file__).parent
_LOTS = 40
_CROP = 96
_EASY = 0.01
"""A loss below this."""

Batch = tuple[Array, Array, Array]
"""Pictures, their facts, and at each place the share of each class."""


class Recipe(NamedTuple):
    name: str
    layers: Sequence[tuple[int, int, int]]
    """The kernel's side, its stride, and the channels that come out."""
    source: str
    """The field of `Examples` that has its pictures."""
    batch: Callable[[Examples, Array, Generator], Batch]
    size: int
    steps: int
    drift: float
    """How far each picture's colours are changed."""
    renders: int = 3000
    expansions: bool = False
    """The renders have the expansions' pieces too."""


def _terrain_batch(data: Examples, chosen: Array, rng: Generator) -> Batch:
    side, inner = _CROP + 2 * terrain.BORDER, slice(terrain.BORDER, -terrain.BORDER)
    pictures, shares = [], []
    for number in chosen:
        top, left = rng.integers(np.array(data.kinds.shape[1:]) - side)
        mirror, turns = rng.choice((1, -1)), int(rng.integers(4))
        picture, kinds = (
            np.rot90(part[number, top : top + side, left : left + side][::mirror], turns)
            for part in (data.thumbnail, data.kinds)
        )
        each = np.eye(terrain.TABLE + 1, dtype=np.float32).take(kinds[inner, inner], 0)
        pictures.append(picture)
        shares.append(pixels.shrink(each, terrain.STRIDE))
    return np.array(pictures), np.zeros((len(pictures), 0)), np.array(shares)


def _hexes_batch(classes: int, data: Examples, chosen: Array, rng: Generator) -> Batch:
    """Mirrored, shifted a little and, if seen from nearly overhead, turned."""
    pictures, facts = data.patches[chosen], data.facts[chosen]
    padded = np.pad(pictures, ((0, 0), (2, 2), (2, 2), (0, 0)), "reflect")
    upright = facts[:, -1] > rng.uniform(0.5, 1, len(facts))
    for number, (top, left, turns, mirror) in enumerate(rng.integers((5, 5, 4, 2), size=(len(facts), 4)).tolist()):
        view = padded[number, top : top + patches.SIDE, left : left + patches.SIDE][:, :: 1 - 2 * mirror]
        pictures[number] = view if upright[number] else np.rot90(view, turns)
    return pictures, facts, np.eye(classes)[data.classes[chosen]][:, None, None]


_HEX_LAYERS = [(4, 2, 32), (3, 2, 48), (3, 1, 64), (3, 1, 64), (3, 1, 128)]
RECIPES = (
    Recipe(
        name="terrain",
        layers=[(4, 2, 16), (4, 2, 24), (3, 1, 24), (3, 1, 24), (1, 1, terrain.TABLE + 1)],
        source="thumbnail",
        batch=_terrain_batch,
        size=15,
        steps=12_000,
        drift=1,
    ),
    Recipe(
        name="houses",
        layers=[*_HEX_LAYERS, (1, 1, HIDDEN + 1)],
        source="patches",
        batch=partial(_hexes_batch, HIDDEN + 1),
        size=192,
        steps=26_000,
        drift=0.6,
    ),
    Recipe(
        name="pieces",
        layers=[*_HEX_LAYERS, (1, 1, len(CLASSES))],
        source="patches",
        batch=partial(_hexes_batch, len(CLASSES)),
        size=192,
        steps=24_000,
        drift=0.6,
        renders=2000,
        expansions=True,
    ),
)


def _recoloured(pictures: Array, drift: float, rng: Generator) -> Array:
    """Prepared, each with another cast, saturation and contrast."""
    count = len(pictures)
    vivid = np.exp(rng.normal(0, 0.12 * drift, (count, 1, 1)))
    gain = np.exp(rng.normal(0, 0.08 * drift, (count, 1, 1)) + rng.normal(0, 0.025 * drift, (count, 1, 3)))
    mixes = (vivid * np.eye(3) + (1 - vivid) / 3 + rng.normal(0, 0.012 * drift, (count, 3, 3))) * gain
    haze = rng.normal(0, 0.05 * drift, (count, 1, 1))
    mixed = pictures.reshape(count, -1, 3).astype(np.float32) @ (mixes * (1 - haze)).astype(np.float32)
    return network.prepared((mixed + (170 * haze).astype(np.float32)).clip(0, 255)).reshape(pictures.shape)


class _Layer(NamedTuple):
    kernels: Any
    """A row for each channel that comes out, as Muon needs it."""
    biases: Any
    norm: Any
    side: int
    stride: int


def _layers(recipe: Recipe, facts: int) -> list[_Layer]:
    layers, depth = [], 3
    for number, (side, stride, channels) in enumerate(recipe.layers, 1):
        kernels = nn.Parameter(torch.randn(channels, side * side * depth) / (side * depth**0.5))
        norm = nn.BatchNorm2d(channels) if number < len(recipe.layers) else nn.Identity()
        layers.append(_Layer(kernels, nn.Parameter(torch.zeros(1 + facts, channels)), norm, side, stride))
        depth = channels
    return layers


def _forward(layers: Sequence[_Layer], pictures: Array, facts: Array) -> Any:
    values = torch.from_numpy(pictures).permute(0, 3, 1, 2)
    known = torch.from_numpy(np.c_[np.ones(len(facts)), facts]).float()
    for number, (kernels, biases, norm, side, stride) in enumerate(layers):
        weights = kernels.view(len(kernels), side, side, -1).permute(0, 3, 1, 2)
        values = torch.conv2d(values.relu() if number else values, weights, stride=stride)
        values = norm(values + (known @ biases)[..., None, None] if number else values)
    return values.permute(0, 2, 3, 1)


def _save(name: str, layers: Sequence[_Layer]) -> None:
    """With each normalisation folded into its layer."""
    stored: dict[str, Any] = {"strides": np.array([layer.stride for layer in layers])}
    for number, (kernels, biases, norm, side, _stride) in enumerate(layers):
        weights = kernels.T.reshape(side, side, -1, len(kernels))
        if isinstance(norm, nn.BatchNorm2d):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            weights, biases = weights * scale, biases * scale
            biases[0] += norm.bias - norm.running_mean * scale
        stored[f"weights{number}"], stored[f"biases{number}"] = (t.detach().half().numpy() for t in (weights, biases))
    np.savez_compressed(WEIGHTS / f"{name}.npz", **stored)


def _optimisers(layers: Sequence[_Layer]) -> list[Any]:
    others = [layers[-1].kernels, *(part for layer in layers for part in (layer.biases, *layer.norm.parameters()))]
    return [
        torch.optim.Muon([layer.kernels for layer in layers[:-1]], 0.02, weight_decay=0.01),
        torch.optim.AdamW(others, 0.004, weight_decay=0.01, fused=True),
    ]


def train(recipe: Recipe, data: Examples) -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The gradients of easy examples are so small that they slow the processor.
    layers = _layers(recipe, recipe.batch(data, np.arange(1), default_rng(SEED))[1].shape[1])
    rng = default_rng(SEED)
    schedules = [torch.optim.lr_scheduler.LinearLR(one, 1, 0, recipe.steps) for one in _optimisers(layers)]
    losses, latest = [], np.zeros(len(getattr(data, recipe.source)))
    hard = np.arange(len(latest))
    for step in range(1, recipe.steps + 1):
        # Most hexes are easy, so a third of a batch is taken from those that were not when they last came up.
        if step % 200 == 0:
            hard = np.flatnonzero(latest > _EASY)
        third = recipe.size // 3
        chosen = np.r_[rng.integers(len(latest), size=2 * third), rng.choice(hard, third)]
        pictures, facts, shares = recipe.batch(data, chosen, rng)
        answers = _forward(layers, _recoloured(pictures, recipe.drift, rng), facts)
        each = -(answers.log_softmax(-1) * torch.from_numpy(shares).float()).sum(-1).mean((1, 2))
        latest[chosen], loss = each.detach().numpy(), each.mean()
        loss.backward()
        for schedule in schedules:
            schedule.optimizer.step()
            schedule.optimizer.zero_grad()
            schedule.step()
        losses.append(loss.item())
        if step % 1000 == 0:
            print(f"{recipe.name}: step {step}, loss {np.mean(losses[-1000:]):.4f}", flush=True)
    _save(recipe.name, layers)


def _render_some(recipe: Recipe, printings: Sequence[Printing], start: int) -> list[Examples]:
    cv2.setNumThreads(1)
    numbers = range(start, recipe.renders, _LOTS)
    return [examples(printings, default_rng([SEED, number]), expansions=recipe.expansions) for number in numbers]


def render_all(recipe: Recipe, printings: Sequence[Printing]) -> Examples:
    with ProcessPoolExecutor() as pool:
        lots = pool.map(partial(_render_some, recipe, printings), range(_LOTS))
        thumbnails, kinds, *rest = zip(*(one for lot in lots for one in lot), strict=True)
    return Examples(np.array(thumbnails), np.array(kinds), *map(np.concatenate, rest))


def main() -> None:
    recipes = {recipe.name: recipe for recipe in RECIPES}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=recipes)
    parser.add_argument("folders", nargs="*", type=Path)
    arguments = parser.parse_args()
    recipe = recipes[arguments.network]
    train(recipe, render_all(recipe, [load_printing(folder) for folder in arguments.folders]))


if __name__ == "__main__":
    main()
