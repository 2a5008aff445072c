// Which part of the board is in view.

import { button } from "../components/widgets.js";
import { _, render, state } from "../game/state.js";
import { byId, h, setAttribute } from "../lib/dom.js";

const SECTOR_SHARE = 0.55; // A zoomed sector shows a little of its neighbours.
const LEAST_SHARE = 0.2;

let share = 1; // The share of the board's width and height that is in view.
let corner = [0, 0]; // The top left corner of the view.

export const isZoomed = () => share < 1;

export function applyZoom() {
  const { size } = state.pageData;
  corner = corner.map((value, axis) => Math.max(0, Math.min(value, (1 - share) * size[axis])));
  const box = [...corner, ...size.map((side) => share * side)].join(" ");
  for (const layer of ["land", "board"]) setAttribute(byId(layer), "viewBox", box);
}

const cornerOf = (sector) =>
  [sector % 2, Math.floor(sector / 2)].map((half, axis) => half * (1 - SECTOR_SHARE) * state.pageData.size[axis]);

/** Show one sector or, if it is null, the whole board. */
export function zoomTo(sector) {
  share = sector === null ? 1 : SECTOR_SHARE;
  corner = cornerOf(sector ?? 0);
}

/** Enlarge by this factor, and move the board's point `from` to where its point `to` is on the screen now. */
export function zoomBy(factor, from, to) {
  const next = Math.max(LEAST_SHARE, Math.min(1, share / factor));
  corner = corner.map((value, axis) => from[axis] - ((to[axis] - value) * next) / share);
  share = next;
  applyZoom();
}

/** Zoom out if any of these hexes is out of view. */
export function reveal(hexes) {
  const { centres, size } = state.pageData;
  const inView = (value, axis) => value >= corner[axis] && value <= corner[axis] + share * size[axis];
  if (!hexes.every((hex) => centres[hex].every(inView))) zoomTo(null);
}

export function zoomButtons() {
  const zoomButton = (sector, label) => {
    const pressed = sector === null ? share === 1 : share === SECTOR_SHARE && `${corner}` === `${cornerOf(sector)}`;
    const quarters = [0, 1, 2, 3].map((quarter) =>
      h("rect", {
        x: 2 + 10 * (quarter % 2),
        y: 2 + 10 * Math.floor(quarter / 2),
        width: 8,
        height: 8,
        rx: 1.5,
        fill: sector === null || sector === quarter ? "currentColor" : "none",
      }),
    );
    const onclick = () => {
      zoomTo(pressed ? null : sector);
      render();
    };
    const attributes = { class: "icon", "aria-label": label, title: label, "aria-pressed": pressed };
    return button(h("svg", { viewBox: "0 0 22 22" }, quarters), onclick, attributes);
  };
  return [
    zoomButton(null, _("Whole board")),
    state.pageData.sectors.map((name, number) => zoomButton(number, _("Zoom: {sector}", { sector: name }))),
  ];
}
