// Turning fingers and the mouse into taps, strokes, pans and pinches.

import { render, state } from "../game/state.js";
import { pointIn } from "../lib/dom.js";
import { isZoomed, zoomBy } from "./zoom.js";

const REACH = 20; // How far from a hex's centre a pointer still counts, in the drawing's units.
const TAP_TOLERANCE = 7; // How far a tap may slide, in the screen's pixels.
const SHORT_STROKE = 3; // If a second finger lands before this many hexes are crossed, the user meant to pinch.

/**
 * The nearest hex whose centre is within reach of the point, or null.
 * @param {Point} point
 */
function hexAt([x, y], reach) {
  /** @type {Hex | null} */
  let nearest = null;
  let least = reach;
  for (const [hex, [centreX, centreY]] of Object.entries(state.pageData.centres)) {
    const away = Math.hypot(centreX - x, centreY - y);
    if (away < least) {
      nearest = hex;
      least = away;
    }
  }
  return nearest;
}

const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

const midpoint = (one, other) => ({
  clientX: (one.clientX + other.clientX) / 2,
  clientY: (one.clientY + other.clientY) / 2,
});

/** @param {() => Scene} scene */
export function listenForGestures(svg, scene) {
  const fingers = new Map();
  /** @type {{start: PointerEvent, hex: Hex | null, crossed: number, moved: boolean} | null} */
  let stroke = null;

  function paint(current, from, to) {
    if (!current.moved) scene().drag?.(current.hex, true);
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5);
    for (let step = 1; step <= steps; step++) {
      // A stroke must pass near a hex's centre, so that grazing a corner paints nothing.
      const point = from.map((value, axis) => value + ((to[axis] - value) * step) / steps);
      const hex = hexAt(point, 0.7 * REACH);
      if (!hex || hex === current.hex) continue;
      current.hex = hex;
      current.crossed++;
      scene().drag?.(hex, false);
    }
  }

  svg.onpointerdown = (event) => {
    if (event.button) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    svg.setPointerCapture(event.pointerId);
    if (stroke?.moved && stroke.crossed < SHORT_STROKE) scene().cancelStroke?.();
    const hex = hexAt(pointIn(svg, event), REACH);
    stroke = fingers.size === 1 ? { start: event, hex, crossed: 0, moved: false } : null;
  };

  svg.onpointermove = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before || (stroke && !stroke.moved && distance(stroke.start, event) < TAP_TOLERANCE)) return;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) {
      const factor = distance(event, other) / Math.max(1, distance(before, other));
      zoomBy(factor, pointIn(svg, midpoint(before, other)), pointIn(svg, midpoint(event, other)));
    } else if (stroke && scene().drag) paint(stroke, pointIn(svg, before), pointIn(svg, event));
    else if (isZoomed()) zoomBy(1, pointIn(svg, before), pointIn(svg, event));
    if (stroke) stroke.moved = true;
  };

  svg.onpointerup = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (!stroke) return render();
    const { hex, moved } = stroke;
    const slidWithinHex = !isZoomed() && !stroke.crossed && hexAt(pointIn(svg, event), REACH) === hex;
    const isTap = !moved || slidWithinHex;
    stroke = null;
    if (!moved) scene().drag?.(hex, true);
    if (hex && isTap) scene().tap?.(hex);
  };

  svg.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    stroke = null;
  };

  // Otherwise the browser takes a quick stroke for a fling, and uses up the next tap to stop it.
  svg.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  // Browsers report a pinch on a trackpad as a wheel event with Ctrl.
  const wheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const delta = Math.max(-30, Math.min(30, event.deltaY));
    const point = pointIn(svg, event);
    zoomBy(Math.exp(-delta / 100), point, point);
  };
  svg.addEventListener("wheel", wheel, { passive: false });
}
