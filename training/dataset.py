"""What the networks learn from: thumbnails and patches of renders, cut out by the reader's own code."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.setup.assemble import from_sections
from kbscore._photo.vision import light, patches
from kbscore._photo.vision.classes import CLASSES, EMPTY, HIDDEN
from kbscore._photo.vision.geometry import QUARTER_OF, Array, Lattice
from kbscore._photo.vision.pixels import inside
from kbscore._photo.vision.sections import READABLE_EXPANSIONS
from kbscore._photo.vision.terrain import KINDS, SITE, kinds_of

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


def examples(printings: Sequence[Printing], rng: Generator, *, expansions: bool = False) -> Examples:
    """From one render, whose houses stand anywhere at all: with `expansions` on mountains too, among other pieces."""
    own = not printings or rng.random() < _OWN_SHARE
    printing = (
        own_printing(*READABLE_EXPANSIONS if expansions else ())
        if own
        else printings[int(rng.integers(len(printings)))]
    )
    sections = rng.permutation(sorted(printing))[:4].tolist()
    board = from_sections(sections, frozenset(section for section in sections if rng.random() < 0.5))
    kinds = kinds_of(board.letters)
    habitable = kinds < (SITE if expansions else KINDS.index("mountain"))
    classes = rng.choice([*range(EMPTY), HIDDEN], len(kinds), p=(0.18, 0.16, 0.2, 0.335, 0.11, 0.015))
    classes[~habitable | (rng.random(len(kinds)) > rng.uniform(0.2, 0.85))] = EMPTY
    if expansions:
        board = _expand(board, classes, rng)
    picture, truth, painted, covered = render(board, classes, printing, Conditions.at_random(rng), rng)
    classes[covered > 0.7] = HIDDEN
    # The reader never finds the lattice exactly.
    lattice = Lattice(truth.homography, truth.centres + rng.normal(0, 0.03, (4, 2))[QUARTER_OF])
    views, facts = patches.cut(picture, lattice, light.gains(picture, lattice, kinds), kinds)
    clear = habitable & inside(picture.shape, lattice.pixels) & ((covered < 0.35) | (covered > 0.7))
    return Examples(
        *_thumbnail(picture, painted, lattice, rng), views[clear].astype(np.uint8), facts[clear], classes[clear]
    )


def _expand(board: Board, classes: Array, rng: Generator) -> Board:
    """Put other pieces into `classes`, far more than a game has, and caves on the board."""
    small = [number for number, (_, piece) in enumerate(CLASSES) if number > HIDDEN and piece and not piece.wide]
    shares = np.array([1 if CLASSES[number][0] else 5 for number in small])
    swapped = (classes != EMPTY) & (rng.random(len(classes)) < 0.42)
    classes[swapped] = rng.choice(small, swapped.sum(), p=shares / shares.sum())
    free = board.buildable
    halls = [number for number, (_, piece) in enumerate(CLASSES) if piece and piece.wide]
    for number in rng.permutation(halls)[:3]:
        if middles := list(hexes.each(hexes.surrounded_by(free))):
            middle = middles[rng.integers(len(middles))]
            free &= ~(middle | hexes.around(middle))
            classes[[hexes.index(single) for single in hexes.each(middle | hexes.around(middle))]] = number
    caves = hexes.union(single for single in hexes.each(board.terrain["mountain"]) if rng.random() < 0.25)
    return board._replace(markers={"cave": caves})


def _thumbnail(picture: Array, kinds: Array, lattice: Lattice, rng: Generator) -> tuple[Array, Array]:
    """Shrunk to a size at random, and then cut or mirrored out to `THUMBNAIL`."""
    width = int(picture.shape[1] * rng.uniform(5, 18) / np.median(lattice.pitches))
    size = (width, width * 3 // 4)
    left, top = (int(rng.integers(max(1, have - want))) for have, want in zip(size, THUMBNAIL, strict=True))

    def cut(small: Array) -> Array:
        padded = cv2.copyMakeBorder(small, 0, THUMBNAIL[1], 0, THUMBNAIL[0], cv2.BORDER_REFLECT)
        return padded[top : top + THUMBNAIL[1], left : left + THUMBNAIL[0]].copy()

    return (
        cut(cv2.resize(picture, size, interpolation=cv2.INTER_AREA)),
        cut(cv2.resize(kinds, size, interpolation=cv2.INTER_NEAREST_EXACT)),
    )
