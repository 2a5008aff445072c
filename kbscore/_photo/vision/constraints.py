"""Holding a network's answers to what this board allows."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.setup.contents import habitable, pieces_of

from .classes import CLASSES, EMPTY, HIDDEN, OTHERS, OWNERS
from .geometry import CENTRES, Array

_RARER = 0.5
"""A game has fewer other pieces to a house than the renders had. This allows for only part of that, to be safe."""
_UNEARNED = 0.05
"""Rarer still is a piece whose owner is not beside the location that brings it: they must have moved away since."""


def possible(board: Board) -> Array:
    """For each hex, the classes that it can be. Where nothing can stand, it has none."""
    table = np.zeros((len(CENTRES), len(CLASSES)), bool)
    for piece in pieces_of(board):
        rows = [hexes.index(single) for single in hexes.each(habitable(board, piece))]
        table[rows] |= np.array([standing.piece in (piece, None) for standing in CLASSES])
    return table


def held_to(board: Board, chances: Array, indices: Array, allowed: Array) -> Array:
    """Colour is surer than shape, so each colour keeps its chance and shares it among the pieces that can be there."""
    shares = (chances + 1e-12) * allowed * _likelihoods(board, chances, indices)
    for colour in range(EMPTY):
        own = colour == OWNERS
        shares[:, own] *= (chances[:, own].sum(1) / shares[:, own].sum(1))[:, None]
    held: Array = shares / shares.sum(1, keepdims=True)
    return held


def _likelihoods(board: Board, chances: Array, indices: Array) -> Array:
    """Of each class on this table, against that in the renders."""
    likelihoods, owners = np.ones(len(CLASSES)), OWNERS[chances.argmax(1)]
    for number, (_colour, piece) in enumerate(OTHERS, HIDDEN + 1):
        own = hexes.union(1 << index for index in indices[owners == OWNERS[number]].tolist())
        unearned = piece and piece.movable and piece not in pieces_of(board, hexes.around(own))
        likelihoods[number] = _RARER * (_UNEARNED if unearned else 1)
    return likelihoods
