"""What the networks learn from: thumbnails and patches of renders, cut out by the reader's own code."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.game.record import ALL_COLOURS, COLOURS
from kbscore._core.setup.assemble import from_sections
from kbscore._photo.vision import light, patches
from kbscore._photo.vision.classes import CLASSES, COLOUR_COUNT, EMPTY, HIDDEN, NOBODY, OWNERS, WIDE
from kbscore._photo.vision.geometry import QUARTER_OF, Array, Lattice
from kbscore._photo.vision.pixels import inside
from kbscore._photo.vision.sections import READABLE_EXPANSIONS
from kbscore._photo.vision.terrain import KINDS, SITE, kinds_of

from .camera import Conditions
from .pieces import any_paints, paint_box
from .scene import render
from .textures import Printing, own_printing

THUMBNAIL = (288, 216)
_OWN_SHARE = 0.15
"""The share of the renders that use kbscore's own drawings."""
_SCREEN_SHARE = 0.2
"""The share of the base game's renders that are screenshots."""
_COLOUR_SHARES = {"orange": 3, "blue": 2, "black": 3.5, "white": 5, "red": 1.5, "green": 2.5, "yellow": 2.5}
"""How common each paint is, where that is not 1. The paints that are hard to see or to tell apart come up most."""
_CLEAR, _COVERED = 0.35, 0.7
"""A hex is hidden if more than the second share of it is covered. Between the two it is not used."""


class Examples(NamedTuple):
    thumbnail: Array
    kinds: Array
    """The terrain at each pixel of the thumbnail."""
    patches: Array
    facts: Array
    classes: Array
    paints: Array
    """The red, green and blue of each of `ALL_COLOURS` on this table."""


def examples(
    printings: Sequence[Printing], rng: Generator, *, expansions: bool = False, box_only: bool = False
) -> Examples:
    """Render one table whose pieces stand anywhere at all, and cut it up.

    With `box_only`, the pieces have the box's five paints and the picture is never a screenshot.
    """
    if not printings or rng.random() < _OWN_SHARE:
        printing = own_printing(*READABLE_EXPANSIONS) if expansions else own_printing()
    else:
        printing = printings[int(rng.integers(len(printings)))]
    sections = rng.permutation(sorted(printing))[:4].tolist()
    board = from_sections(sections, frozenset(section for section in sections if rng.random() < 0.5))
    kinds = kinds_of(board.letters)
    habitable = kinds < (SITE if expansions else KINDS.index("mountain"))

    shares = np.array([_COLOUR_SHARES.get(colour, 1) for colour in ALL_COLOURS]) * rng.exponential(1, COLOUR_COUNT)
    if box_only:
        shares[len(COLOURS) :] = 0
    classes = rng.choice(COLOUR_COUNT, len(kinds), p=shares / shares.sum())
    classes[~habitable | (rng.random(len(kinds)) > rng.uniform(0.25, 0.85))] = EMPTY
    if expansions:
        board = _expand(board, classes, rng)

    screenshot = not expansions and not box_only and rng.random() < _SCREEN_SHARE
    conditions = Conditions.of_a_screen(rng) if screenshot else Conditions.at_random(rng)
    paints = paint_box(rng) if box_only else any_paints(rng, vivid=screenshot)
    rendered = render(board, classes, printing, conditions, rng, paints)
    classes[rendered.covered > _COVERED] = HIDDEN

    # The reader never finds the lattice exactly, so each section is moved a little.
    centres = rendered.lattice.centres + rng.normal(0, 0.03, (4, 2))[QUARTER_OF]
    picture, lattice = rendered.picture, Lattice(rendered.lattice.homography, centres)
    views, facts = patches.cut(picture, lattice, light.gains(picture, lattice, kinds), kinds, expansions=expansions)
    used = habitable & inside(picture.shape, lattice.pixels)
    used &= (rendered.covered < _CLEAR) | (rendered.covered > _COVERED)
    thumbnail, thumbnail_kinds = _thumbnail(picture, rendered.kinds, lattice, rng)
    used_views = views[used].astype(np.uint8)
    return Examples(thumbnail, thumbnail_kinds, used_views, facts[used], classes[used], rendered.paints)


def _expand(board: Board, classes: Array, rng: Generator) -> Board:
    """Put far more of the expansions' pieces into `classes` than a game has. Return the board with some caves."""
    small = [number for number in range(HIDDEN + 1, len(CLASSES)) if not WIDE[number]]
    for index in np.flatnonzero((classes != EMPTY) & (rng.random(len(classes)) < 0.45)):
        classes[index] = rng.choice([number for number in small if OWNERS[number] in (classes[index], NOBODY)])

    free = board.buildable
    halls = [number for number in np.flatnonzero(WIDE) if CLASSES[number].colour in COLOURS]
    for number in rng.permutation(halls)[:2]:
        if middles := list(hexes.each(hexes.surrounded_by(free))):
            middle = middles[rng.integers(len(middles))]
            covered = middle | hexes.around(middle)
            free &= ~covered
            classes[hexes.indices(covered)] = number
    caves = hexes.union(single for single in hexes.each(board.terrain["mountain"]) if rng.random() < 0.25)
    return board._replace(markers={"cave": caves})


def _thumbnail(picture: Array, kinds: Array, lattice: Lattice, rng: Generator) -> tuple[Array, Array]:
    """Shrink the picture and its terrain to a random size, then crop or mirror them to the size of `THUMBNAIL`."""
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
