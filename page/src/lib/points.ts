export type Point = [x: number, y: number];

export const distance = (one: Point, other: Point) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The point that lies this share of the way from one to the other. */
export const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const onScreen = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

/** Where a point of the screen is, in the units of an SVG element's drawing. */
export function inDrawing(svg: SVGSVGElement, point: Point): Point {
  const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}
