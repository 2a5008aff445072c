"""A mixture model of the paints on a table.

Each piece has one of a few paints. Glare may wash its colour towards white, and shade may darken it: with a low lamp
behind it, bare wood looks brown. The network's estimate of the result has an error whose size the network states. A few
estimates are outliers, and say nothing about their paint.
"""

from math import lgamma, log, pi
from typing import NamedTuple

import numpy as np

from .geometry import Array
from .patches import paint_vector

DEGREES_OF_FREEDOM = 5
"""The errors follow Student's t distribution, which has longer tails than the normal one."""
_POWER = (DEGREES_OF_FREEDOM + 3) / 2
_LOG_CONSTANT = lgamma(_POWER) - lgamma(DEGREES_OF_FREEDOM / 2) - 1.5 * log(pi * DEGREES_OF_FREEDOM)
_LEAST_ERROR = 0.05
_OUTLIER_DENSITY = 3e-4
"""About 1 estimate in 100 is an outlier. This is that share, spread evenly over all paints."""

_WHITE, _BLACK = paint_vector(np.array([(235, 228, 215), (0, 0, 0)]))


class _Light(NamedTuple):
    """One way that the light can fall on a piece."""

    towards: Array
    amount: float
    """How far it takes the paint towards that colour, from 0 to 1."""
    usual_share: float
    """The share of the pieces that are lit like this, before this table has been looked at."""


_LIGHTS = (
    _Light(_WHITE, 0, 0.874),  # Plain light
    _Light(_WHITE, 0.2, 0.047),  # Glare
    _Light(_WHITE, 0.4, 0.013),
    _Light(_WHITE, 0.6, 0.005),
    _Light(_WHITE, 0.8, 0.001),
    _Light(_BLACK, 0.2, 0.047),  # Shade
    _Light(_BLACK, 0.4, 0.013),
)
_SCALES = np.array([1 - light.amount for light in _LIGHTS])
_OFFSETS = np.array([light.amount * light.towards for light in _LIGHTS])
"""In each light, a piece looks like its paint times the scale, plus the offset."""
_USUAL_LIGHTING = np.array([light.usual_share for light in _LIGHTS])
_USUAL_LIGHTING_WEIGHT = 60
"""The usual shares count for as much as this many pieces."""
_ROUNDS = 4


class Mixture(NamedTuple):
    paints: Array
    sizes: Array
    """How many pieces have each paint."""
    lighting: Array = _USUAL_LIGHTING
    """The share of the pieces in each of `_LIGHTS`. It is the same for all paints."""

    def adding(self, paint: Array, size: float) -> "Mixture":
        return Mixture(np.vstack([self.paints, paint]), np.append(self.sizes, size), self.lighting)

    def without(self, numbers: list[int]) -> "Mixture":
        return Mixture(np.delete(self.paints, numbers, 0), np.delete(self.sizes, numbers), self.lighting)


class Estimates:
    """The network's estimates of some pieces' paints."""

    def __init__(self, paints: Array, covariances: Array) -> None:
        covariances = covariances + _LEAST_ERROR**2 * np.eye(3)
        self.paints = paints
        self._precisions = np.linalg.inv(covariances)
        self._peaks = np.exp(_LOG_CONSTANT) / np.sqrt(np.linalg.det(covariances))

    def densities(self, paints: Array) -> Array:
        """For each estimate and each of these paints, how likely the estimate is if the piece looks like that."""
        return self._densities(self._distances(paints))

    def joint(self, mixture: Mixture) -> Array:
        """For each estimate and each paint, how likely it is that a piece has that paint and gets that estimate."""
        joint: Array = self._by_light(mixture)[0].sum(2)
        return joint

    def log_likelihood(self, mixture: Mixture) -> float:
        return float(np.log(self.joint(mixture).sum(1)).sum())

    def fit(self, mixture: Mixture) -> Mixture:
        """Improve a mixture by expectation-maximisation."""
        in_plain_light = (self.paints[:, None] - _OFFSETS) / _SCALES[:, None]
        pulls = in_plain_light @ self._precisions
        for _ in range(_ROUNDS):
            joint, distances = self._by_light(mixture)
            shares = joint / joint.sum((1, 2), keepdims=True)
            # Each paint moves to a weighted mean of its estimates, with their glare or shade taken out.
            weights = shares * _SCALES**2 / (DEGREES_OF_FREEDOM + distances)
            total_precisions = np.tensordot(weights.sum(2), self._precisions, (0, 0))
            total_pulls = np.tensordot(weights, pulls, ([0, 2], [0, 1]))
            paints = np.linalg.solve(total_precisions, total_pulls[..., None])[..., 0]
            lighting = shares.sum((0, 1)) + _USUAL_LIGHTING_WEIGHT * _USUAL_LIGHTING
            mixture = Mixture(paints, shares.sum((0, 2)), lighting / lighting.sum())
        return mixture

    def _by_light(self, mixture: Mixture) -> tuple[Array, Array]:
        """The joint densities and the squared distances, indexed by estimate, paint and light."""
        lit = mixture.paints[:, None] * _SCALES[:, None] + _OFFSETS
        distances = self._distances(lit.reshape(-1, 3))
        priors = np.outer(mixture.sizes / mixture.sizes.sum(), mixture.lighting)
        shape = (len(self.paints), *priors.shape)
        return self._densities(distances).reshape(shape) * priors, distances.reshape(shape)

    def _distances(self, paints: Array) -> Array:
        """The squared distance from each estimate to each paint, in units of the estimate's own error."""
        errors = self.paints[:, None] - paints
        squares: Array = np.einsum("epi,epi->ep", errors @ self._precisions, errors)
        return squares

    def _densities(self, distances: Array) -> Array:
        densities: Array = self._peaks[:, None] / (1 + distances / DEGREES_OF_FREEDOM) ** _POWER + _OUTLIER_DENSITY
        return densities
