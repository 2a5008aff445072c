// Straightening a photo: the projective map from four marked points.

import type { Point } from "../lib/points";

export type Corners = [Point, Point, Point, Point];

export const areCorners = (points: Point[]): points is Corners => points.length === 4;

/** The points in clockwise order around their centre, starting at the top left. */
export function clockwise(points: Point[]) {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const angle = ([x, y]: Point) => Math.atan2(y - mean(1), x - mean(0));
  return [...points].sort((one, other) => angle(one) - angle(other));
}

/** The matrix that takes the unit square to four points, listed clockwise from the top left. */
function fromUnitSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const k = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  const [a, b, d, e] = [x1 - x0 + g * x1, x3 - x0 + k * x3, y1 - y0 + g * y1, y3 - y0 + k * y3];
  return new DOMMatrix([a, d, 0, g, b, e, 0, k, 0, 0, 1, 0, x0, y0, 0, 1]);
}

/** A new picture of the given size, in which the photo's `marked` points have moved to `wanted`. */
export function straighten(photo: ImageData, marked: Corners, wanted: Corners, [width, height]: Point) {
  const { m11, m12, m14, m21, m22, m24, m41, m42, m44 } = fromUnitSquare(marked).multiply(
    fromUnitSquare(wanted).inverse(),
  );
  const straight = new ImageData(width, height);
  const [source, target] = [new Uint32Array(photo.data.buffer), new Uint32Array(straight.data.buffer)];
  target.fill(0xffe9f5fa); // The page's background colour shows wherever the photo does not reach.
  for (let y = 0; y < straight.height; y++) {
    for (let x = 0; x < straight.width; x++) {
      const depth = m14 * x + m24 * y + m44;
      const column = Math.round((m11 * x + m21 * y + m41) / depth);
      const row = Math.round((m12 * x + m22 * y + m42) / depth);
      if (column >= 0 && column < photo.width && row >= 0 && row < photo.height) {
        target[y * straight.width + x] = source[row * photo.width + column] ?? 0;
      }
    }
  }
  return straight;
}
