"""Deciding whose each piece is, from the whole table at once.

The network estimates the paint of each piece, and says how sure it is. All of a player's pieces share one paint, so
the estimates fall into a few clusters. This module finds the clusters, and then judges each piece against the paints
on this table, whatever they are.
"""

from itertools import combinations

import numpy as np

from kbscore._core.board.pieces import HOUSE
from kbscore._core.game.record import ALL_COLOURS, BUILDS, COLOURS

from . import paint_names
from .classes import NOBODY, OWNERS, SHAPE_OF, normalised
from .geometry import Array
from .mixture import Estimates, Mixture
from .patches import Observations
from .players import Seats

_USUAL_DENSITY = 0.15
"""The density of a paint about which nothing is known. A faint piece is more believable if its paint beats this."""
_LEAST_SUPPORT, _MOST_SUPPORT = 0.1, 5.0
"""The limits of that effect, as factors on the odds that a piece is there."""

_CLEAR_PIECE = 0.8
"""Only the hexes with this chance of holding a piece are clustered."""
_MOST_PAINTS = len(COLOURS) + 3
_NEW_PAINT_SHARE = 0.1
"""A paint that is added to a mixture starts with this share of the pieces."""
_LEAST_GAIN = 1.5
"""How much any paint must add to the log-likelihood. This is enough if the paint is needed for a given player."""
_TINY = BUILDS - 0.7
"""A paint of this size has fewer houses than one turn builds. Sizes are sums of chances, so there is a margin."""
_LEAST_GAIN_IF_TINY = 7.0
_LEAST_GAIN_PER_PIECE, _LEAST_GAIN_PER_PIECE_IF_RARE = 0.8, 4.0
_RARE = 0.4
"""Players take turns, so a paint with less than this share of the commonest one's pieces needs more evidence."""
_ALIKE, _DISTINCT = 0.45, 0.95
"""Two paints closer than the first are one paint in different light. Beyond the second, they are always two."""
_MOST_PIECES = HOUSE.stock + 14
"""More than any player has, even with a city hall and every other piece."""
_OWNED_SHAPES = np.unique(SHAPE_OF[OWNERS != NOBODY])


def class_chances(seen: Observations, seats: Seats) -> Array:
    """For each hex, the chance of each of `CLASSES`. `seats` are the players' colours, as far as they are known."""
    piece_chances = seen.shapes[:, _OWNED_SHAPES].sum(1)
    clear = piece_chances >= min(_CLEAR_PIECE, piece_chances.max())
    mixture = _find_paints(Estimates(seen.paints[clear], seen.covariances[clear]), seats)
    names = paint_names.name_all(mixture.paints, mixture.sizes, seats)

    joint = Estimates(seen.paints, seen.covariances).joint(mixture)
    support = (joint.sum(1, keepdims=True) / _USUAL_DENSITY).clip(_LEAST_SUPPORT, _MOST_SUPPORT)
    by_owner = np.zeros((len(joint), NOBODY + 1))
    by_owner[:, [ALL_COLOURS.index(name) for name in names]] = normalised(joint) * support
    by_owner[:, NOBODY] = 1
    return normalised(seen.shapes[:, SHAPE_OF] * by_owner[:, OWNERS])


def _find_paints(estimates: Estimates, seats: Seats) -> Mixture:
    """Start with too many paints, and then merge or drop those that are not a player's own."""
    mixture = _generous_mixture(estimates)
    while simpler := _with_a_pair_merged(mixture, seats) or _with_one_dropped(mixture, estimates, seats):
        mixture = estimates.fit(simpler)
    return mixture


def _generous_mixture(estimates: Estimates) -> Mixture:
    """Keep adding, as a further paint, the estimate that best explains what the paints so far do not."""
    candidates = estimates.densities(estimates.paints)
    first = np.log(candidates).sum(0).argmax()
    mixture = estimates.fit(Mixture(estimates.paints[[first]], np.ones(1)))
    while len(mixture.paints) < _MOST_PAINTS:
        explained = estimates.joint(mixture).sum(1, keepdims=True)
        best = np.log1p(_NEW_PAINT_SHARE * candidates / explained).sum(0).argmax()
        larger = estimates.fit(mixture.adding(estimates.paints[best], _NEW_PAINT_SHARE * mixture.sizes.sum()))
        if estimates.log_likelihood(larger) - estimates.log_likelihood(mixture) < _LEAST_GAIN:
            break
        mixture = larger
    return mixture


def _with_a_pair_merged(mixture: Mixture, seats: Seats) -> Mixture | None:
    """Merge the closest two paints that are not clearly distinct, if there are any."""
    gaps = paint_names.distances(mixture.paints, mixture.paints)
    nearest = paint_names.nearest_names(mixture.paints, seats)
    for one, other in sorted(combinations(range(len(gaps)), 2), key=lambda pair: gaps[pair]):
        pair = [one, other]
        size = mixture.sizes[pair].sum()
        alike = gaps[one, other] < _ALIKE
        same_name = gaps[one, other] < _DISTINCT and nearest[one] == nearest[other]
        if alike or (same_name and size < _MOST_PIECES and len(gaps) > len(seats)):
            return mixture.without(pair).adding(np.average(mixture.paints[pair], 0, mixture.sizes[pair]), size)
    return None


def _with_one_dropped(mixture: Mixture, estimates: Estimates, seats: Seats) -> Mixture | None:
    """Drop the rarest paint that the others can do without, if there is one."""
    if len(mixture.paints) == 1:
        return None
    likelihood = estimates.log_likelihood(mixture)
    for number in np.argsort(mixture.sizes).tolist():
        needed = _gain_needed(mixture.sizes[number], mixture, seats)
        simpler = estimates.fit(mixture.without([number]))
        overfull = simpler.sizes.max() > max(_MOST_PIECES, mixture.sizes.max() + BUILDS)
        if likelihood - estimates.log_likelihood(simpler) < needed and not overfull:
            return simpler
    return None


def _gain_needed(size: float, mixture: Mixture, seats: Seats) -> float:
    """How much a paint with this many pieces must add to the log-likelihood to be kept."""
    if len(mixture.paints) <= len(seats):
        return _LEAST_GAIN
    if size < _TINY:
        return _LEAST_GAIN_IF_TINY
    if size < _RARE * mixture.sizes.max():
        return _LEAST_GAIN_PER_PIECE_IF_RARE * size
    return _LEAST_GAIN_PER_PIECE * size
