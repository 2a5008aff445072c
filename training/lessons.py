"""What each network is taught: how its batches are made, and how its loss is computed."""

from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch.nn.functional import cross_entropy

from kbscore._photo.vision import network, patches, pixels, terrain
from kbscore._photo.vision.classes import NOBODY, OWNERS, SHAPE_OF, SHAPES, colour_counts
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
    fact_count: int
    """How many facts come with each picture."""

    def __init__(self, tables: list[Examples]) -> None: ...

    def batch(self, chosen: Array, rng: Generator) -> Batch: ...

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        """Return the batch's loss, and for each example whether the network found it hard."""


class TerrainLesson:
    """The share of each terrain at each place of a thumbnail."""

    _CROP = 96

    def __init__(self, tables: list[Examples]) -> None:
        self.tables = tables
        self.count, self.fact_count = len(tables), 0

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
        recoloured = _recoloured(np.array(pictures), 1, rng)
        return Batch(chosen, recoloured, np.zeros((len(chosen), 0)), np.array(shares))

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        each = -(answers.log_softmax(-1) * torch.from_numpy(batch.labels)).sum(-1).mean((1, 2))
        return each.mean(), each.detach().numpy() > 0.01


class PiecesLesson:
    """The shape of what stands on a hex, its paint, and how far that paint may be from its fellows'.

    The reader compares each piece with the other pieces in the same picture. So the lesson remembers how each paint
    on each table looks to the network, and asks it to tell a piece's own paint from the others on that table.
    """

    _PAINT_WEIGHT, _OWNER_WEIGHT, _PRECISION_WEIGHT = 0.35, 0.7, 0.04
    _DISTINCT = 0.7
    """The network is not asked to tell apart two paints that are closer than this."""
    _MISJUDGED_LEAN = 0.15
    """The reader only estimates the angle of view, so this share of the patches is given a smaller one."""
    _MEMORY_RATE = 0.15
    """The remembered look of a paint moves this far towards each new estimate."""

    def __init__(self, tables: list[Examples]) -> None:
        self.patches = np.concatenate([table.patches for table in tables])
        self.facts = np.concatenate([table.facts for table in tables])
        classes = np.concatenate([table.classes for table in tables])
        self.count, self.fact_count = self.facts.shape
        self.shapes, self.owners = SHAPE_OF[classes], OWNERS[classes]
        self.table_of = np.repeat(np.arange(len(tables)), [len(table.classes) for table in tables])

        # These are indexed by table and owner.
        self.paints = patches.paint_vector(np.array([table.paints for table in tables])).astype(np.float32)
        self.looks = self.paints.copy()
        self.sizes = np.array([colour_counts(table.classes) for table in tables])

    def batch(self, chosen: Array, rng: Generator) -> Batch:
        facts = self.facts[chosen]
        misjudged = rng.random(len(chosen)) < self._MISJUDGED_LEAN
        facts[misjudged, patches.LEAN_FACT] *= rng.random(misjudged.sum())
        moved = self._moved(chosen, facts[:, patches.LEAN_FACT], rng)
        return Batch(chosen, _recoloured(moved, 0.5, rng), facts, self.shapes[chosen])

    def _moved(self, rows: Array, leans: Array, rng: Generator) -> Array:
        """Mirror and shift the patches, and turn those that are seen from nearly overhead."""
        pictures = self.patches[rows]
        padded = np.pad(pictures, ((0, 0), (2, 2), (2, 2), (0, 0)), "reflect")
        leaning = leans > rng.uniform(0.5, 1, len(rows))
        for number, (top, left, turns, mirror) in enumerate(rng.integers((5, 5, 4, 2), size=(len(rows), 4)).tolist()):
            view = padded[number, top : top + patches.SIDE, left : left + patches.SIDE]
            if mirror:
                view = view[:, ::-1]
            pictures[number] = view if leaning[number] else np.rot90(view, turns)
        return pictures

    def loss(self, batch: Batch, answers: Tensor) -> tuple[Tensor, Array]:
        answers = answers[:, 0, 0]
        labels = torch.from_numpy(batch.labels)
        shape_loss = cross_entropy(answers[:, : len(SHAPES)], labels, reduction="none")
        hard = shape_loss.detach().numpy() > 0.03

        owned = self.owners[batch.chosen] != NOBODY
        paint_loss, hard_paints = self._paint_loss(batch.chosen[owned], answers[owned])
        hard[owned] |= hard_paints
        return (shape_loss.sum() + paint_loss.sum()) / len(labels), hard

    def _paint_loss(self, rows: Array, answers: Tensor) -> tuple[Tensor, Array]:
        """For each of these pieces, the loss for its paint and whether that was hard."""
        tables, owners, each = self.table_of[rows], self.owners[rows], np.arange(len(rows))
        estimates, precisions = answers[:, patches.PAINT_OUTPUTS], answers[:, patches.PRECISION_OUTPUTS]
        true_paints = self.paints[tables, owners]
        paint_loss = (estimates - torch.from_numpy(true_paints)).norm(dim=1)

        rivals = np.linalg.norm(self.paints[tables] - true_paints[:, None], axis=-1) > self._DISTINCT
        rivals[each, owners] = True
        log_priors = torch.from_numpy(self.sizes[tables] * rivals).log()
        errors = estimates[:, None] - torch.from_numpy(self.looks[tables])
        scores = log_priors - _surprise(errors, precisions)
        owner_loss = cross_entropy(scores, torch.from_numpy(owners), reduction="none")
        precision_loss = _surprise(errors.detach(), precisions)[each, owners]

        hard = owner_loss.detach().numpy() > 0.15
        own_errors = errors.detach().numpy()[each, owners]
        self.looks[tables[~hard], owners[~hard]] += self._MEMORY_RATE * own_errors[~hard]
        loss = self._PAINT_WEIGHT * paint_loss + self._OWNER_WEIGHT * owner_loss
        return loss + self._PRECISION_WEIGHT * precision_loss, hard


def _surprise(errors: Tensor, precisions: Tensor) -> Tensor:
    """The negative log-likelihood of the errors under Student's t distribution, without its constant.

    `errors` is indexed by piece, paint and axis, and the result by piece and paint.
    """
    first, second, third = errors.unbind(-1)
    scales, shears = precisions[:, None, :3], precisions[:, 3:, None]
    mixed = [first + shears[:, 0] * second + shears[:, 1] * third, second + shears[:, 2] * third, third]
    squares = (torch.stack(mixed, -1) * scales.exp()).square().sum(-1)
    return (DEGREES_OF_FREEDOM + 3) / 2 * (squares / DEGREES_OF_FREEDOM).log1p() - scales.sum(-1)


def _recoloured(pictures: Array, drift: float, rng: Generator) -> Array:
    """Change each picture's tint, saturation and contrast at random, and prepare it for the network."""
    count = len(pictures)
    vivid = np.exp(rng.normal(0, 0.12 * drift, (count, 1, 1)))
    gain = np.exp(rng.normal(0, 0.08 * drift, (count, 1, 1)) + rng.normal(0, 0.025 * drift, (count, 1, 3)))
    mixes = (vivid * np.eye(3) + (1 - vivid) / 3 + rng.normal(0, 0.012 * drift, (count, 3, 3))) * gain
    haze = rng.normal(0, 0.05 * drift, (count, 1, 1))
    colours = pictures.reshape(count, -1, 3).astype(np.float32)
    changed = colours @ (mixes * (1 - haze)).astype(np.float32) + (170 * haze).astype(np.float32)
    return network.prepared(changed.clip(0, 255)).reshape(pictures.shape)
