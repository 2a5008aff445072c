"""Adjusting the chances by the rules: which pieces this board brings, and where they are likely to stand."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.setup.contents import habitable, pieces_of

from .classes import CLASSES, EMPTY, HIDDEN, OTHERS, OWNERS, STOCKS, WIDE
from .geometry import CENTRES, Array

_RARER = 0.5
"""The expansions' pieces are rarer in a game than they were in training. Their odds are multiplied by this."""
_UNEARNED = 0.05
"""A further factor for a piece whose owner is not beside the location that brings it, and so must have moved away."""
_MOST_DISCOUNT = 0.2
"""The smallest factor for a piece of which too many are expected."""
_PER_NEIGHBOUR = 1.5
"""Each of up to two neighbours in a colour adds this much to that colour's weight, which starts at 1."""
_SAME_OWNER = (OWNERS[:, None] == OWNERS).astype(float)
_SCARCE = (np.arange(len(CLASSES)) > HIDDEN) & (OWNERS != EMPTY) & ~WIDE
"""The warriors, wagons and ships."""


def possible(board: Board) -> Array:
    """For each hex, which classes it can have. A hex where nothing can stand has none."""
    table = np.zeros((len(CENTRES), len(CLASSES)), bool)
    for piece in pieces_of(board):
        rows = [hexes.index(single) for single in hexes.each(habitable(board, piece))]
        table[rows] |= np.array([seen_piece.piece in (piece, None) for seen_piece in CLASSES])
    return table


def adjust(board: Board, chances: Array, indices: Array, allowed: Array) -> Array:
    """`chances` and `allowed` have a row for each hex in `indices`.

    Colour is more reliable than shape. So each colour keeps its chance, and shares it among the pieces that can be
    there. The houses of some copies all look a little like warriors. So if more of a piece are expected than a player
    has, that piece is made less likely everywhere.
    """
    chances = _favouring_neighbours(chances, indices)
    weights = (chances + 1e-12) * allowed * _priors(board, chances, indices)
    expected = _shared_out(chances, weights).sum(0) + 1e-12
    weights[:, _SCARCE] *= ((STOCKS + 0.5) / expected)[_SCARCE].clip(_MOST_DISCOUNT, 1)
    return _shared_out(chances, weights)


def _favouring_neighbours(chances: Array, indices: Array) -> Array:
    """Houses are mostly built beside their owner's, so a close call between colours goes to the neighbours' colour.

    The chance that a hex has a piece at all stays the same.
    """
    places = CENTRES[indices] @ (1, 1j)
    adjacent = np.isclose(np.abs(places[:, None] - places), 1)
    owned = OWNERS != EMPTY
    neighbours = adjacent @ chances @ _SAME_OWNER[:, owned]
    favoured = chances[:, owned] * (1 + _PER_NEIGHBOUR * np.minimum(neighbours, 2))
    favoured *= chances[:, owned].sum(1, keepdims=True) / (favoured.sum(1, keepdims=True) + 1e-30)
    adjusted = chances.copy()
    adjusted[:, owned] = favoured
    return adjusted


def _shared_out(chances: Array, weights: Array) -> Array:
    """Share each colour's chance among its classes, by these weights."""
    colour_chances = chances @ _SAME_OWNER
    shares = np.where(OWNERS == EMPTY, weights, colour_chances * weights / (weights @ _SAME_OWNER + 1e-30))
    normalised: Array = shares / shares.sum(1, keepdims=True)
    return normalised


def _priors(board: Board, chances: Array, indices: Array) -> Array:
    """How common each class is on this table, compared with how common it was in training."""
    priors = np.ones(len(CLASSES))
    owners = OWNERS[chances.argmax(1)]
    for colour in range(EMPTY + 1):
        own_hexes = hexes.union(1 << index for index in indices[owners == colour].tolist())
        earned = pieces_of(board, hexes.around(own_hexes))
        for number, (_colour, piece) in enumerate(OTHERS, HIDDEN + 1):
            if OWNERS[number] == colour:
                unearned = piece and piece.movable and piece not in earned
                priors[number] = _RARER * _UNEARNED if unearned else _RARER
    return priors
