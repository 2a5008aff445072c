"""Adjusting the chances by the rules: which pieces this board brings, and where they are likely to stand."""

import numpy as np

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.setup.contents import habitable, pieces_of

from .classes import CLASSES, EMPTY, HIDDEN, NOBODY, OTHERS, OWNERS, STOCKS, WIDE, normalised
from .geometry import CENTRES, Array
from .terrain import kinds_of

_RARER = 0.5
"""The expansions' pieces are rarer in a game than they were in training. Their odds are multiplied by this."""
_UNEARNED = 0.05
"""A further factor for a piece whose owner is not beside the location that brings it, and so must have moved away."""
_MOST_DISCOUNT = 0.2
"""The smallest factor for a piece of which too many are expected."""
_BY_NEIGHBOURS = (0.2, 0.6, 1.2, 2)
"""The factor for a piece with 0, 1, 2, and 3 or more neighbours in its colour.

The last three are about the odds in generated games. A lone house is far rarer than the first says, but it may be the
very one that the players disagree about.
"""
_AT_HOME = 10
"""A further factor for a wagon on a mountain or a ship on water, where houses are rare."""
_BLENDING = 0.25
"""A paint blends in with a terrain if this many hexes are expected to be misread between that paint and nothing."""
_BLENDING_POWER = 0.75
"""The chance of such a paint on such a terrain is raised to this power, so that 0.5 % becomes 2 %."""
_SAME_OWNER = (OWNERS[:, None] == OWNERS).astype(float)
_SCARCE = (np.arange(len(CLASSES)) > HIDDEN) & (OWNERS != NOBODY) & ~WIDE
"""The warriors, wagons and ships."""


def possible(board: Board) -> Array:
    """For each hex, which classes it can have. A hex where nothing can stand has none."""
    table = np.zeros((len(CENTRES), len(CLASSES)), bool)
    for piece in pieces_of(board):
        rows = hexes.indices(habitable(board, piece))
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
    weights[_at_home(board)[indices]] *= _AT_HOME
    expected = _shared_out(chances, weights).sum(0) + 1e-12
    weights[:, _SCARCE] *= ((STOCKS + 0.5) / expected)[_SCARCE].clip(_MOST_DISCOUNT, 1)
    return _allowing_for_blending(_shared_out(chances, weights), kinds_of(board.letters)[indices])


def _at_home(board: Board) -> Array:
    """For each hex, the classes that are made for its terrain."""
    table = np.zeros((len(CENTRES), len(CLASSES)), bool)
    for number, (_colour, piece) in enumerate(CLASSES):
        if piece and piece.also_on:
            table[hexes.indices(board.terrain[piece.also_on]), number] = True
    return table


def _allowing_for_blending(chances: Array, kinds: Array) -> Array:
    """If some green houses are hard to see in the forest, the network is too sure that the rest of it is empty."""
    misread = np.minimum(chances @ _SAME_OWNER, chances[:, [EMPTY]])
    blends = ((kinds[:, None] == kinds) @ misread > _BLENDING) & (OWNERS != NOBODY)
    return normalised(chances ** np.where(blends, _BLENDING_POWER, 1))


def _favouring_neighbours(chances: Array, indices: Array) -> Array:
    """Houses are mostly built beside their owner's, so a piece is likelier among others of its colour."""
    places = CENTRES[indices] @ (1, 1j)
    adjacent = np.isclose(np.abs(places[:, None] - places), 1)
    neighbours = adjacent @ chances @ _SAME_OWNER
    factors = np.interp(neighbours, np.arange(len(_BY_NEIGHBOURS)), _BY_NEIGHBOURS)
    return normalised(chances * np.where(OWNERS == NOBODY, 1, factors))


def _shared_out(chances: Array, weights: Array) -> Array:
    """Share each colour's chance among its classes, by these weights."""
    colour_chances = chances @ _SAME_OWNER
    shares = np.where(OWNERS == NOBODY, weights, colour_chances * weights / (weights @ _SAME_OWNER + 1e-30))
    return normalised(shares)


def _priors(board: Board, chances: Array, indices: Array) -> Array:
    """How common each class is on this table, compared with how common it was in training."""
    priors = np.ones(len(CLASSES))
    owners = OWNERS[chances.argmax(1)]
    for owner in range(NOBODY + 1):
        own_hexes = hexes.union(map(hexes.at_index, indices[owners == owner].tolist()))
        earned = pieces_of(board, hexes.around(own_hexes))
        for number, (_colour, piece) in enumerate(OTHERS, HIDDEN + 1):
            if OWNERS[number] == owner:
                unearned = piece and piece.movable and piece not in earned
                priors[number] = _RARER * _UNEARNED if unearned else _RARER
    return priors
