"""A mixture model of the paints on a table.

Each piece has one of a few paints. The network's estimate of that paint has an error whose size the network states, and
which is larger under glare or in shade. A few estimates are outliers, and say nothing about their paint.
"""

from math import lgamma, log, pi
from typing import NamedTuple

import numpy as np

from .classes import normalised
from .geometry import Array

DEGREES_OF_FREEDOM = 5
"""The errors follow Student's t distribution, which has longer tails than the normal one."""
_POWER = (DEGREES_OF_FREEDOM + 3) / 2
_LOG_CONSTANT = lgamma(_POWER) - lgamma(DEGREES_OF_FREEDOM / 2) - 1.5 * log(pi * DEGREES_OF_FREEDOM)
_LEAST_ERROR = 0.05
_CAUTION = 1.5
"""The network states its errors for tables like those that it learnt from, so its variances are multiplied by this."""
_OUTLIER_DENSITY = 3e-4
"""About 1 estimate in 100 is an outlier. This is that share, spread evenly over all paints."""
_ROUNDS = 4


class Mixture(NamedTuple):
    paints: Array
    sizes: Array
    """How many pieces have each paint."""

    def adding(self, paint: Array, size: float) -> "Mixture":
        return Mixture(np.vstack([self.paints, paint]), np.append(self.sizes, size))

    def without(self, numbers: list[int]) -> "Mixture":
        return Mixture(np.delete(self.paints, numbers, 0), np.delete(self.sizes, numbers))


class Estimates:
    """The network's estimates of some pieces' paints."""

    def __init__(self, paints: Array, covariances: Array) -> None:
        covariances = _CAUTION * covariances + _LEAST_ERROR**2 * np.eye(3)
        self.paints = paints
        self._precisions = np.linalg.inv(covariances)
        self._peaks = np.exp(_LOG_CONSTANT) / np.sqrt(np.linalg.det(covariances))

    def densities(self, paints: Array) -> Array:
        """For each estimate and each of these paints, how likely the estimate is if the piece has that paint."""
        return self._densities_at(self._distances(paints))

    def joint(self, mixture: Mixture) -> Array:
        """For each estimate and each paint, how likely it is that a piece has that paint and gets that estimate."""
        joint: Array = self.densities(mixture.paints) * mixture.sizes / mixture.sizes.sum()
        return joint

    def log_likelihood(self, mixture: Mixture) -> float:
        return float(np.log(self.joint(mixture).sum(1)).sum())

    def fit(self, mixture: Mixture) -> Mixture:
        """Improve a mixture by expectation-maximisation."""
        pulls = self._precisions @ self.paints[..., None]
        for _ in range(_ROUNDS):
            distances = self._distances(mixture.paints)
            shares = normalised(self._densities_at(distances) * mixture.sizes)
            # Each paint moves to a mean of its estimates, in which the precise and the near ones count most.
            weights = (shares / (DEGREES_OF_FREEDOM + distances)).T
            paints = np.linalg.solve(np.tensordot(weights, self._precisions, 1), np.tensordot(weights, pulls, 1))
            mixture = Mixture(paints[..., 0], shares.sum(0))
        return mixture

    def _distances(self, paints: Array) -> Array:
        """The squared distance from each estimate to each paint, in units of the estimate's own error."""
        errors = self.paints[:, None] - paints
        squares: Array = np.einsum("epi,epi->ep", errors @ self._precisions, errors)
        return squares

    def _densities_at(self, distances: Array) -> Array:
        densities: Array = self._peaks[:, None] / (1 + distances / DEGREES_OF_FREEDOM) ** _POWER + _OUTLIER_DENSITY
        return densities
