// Straightening a photo: the projective map from four marked points.

/** The points in clockwise order around their centre, starting at the top left. */
export function clockwise(points) {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const angle = (point) => Math.atan2(point[1] - y, point[0] - x);
  return [...points].sort((one, other) => angle(one) - angle(other));
}

/** The matrix that takes the unit square to four points, listed clockwise from the top left. */
function fromUnitSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const k = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  const [a, b, d, e] = [x1 - x0 + g * x1, x3 - x0 + k * x3, y1 - y0 + g * y1, y3 - y0 + k * y3];
  return new DOMMatrix([a, d, 0, g, b, e, 0, k, 0, 0, 1, 0, x0, y0, 0, 1]);
}

/** A new picture of the given size, in which the photo's `marked` points have moved to `wanted`. */
export function straighten(photo, marked, wanted, width, height) {
  const { m11, m12, m14, m21, m22, m24, m41, m42, m44 } = fromUnitSquare(marked).multiply(
    fromUnitSquare(wanted).inverse(),
  );
  const straight = new ImageData(width, height);
  const [source, target] = [photo, straight].map(({ data }) => new Uint32Array(data.buffer));
  target.fill(0xffe9f5fa); // The page's background colour shows wherever the photo does not reach.
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const depth = m14 * x + m24 * y + m44;
      const column = Math.round((m11 * x + m21 * y + m41) / depth);
      const row = Math.round((m12 * x + m22 * y + m42) / depth);
      if (column >= 0 && column < photo.width && row >= 0 && row < photo.height) {
        target[y * width + x] = source[row * photo.width + column];
      }
    }
  }
  return straight;
}
