// Making a double tap count as one tap.

import { whileBusy } from "./busy.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** @type {MouseEvent | null} */
let lastClick = null;
/** @type {MouseEvent | null} */
let guardedClick = null;
let lastTap = { target: "", time: 0 };

const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

addEventListener(
  "click",
  (event) => {
    if (guardedClick && distance(event, guardedClick) < DOUBLE_TAP_PIXELS) {
      event.preventDefault();
      event.stopPropagation();
    } else lastClick = event;
  },
  { capture: true },
);

/**
 * Run the job of a button that another control may replace, such as an answer that brings up the next question.
 * Clicks on the same spot are ignored until the job is done, and for at least the time of a double tap.
 */
export async function asOneTap(job) {
  const click = lastClick;
  guardedClick = click;
  const pause = new Promise((done) => setTimeout(done, DOUBLE_TAP_MS));
  try {
    await whileBusy(() => Promise.all([job(), pause]));
  } finally {
    if (guardedClick === click) guardedClick = null;
  }
}

/** Whether this is the second tap of a double tap on the same hex. Hexes are too close to be told apart by distance. */
export function isSecondTap(target) {
  const previous = lastTap;
  lastTap = { target, time: performance.now() };
  return target === previous.target && lastTap.time - previous.time < DOUBLE_TAP_MS;
}
