// Telling a tap that is meant from the second half of a double tap, or one that was aimed at something else.

import { useMemo } from "preact/hooks";

export const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;
/** Nobody can have read a control in less time than this. */
const READING_MS = 300;

const latest = { tap: { x: 0, y: 0, time: -Infinity }, news: -Infinity };

export function noteTap({ clientX, clientY }: MouseEvent) {
  latest.tap = { x: clientX, y: clientY, time: performance.now() };
}

/** Whether a button was tapped on this spot a moment ago. */
export function isSecondTap({ clientX, clientY }: MouseEvent) {
  const { x, y, time } = latest.tap;
  return performance.now() - time < DOUBLE_TAP_MS && Math.hypot(clientX - x, clientY - y) < DOUBLE_TAP_PIXELS;
}

/** Whenever `news` changes, the controls have moved or mean something else, so for a moment none acts on a tap. */
export function useNews(news: string) {
  useMemo(() => {
    latest.news = performance.now();
  }, [news]);
}

/** Returns a function that says whether a tap on this component comes too soon to be meant for it. */
export function useTooSoon() {
  const shownAt = useMemo(() => performance.now(), []);
  return (event: MouseEvent) => isSecondTap(event) || performance.now() - Math.max(shownAt, latest.news) < READING_MS;
}
