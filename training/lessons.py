"""What each network is taught: how its batches are made, and how its loss is computed."""

from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.random import Generator

from kbscore._photo.vision import network, patches, pixels, terrain
from kbscore._photo.vision.classes import SHAPE_OF, SHAPES
from kbscore._photo.vision.geometry import Array
from kbscore._photo.vision.mixture import DEGREES_OF_FREEDOM

from .dataset import Examples
from .model import Tensor


class Batch(NamedTuple):
    chosen: Array
    """The numbers of its examples."""
    pictures: Array
    facts: Array
    labels: Array


class Lesson(Protocol):
    count: int
    """How many examples there are."""

    def __init__(self, tables: list[Examples]) -> None: ...

    def batch(self, chosen: Array, rng: Generator) -> Batch: ...

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        """Return the batch's loss, and for each example whether the network found it hard."""


class TerrainLesson:
    """The share of each terrain at each place of a thumbnail."""

    _CROP = 96

    def __init__(self, tables: list[Examples]) -> None:
        self.tables = tables
        self.count = len(tables)

    def batch(self, chosen: Array, rng: Generator) -> Batch:
        side, inner = self._CROP + 2 * terrain.BORDER, slice(terrain.BORDER, -terrain.BORDER)
        pictures, shares = [], []
        for table in (self.tables[number] for number in chosen):
            top, left = rng.integers(np.array(table.kinds.shape) - side)
            mirror, turns = rng.choice((1, -1)), int(rng.integers(4))
            picture, kinds = (
                np.rot90(part[top : top + side, left : left + side][::mirror], turns)
                for part in (table.thumbnail, table.kinds)
            )
            one_hot = np.eye(terrain.TABLE + 1, dtype=np.float32).take(kinds[inner, inner], 0)
            pictures.append(picture)
            shares.append(pixels.shrink(one_hot, terrain.STRIDE))
        recoloured = _recoloured(np.array(pictures), _colour_changes(len(chosen), 1, rng))
        return Batch(chosen, recoloured, np.zeros((len(chosen), 0)), np.array(shares))

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        each = -(answers.log_softmax(-1) * torch.from_numpy(batch.labels)).sum(-1).mean((1, 2))
        return each.mean(), each.detach().numpy() > 0.01


class PiecesLesson:
    """The shape of what stands on a hex, its paint, and how far that paint may be from its fellows'.

    Each chosen patch brings others with the same paint from the same picture, since the reader compares such patches.
    """

    _GROUP = 3
    _PAINT_WEIGHT, _PRECISION_WEIGHT = 0.6, 0.04

    def __init__(self, tables: list[Examples]) -> None:
        self.patches = np.concatenate([table.patches for table in tables])
        self.facts = np.concatenate([table.facts for table in tables])
        self.shapes = SHAPE_OF[np.concatenate([table.classes for table in tables])]
        self.paints = patches.paint_vector(np.concatenate([table.paints for table in tables]))
        self.painted = self.shapes >= SHAPES.index("house")
        self.count = len(self.shapes)

        table_numbers = np.repeat(np.arange(len(tables)), [len(table.classes) for table in tables])
        keys = np.c_[table_numbers, self.paints, self.painted]  # A group is the patches of one paint on one table.
        _, self.group_of, self.group_sizes = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
        self.by_group = np.argsort(self.group_of, kind="stable")
        self.group_starts = np.cumsum(self.group_sizes) - self.group_sizes

    def batch(self, chosen: Array, rng: Generator) -> Batch:
        groups = self.group_of[chosen, None]
        offsets = rng.integers(self.group_sizes[groups], size=(len(chosen), self._GROUP - 1))
        rows = np.c_[chosen, self.by_group[self.group_starts[groups] + offsets]].ravel()
        of_the_picture = _colour_changes(len(chosen), 0.55, rng).repeat(self._GROUP, 0)
        of_the_patch = _colour_changes(len(rows), 0.35, rng)
        pictures = _recoloured(self._moved(rows, rng), of_the_picture @ of_the_patch)
        return Batch(rows, pictures, self.facts[rows], self.shapes[rows])

    def _moved(self, rows: Array, rng: Generator) -> Array:
        """Mirror and shift the patches, and turn those that are seen from nearly overhead."""
        pictures = self.patches[rows]
        padded = np.pad(pictures, ((0, 0), (2, 2), (2, 2), (0, 0)), "reflect")
        leaning = self.facts[rows, terrain.SITE + 1] > rng.uniform(0.5, 1, len(rows))
        for number, (top, left, turns, mirror) in enumerate(rng.integers((5, 5, 4, 2), size=(len(rows), 4)).tolist()):
            view = padded[number, top : top + patches.SIDE, left : left + patches.SIDE]
            if mirror:
                view = view[:, ::-1]
            pictures[number] = view if leaning[number] else np.rot90(view, turns)
        return pictures

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        answers = answers[:, 0, 0]
        labels = torch.from_numpy(batch.labels)
        shape_loss = torch.nn.functional.cross_entropy(answers[:, : len(SHAPES)], labels, reduction="none")

        paints = answers[:, patches.PAINT_OUTPUTS]
        painted = torch.from_numpy(self.painted[batch.chosen])
        paint_loss = (paints - torch.from_numpy(self.paints[batch.chosen]).float()).norm(dim=1) * painted

        grouped = paints.detach().view(-1, self._GROUP, 3)
        fellows = (grouped.sum(1, keepdim=True) - grouped) / (self._GROUP - 1)
        errors = (grouped - fellows).view(-1, 3)
        precision_loss = _surprise(errors, answers[:, patches.PRECISION_OUTPUTS]) * painted

        each = shape_loss + self._PAINT_WEIGHT * paint_loss + self._PRECISION_WEIGHT * precision_loss
        hard = (shape_loss > 0.03) | (paint_loss > 0.7)
        return each.mean(), hard.numpy()


def _surprise(errors: Tensor, precisions: Tensor) -> Tensor:
    """The negative log-likelihood of the errors under Student's t distribution, without its constant."""
    first, second, third = errors.T
    mixed = [first + precisions[:, 3] * second + precisions[:, 4] * third, second + precisions[:, 5] * third, third]
    squares = (torch.stack(mixed, 1) * precisions[:, :3].exp()).square().sum(1)
    return (DEGREES_OF_FREEDOM + 3) / 2 * (squares / DEGREES_OF_FREEDOM).log1p() - precisions[:, :3].sum(1)


def _colour_changes(count: int, drift: float, rng: Generator) -> Array:
    """Random changes of tint, saturation and contrast, as matrices that act on (red, green, blue, 1)."""
    vivid = np.exp(rng.normal(0, 0.12 * drift, (count, 1, 1)))
    gain = np.exp(rng.normal(0, 0.08 * drift, (count, 1, 1)) + rng.normal(0, 0.025 * drift, (count, 1, 3)))
    mixes = (vivid * np.eye(3) + (1 - vivid) / 3 + rng.normal(0, 0.012 * drift, (count, 3, 3))) * gain
    haze = rng.normal(0, 0.05 * drift, (count, 1, 1))
    changes = np.tile(np.eye(4, dtype=np.float32), (count, 1, 1))
    changes[:, :3, :3] = mixes * (1 - haze)
    changes[:, 3:, :3] = 170 * haze
    return changes


def _recoloured(pictures: Array, changes: Array) -> Array:
    """Apply one change to each picture, and prepare it for the network."""
    colours = pictures.reshape(len(pictures), -1, 3).astype(np.float32)
    changed = colours @ changes[:, :3, :3] + changes[:, 3:, :3]
    return network.prepared(changed.clip(0, 255)).reshape(pictures.shape)
