"""What the networks learn from. Training itself needs PyTorch and half an hour, and is not run here."""

import numpy as np

from benchmarks.photos.dataset import examples
from kbscore._vision import houses
from kbscore._vision.kinds import HIDDEN


def test_examples_follow_their_seed_and_are_labelled_as_the_reader_sees_them():
    one, again = (examples([], np.random.default_rng(2)) for _ in range(2))
    assert all(np.array_equal(*pair) for pair in zip(one, again, strict=True))
    assert set(one.classes) >= set(range(HIDDEN))
    assert np.mean(houses.classify(one.patches, one.facts).argmax(1) == one.classes) > 0.95
