"""What the networks learn from. Training itself needs PyTorch and half an hour, and is not run here."""

import numpy as np
import pytest

from kbscore._photo.vision import patches
from kbscore._photo.vision.classes import HIDDEN
from training.dataset import examples


@pytest.mark.parametrize(("expansions", "least"), [(False, 0.95), (True, 0.8)])
def test_examples_follow_their_seed_and_are_labelled_as_the_reader_sees_them(expansions, least):
    one, again = (examples([], np.random.default_rng(2), expansions=expansions) for _ in range(2))
    assert all(np.array_equal(*pair) for pair in zip(one, again, strict=True))
    assert set(one.classes) >= set(range(HIDDEN)) and (one.classes.max() > HIDDEN) == expansions
    assert np.mean(patches.classify(one.patches, one.facts, expansions=expansions).argmax(1) == one.classes) > least
