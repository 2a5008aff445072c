"""What the networks learn from. Training itself needs PyTorch and more than an hour, and is not run here."""

import numpy as np
import pytest

from kbscore._core.game.record import COLOURS
from kbscore._photo.vision import patches
from kbscore._photo.vision.classes import EMPTY, HIDDEN, SHAPE_OF
from training.dataset import examples


@pytest.mark.parametrize(("expansions", "least"), [(False, 0.95), (True, 0.8)])
def test_examples_follow_their_seed_and_are_labelled_as_the_reader_sees_them(expansions, least):
    one, again = (examples([], np.random.default_rng(2), expansions=expansions) for _ in range(2))
    assert all(np.array_equal(*pair) for pair in zip(one, again, strict=True))
    assert (one.classes.max() > HIDDEN) == expansions
    seen, houses = patches.observe(one.patches, one.facts), one.classes < EMPTY
    assert np.mean(seen.shapes.argmax(1) == SHAPE_OF[one.classes]) > least
    errors = seen.paints[houses] - patches.paint_vector(one.paints[one.classes[houses]])
    assert np.median(np.linalg.norm(errors, axis=1)) < 0.5


def test_the_terrain_recipe_has_only_the_boxs_paints():
    classes = examples([], np.random.default_rng(2), box_only=True).classes
    assert classes[classes < EMPTY].max() < len(COLOURS)
