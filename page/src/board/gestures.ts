// Turning fingers and the mouse into taps, strokes, pans and pinches.

import type { Signal } from "@preact/signals";
import type { TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useMemo } from "preact/hooks";
import type { Geometry } from "../engine/calls";
import { between, distance, inDrawing, onScreen, type Point } from "../lib/points";
import { DOUBLE_TAP_MS, isSecondTap } from "../lib/taps";
import { type Zoom, zoomedBy } from "./zoom";

const REACH = 20; // How far from a hex's centre a pointer still counts, in the drawing's units.
const TAP_TOLERANCE = 7; // How far a tap may slide, in the screen's pixels.
const SHORT_STROKE = 3; // If a second finger lands before this many hexes are crossed, the user meant to pinch.

export interface Handlers {
  onTap?: (hex: string) => void;
  /** This is called for each hex that a stroke crosses. `first` is true at its start, which may be beside any hex. */
  onDrag?: (hex: string | null, first: boolean) => void;
  /** The stroke was really the start of a pinch. */
  onCancelStroke?: () => void;
}

interface Stroke {
  start: Point;
  hex: string | null;
  crossed: number;
  hasMoved: boolean;
}

type Pointer = TargetedPointerEvent<SVGSVGElement>;

/** The nearest hex whose centre is within reach of the point. */
function hexAt(point: Point, { centres }: Geometry, reach = REACH) {
  let nearest: string | null = null;
  let least = reach;
  for (const [hex, centre] of Object.entries(centres)) {
    const away = distance(point, centre);
    if (away < least) [nearest, least] = [hex, away];
  }
  return nearest;
}

/** The event handlers for the board's SVG element. */
export function useGestures(geometry: Geometry, zoom: Signal<Zoom>, { onTap, onDrag, onCancelStroke }: Handlers) {
  const state = useMemo(
    () => ({ fingers: new Map<number, Point>(), stroke: null as Stroke | null, lastTap: { hex: "", time: 0 } }),
    [],
  );

  function zoomBy(factor: number, svg: SVGSVGElement, from: Point, to: Point) {
    zoom.value = zoomedBy(zoom.value, factor, inDrawing(svg, from), inDrawing(svg, to), geometry.size);
  }

  function paint(stroke: Stroke, from: Point, to: Point) {
    if (!stroke.hasMoved) onDrag?.(stroke.hex, true);
    const steps = Math.ceil(distance(from, to) / 5);
    for (let step = 1; step <= steps; step++) {
      // A stroke must pass near a hex's centre, so that grazing a corner paints nothing.
      const hex = hexAt(between(from, to, step / steps), geometry, 0.7 * REACH);
      if (!hex || hex === stroke.hex) continue;
      stroke.hex = hex;
      stroke.crossed++;
      onDrag?.(hex, false);
    }
  }

  /** Hexes are too close to be told apart by distance, so a double tap is one on the same hex. */
  function isDoubleTap(hex: string) {
    const previous = state.lastTap;
    state.lastTap = { hex, time: performance.now() };
    return hex === previous.hex && state.lastTap.time - previous.time < DOUBLE_TAP_MS;
  }

  return {
    onPointerDown(event: Pointer) {
      if (event.button || isSecondTap(event)) return;
      const { fingers, stroke } = state;
      const start = onScreen(event);
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, start);
      event.currentTarget.setPointerCapture(event.pointerId);
      if (stroke?.hasMoved && stroke.crossed < SHORT_STROKE) onCancelStroke?.();
      const hex = hexAt(inDrawing(event.currentTarget, start), geometry);
      state.stroke = fingers.size === 1 ? { start, hex, crossed: 0, hasMoved: false } : null;
    },

    onPointerMove(event: Pointer) {
      const { fingers, stroke } = state;
      const [svg, before, now] = [event.currentTarget, fingers.get(event.pointerId), onScreen(event)];
      if (!before || (stroke && !stroke.hasMoved && distance(stroke.start, now) < TAP_TOLERANCE)) return;
      fingers.set(event.pointerId, now);
      const other = [...fingers.values()].find((finger) => finger !== now);
      if (other) {
        const factor = distance(now, other) / Math.max(1, distance(before, other));
        zoomBy(factor, svg, between(before, other, 0.5), between(now, other, 0.5));
      } else if (stroke && onDrag) paint(stroke, inDrawing(svg, before), inDrawing(svg, now));
      else zoomBy(1, svg, before, now);
      if (stroke) stroke.hasMoved = true;
    },

    onPointerUp(event: Pointer) {
      const { fingers, stroke } = state;
      if (!fingers.delete(event.pointerId) || !stroke) return;
      state.stroke = null;
      const { hex, hasMoved, crossed } = stroke;
      const endsOn = hexAt(inDrawing(event.currentTarget, onScreen(event)), geometry);
      const slidWithinHex = zoom.value.share === 1 && !crossed && endsOn === hex;
      if (!hex || (hasMoved && !slidWithinHex) || isDoubleTap(hex)) return;
      if (!hasMoved) onDrag?.(hex, true);
      onTap?.(hex);
    },

    onPointerCancel(event: Pointer) {
      state.fingers.delete(event.pointerId);
      state.stroke = null;
    },

    // Otherwise the browser takes a quick stroke for a fling, and uses up the next tap to stop it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),

    // Browsers report a pinch on a trackpad as a wheel event with Ctrl.
    onWheel(event: TargetedWheelEvent<SVGSVGElement>) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const delta = Math.max(-30, Math.min(30, event.deltaY));
      zoomBy(Math.exp(-delta / 100), event.currentTarget, onScreen(event), onScreen(event));
    },
  };
}
