// The arrows that show the direction of moves.

import { state } from "../game/state.js";
import { h } from "../lib/dom.js";

const GAP = 14; // An arrow stops this far from its target's centre, so that the piece stays visible.
const HEAD = 18;

/** @param {Arrow} move */
export function arrow({ source, target }) {
  const [x, y] = state.pageData.centres[source];
  const [endX, endY] = state.pageData.centres[target];
  const length = Math.hypot(endX - x, endY - y) - GAP;
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const d = `M0 0H${length}l${-HEAD} ${-HEAD / 2}v${HEAD}L${length} 0`;
  const attributes = { transform: `translate(${x} ${y}) rotate(${degrees})`, "data-move": `${source} ${target}` };
  return h("g", attributes, h("path", { d, class: "halo" }), h("path", { d }));
}
