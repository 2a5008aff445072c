// Which part of the board is in view.

import type { Point } from "../lib/points";

export interface Zoom {
  /** The share of the board's width and height that is in view. */
  share: number;
  /** The top left corner of the view. */
  corner: Point;
}

const SECTOR_SHARE = 0.55; // A zoomed sector shows a little of its neighbours.
const LEAST_SHARE = 0.2;

export const WHOLE_BOARD: Zoom = { share: 1, corner: [0, 0] };

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export function zoomOnSector(sector: number, [width, height]: Point): Zoom {
  const rest = 1 - SECTOR_SHARE;
  return { share: SECTOR_SHARE, corner: [(sector % 2) * rest * width, Math.floor(sector / 2) * rest * height] };
}

/** Enlarge by this factor, and move the board's point `from` to where its point `to` is on the screen now. */
export function zoomedBy(zoom: Zoom, factor: number, from: Point, to: Point, size: Point): Zoom {
  const share = clamp(zoom.share / factor, LEAST_SHARE, 1);
  const along = (axis: 0 | 1) =>
    clamp(from[axis] - ((to[axis] - zoom.corner[axis]) * share) / zoom.share, 0, (1 - share) * size[axis]);
  return { share, corner: [along(0), along(1)] };
}

export const viewBox = ({ share, corner }: Zoom, [width, height]: Point) =>
  [...corner, share * width, share * height].join(" ");

export function isInView([x, y]: Point, { share, corner: [left, top] }: Zoom, [width, height]: Point) {
  return x >= left && x <= left + share * width && y >= top && y <= top + share * height;
}
