"""Where the hexes lie: on the table, in a picture, and as seen from the camera.

On the table the unit is one hex, from flat side to flat side. The origin is the board's middle, x runs along a row
and y down the rows. In a picture, a pixel's middle has whole coordinates.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbscore._core.board.hexes import HALF, SIZE

Array = NDArray[Any]

ROW = 3**0.5 / 2
"""The distance between two rows."""
_USUAL_FOCAL_LENGTH = 0.78
"""The focal length of a phone's main camera, as a share of the picture's longer side."""


def places(rows: Array, columns: Array, size: int = SIZE) -> Array:
    """The middles of these hexes, measured from the middle of a grid of `size` by `size` hexes."""
    return np.stack([columns + rows % 2 / 2 - (size - 0.5) / 2, (rows - (size - 1) / 2) * ROW], -1)


_ROWS, _COLUMNS = np.divmod(np.arange(SIZE * SIZE), SIZE)
CENTRES = places(_ROWS, _COLUMNS)
"""Every hex, in reading order. Reversed, they are the same table from its other side."""
CORNERS = [0, SIZE - 1, SIZE * SIZE - 1, SIZE * (SIZE - 1)]
"""A1, T1, T20 and A20."""
QUARTER_OF = _ROWS // HALF * 2 + _COLUMNS // HALF
QUARTERS = np.argsort(QUARTER_OF, kind="stable").reshape(4, -1)
"""The hexes of each section, in its own reading order."""
SECTION = places(*np.divmod(np.arange(HALF * HALF), HALF), HALF)
SECTION_SIZE = np.array([HALF, HALF * ROW])
EXTENT = np.array([SIZE + 0.5, (SIZE - 1) * ROW + 1 / ROW])
"""The board's width and height."""


def ring(radius: float, turn: float = 0, count: int = 6) -> Array:
    """Evenly spaced points on a circle, the first of them at the angle `turn`."""
    angles = turn + np.arange(count) * 2 * np.pi / count
    return np.stack([radius * np.cos(angles), radius * np.sin(angles)], -1)


def project(homography: Array, points: Array) -> Array:
    x, y = points[..., 0], points[..., 1]
    across, down, depth = (a * x + b * y + c for a, b, c in homography.tolist())
    depth = np.maximum(depth, 1e-6)
    return np.stack([across / depth, down / depth], -1)


def fit_homography(points: Array, seen: Array) -> Array:
    """The homography that takes these points of the table closest to where they were seen, by least squares."""
    middle, spread = seen.mean(0), seen.std() + 1e-9
    x, y = points.T
    u, v = ((seen - middle) / spread).T
    zero, one = np.zeros_like(x), np.ones_like(x)
    equations_for_u = np.stack([x, y, one, zero, zero, zero, -x * u, -y * u], -1)
    equations_for_v = np.stack([zero, zero, zero, x, y, one, -x * v, -y * v], -1)
    system = np.vstack([equations_for_u, equations_for_v])
    solution = np.linalg.lstsq(system, np.concatenate([u, v]), rcond=None)[0]
    homography: Array = scaling(spread, middle) @ np.append(solution, 1).reshape(3, 3)
    return homography


def scaling(factor: float, shift: Array | tuple[float, float] = (0, 0)) -> Array:
    return np.array([[factor, 0, shift[0]], [0, factor, shift[1]], [0, 0, 1]])


def shrinking(factor: float) -> Array:
    """The homography from a picture's pixels to those of a copy that is this many times smaller."""
    return scaling(1 / factor, (0.5 / factor - 0.5,) * 2)


class Lattice(NamedTuple):
    """The 400 hexes in a picture."""

    homography: Array
    """From the table to the picture's pixels."""
    centres: Array = CENTRES
    """The middles on the table. Gaps, warped cardboard and lens distortion make them differ from `CENTRES`."""

    @property
    def pixels(self) -> Array:
        return project(self.homography, self.centres)

    @property
    def pitches(self) -> Array:
        """The width of each hex in pixels, in the direction in which it is widest."""
        steps = project(self.homography, self.centres[:, None] + ring(1)[:3]) - self.pixels[:, None]
        longest: Array = np.hypot(steps[..., 0], steps[..., 1]).max(1)
        return longest

    def turned(self) -> "Lattice":
        """The same table from its other side."""
        return Lattice(self.homography @ scaling(-1), -self.centres[::-1])

    def camera(self, shape: tuple[int, ...]) -> Array:
        """Where the camera was: x, y and its height above the table.

        The focal length is chosen so that the table comes out square. From overhead every focal length does that, and
        the usual one is taken.
        """
        height, width = shape[:2]
        stretches = np.linspace(-0.7, 1.4, 43)
        lenses = [
            scaling(_USUAL_FOCAL_LENGTH * max(width, height) * np.exp(stretch), (width / 2, height / 2))
            for stretch in stretches
        ]
        poses = np.linalg.inv(lenses) @ self.homography
        longer, shorter = np.linalg.svd(poses[..., :2], compute_uv=False).T
        best = np.argmin((np.log(longer / shorter) / 0.02) ** 2 + (stretches / 0.3) ** 2)
        across, down, origin = poses[best].T / longer[best]
        x, y, z = -np.linalg.solve(np.stack([across, down, np.cross(across, down)], 1), origin)
        return np.array([x, y, abs(z)])
