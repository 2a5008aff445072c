"""What the networks learn from: thumbnails and patches of renders, cut out by the reader's own code."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._core.laying import from_sections
from kbscore._vision import houses, light
from kbscore._vision.geometry import QUARTER_OF, Array, Lattice
from kbscore._vision.pixels import inside
from kbscore._vision.terrain import KINDS, kinds_of

from .camera import Conditions
from .scene import render
from .textures import Printing, own_printing

THUMBNAIL = (288, 216)
_OWN_SHARE = 0.15
"""Of the renders, those on kbscore's own drawings."""


class Examples(NamedTuple):
    thumbnail: Array
    kinds: Array
    patches: Array
    facts: Array
    classes: Array


def examples(printings: Sequence[Printing], chance: Generator) -> Examples:
    """From one render, whose houses stand anywhere at all."""
    own = not printings or chance.random() < _OWN_SHARE
    printing = own_printing() if own else printings[int(chance.integers(len(printings)))]
    sections = chance.permutation(sorted(printing))[:4].tolist()
    board = from_sections(sections, frozenset(section for section in sections if chance.random() < 0.5))
    kinds = kinds_of(board.letters)
    habitable = kinds < KINDS.index("mountain")
    classes = chance.choice([*range(houses.EMPTY), houses.HIDDEN], len(kinds), p=(0.18, 0.16, 0.2, 0.335, 0.11, 0.015))
    classes[~habitable | (chance.random(len(kinds)) > chance.uniform(0.2, 0.85))] = houses.EMPTY
    picture, truth, painted, covered = render(board, classes, printing, Conditions.at_random(chance), chance)
    classes[covered > 0.7] = houses.HIDDEN
    # The reader never finds the lattice exactly.
    lattice = Lattice(truth.homography, truth.centres + chance.normal(0, 0.03, (4, 2))[QUARTER_OF])
    patches, facts = houses.patches(picture, lattice, light.gains(picture, lattice, kinds), kinds)
    clear = habitable & inside(picture.shape, lattice.pixels) & ((covered < 0.35) | (covered > 0.7))
    return Examples(
        *_thumbnail(picture, painted, lattice, chance), patches[clear].astype(np.uint8), facts[clear], classes[clear]
    )


def _thumbnail(picture: Array, kinds: Array, lattice: Lattice, chance: Generator) -> tuple[Array, Array]:
    """Shrunk to a size at random, and then cut or mirrored out to `THUMBNAIL`."""
    width = int(picture.shape[1] * chance.uniform(5, 18) / np.median(lattice.pitches))
    size = (width, width * 3 // 4)
    left, top = (int(chance.integers(max(1, have - want))) for have, want in zip(size, THUMBNAIL, strict=True))

    def cut(small: Array) -> Array:
        padded = cv2.copyMakeBorder(small, 0, THUMBNAIL[1], 0, THUMBNAIL[0], cv2.BORDER_REFLECT)
        return padded[top : top + THUMBNAIL[1], left : left + THUMBNAIL[0]].copy()

    return (
        cut(cv2.resize(picture, size, interpolation=cv2.INTER_AREA)),
        cut(cv2.resize(kinds, size, interpolation=cv2.INTER_NEAREST_EXACT)),
    )
