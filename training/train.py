"""`python -m training.train NETWORK FOLDER...` trains one of the reader's networks, from a fixed seed.

Each folder is one printing of the game: a picture of each section, laid out as `textures.SHEET` says. The weights
replace those in kbscore/_photo/vision, unless `--output` names another file. Training needs PyTorch, which nothing
else here does.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import default_rng

from kbscore._photo.vision import network, patches, terrain

from . import model
from .dataset import Examples, examples
from .lessons import Lesson, PiecesLesson, TerrainLesson
from .model import Layer, LayerShape
from .textures import Printing, load_printing

SEED = 1
WEIGHTS = Path(network.__file__).parent


class Recipe(NamedTuple):
    lesson: type[Lesson]
    layers: Sequence[tuple[int, int, int]]
    """The fields of each `LayerShape`."""
    renders: int
    steps: int
    batch_size: int
    expansion_share: float
    """The share of the renders that have the expansions' pieces."""
    box_only: bool
    """The renders have only the box's five paints, and no screens."""


RECIPES = {
    "terrain": Recipe(
        lesson=TerrainLesson,
        layers=[(4, 2, 16), (4, 2, 24), (3, 1, 24), (3, 1, 24), (1, 1, terrain.TABLE + 1)],
        renders=3000,
        steps=12_000,
        batch_size=15,
        expansion_share=0,
        box_only=True,
    ),
    "pieces": Recipe(
        lesson=PiecesLesson,
        layers=[(4, 2, 32), (3, 2, 48), (3, 1, 64), (3, 1, 64), (3, 1, 128), (1, 1, patches.PRECISION_OUTPUTS.stop)],
        renders=2600,
        steps=60_000,
        batch_size=192,
        expansion_share=0.35,
        box_only=False,
    ),
}


def render_table(recipe: Recipe, printings: Sequence[Printing], number: int) -> Examples:
    rng = default_rng([SEED, number])
    return examples(printings, rng, expansions=rng.random() < recipe.expansion_share, box_only=recipe.box_only)


def train(recipe: Recipe, tables: list[Examples]) -> list[Layer]:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # The gradients of easy examples are so small that they slow the processor.
    rng = default_rng(SEED)
    lesson = recipe.lesson(tables)

    layers = model.new_layers([LayerShape(*layer) for layer in recipe.layers], lesson.fact_count)
    optimisers = model.optimisers(layers)
    schedules = [torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, recipe.steps) for optimiser in optimisers]

    # Most examples are easy, so half of each batch is taken from those that were hard when they last came up.
    was_hard = np.zeros(lesson.count, bool)
    hard = np.arange(lesson.count)
    half, losses = recipe.batch_size // 2, []
    for step in range(1, recipe.steps + 1):
        if step % 200 == 0:
            hard = np.flatnonzero(was_hard)
        chosen = np.r_[rng.integers(lesson.count, size=recipe.batch_size - half), rng.choice(hard, half)]
        batch = lesson.batch(chosen, rng)
        loss, was_hard[chosen] = lesson.loss(batch, model.forward(layers, batch.pictures, batch.facts))
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        losses.append(loss.item())
        if step % 1000 == 0:
            print(f"step {step}: loss {np.mean(losses[-1000:]):.4f}", flush=True)
    return layers


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--renders", type=int, help="fewer than the recipe's, for a trial")
    parser.add_argument("--steps", type=int, help="fewer than the recipe's, for a trial")
    parser.add_argument("--output", type=Path)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    recipe = RECIPES[arguments.network]
    recipe = recipe._replace(renders=arguments.renders or recipe.renders, steps=arguments.steps or recipe.steps)
    printings = [load_printing(folder) for folder in arguments.folders]
    tables = [render_table(recipe, printings, number) for number in range(recipe.renders)]
    folders = [folder.name for folder in arguments.folders]
    made_by = f"{recipe}, seed {SEED}, printings {folders}, torch {torch.__version__}, numpy {np.__version__}"
    model.save(arguments.output or WEIGHTS / f"{arguments.network}.npz", train(recipe, tables), made_by)


if __name__ == "__main__":
    main()
