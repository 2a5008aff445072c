// The board: drawing it, zooming it, and turning pointers and keys into hexes.

import { byId, h, setArtwork, setAttribute } from "./dom.js";
import { _, render, state } from "./state.js";

const REACH = 20; // How far from a hex's centre a pointer still counts, in the drawing's units.
const SECTOR_SHARE = 0.55; // A zoomed sector shows a little of its neighbours.
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const svg = byId("board");
let scene = {};
let sector = null;
let cursor = "A1";
let stroke = null;

const allHexes = () => Object.keys(state.kit.centres);
const outlines = (hexes) => hexes.map((hex) => `M${state.kit.centres[hex]}${state.kit.outline}`).join("");

/**
 * `pieces` are each player's hexes. `lit` hexes are ringed, and with `veiled` all others fade. `marked` ones are
 * the piece in question. `tap(hex)` hears a tap; `drag(hex, first)` instead hears every hex that a stroke crosses.
 */
export function drawBoard(next) {
  scene = next;
  const { pieces, lit = [], marked = [], veiled = false } = scene;
  const [width, height] = state.kit.size;
  const share = sector === null ? 1 : SECTOR_SHARE;
  const corner = [(sector % 2) * (1 - share) * width, Math.floor(sector / 2) * (1 - share) * height];
  for (const layer of [byId("land"), svg]) {
    setAttribute(layer, "viewBox", [...corner, share * width, share * height].join(" "));
  }
  setAttribute(svg, "aria-label", _("The board. Arrow keys move, Enter chooses a hex."));
  svg.classList.toggle("paintable", Boolean(scene.drag));
  setArtwork(byId("ground"), state.view.ground);
  setArtwork(byId("frame"), state.kit.frame);
  placePieces(pieces);
  const shown = new Set([...lit, ...marked]);
  trace("veil", veiled ? allHexes().filter((hex) => !shown.has(hex)) : []);
  trace("lit", lit);
  trace("marked", marked);
  trace("cursor", [cursor]);
  if (!byId("mesh").hasAttribute("d")) trace("mesh", allHexes());
}

/** Add and remove only the houses that changed: a stroke comes here at every hex. */
function placePieces(pieces) {
  const wanted = new Set(pieces.flatMap((hexes, player) => hexes.map((hex) => `${player} ${hex}`)));
  for (const house of [...byId("pieces").children]) if (!wanted.delete(house.dataset.piece)) house.remove();
  for (const piece of wanted) {
    const [player, hex] = piece.split(" ");
    const [x, y] = state.kit.centres[hex];
    byId("pieces").append(h("use", { href: `#piece-${player}`, x, y, "data-piece": piece }));
  }
}

function trace(id, hexes) {
  setAttribute(byId(id), "d", outlines(hexes));
  setAttribute(byId(id), "data-hexes", hexes.join(" "));
}

export function zoomButtons() {
  const button = (target, label) =>
    h(
      "button",
      {
        class: "icon",
        "aria-label": label,
        title: label,
        "aria-pressed": sector === target,
        onclick: () => {
          sector = sector === target ? null : target;
          render();
        },
      },
      h(
        "svg",
        { viewBox: "0 0 22 22" },
        [0, 1, 2, 3].map((quarter) =>
          h("rect", {
            x: 2 + 10 * (quarter % 2),
            y: 2 + 10 * Math.floor(quarter / 2),
            width: 8,
            height: 8,
            rx: 1.5,
            fill: target === null || target === quarter ? "currentColor" : "none",
          }),
        ),
      ),
    );
  return [
    button(null, _("Whole board")),
    state.kit.sectors.map((name, number) => button(number, _("Zoom: {sector}", { sector: name }))),
  ];
}

/** Where a pointer is, in the units of an SVG element's drawing. */
export function pointIn(element, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM().inverse());
  return [x, y];
}

function hexAt([x, y], reach) {
  let nearest = null;
  for (const [hex, [cx, cy]] of Object.entries(state.kit.centres)) {
    const distance = Math.hypot(cx - x, cy - y);
    if (distance < reach) [nearest, reach] = [hex, distance];
  }
  return nearest;
}

function announce(hex) {
  const owner = scene.pieces.findIndex((hexes) => hexes.includes(hex));
  const facts = [hex, state.kit.names[state.view.terrain[hex]], state.draft.players[owner]?.name];
  byId("spoken").textContent = [...facts, scene.lit?.includes(hex) && _("lit")].filter(Boolean).join(", ");
}

svg.onpointerdown = (event) => {
  if (!event.isPrimary || event.button) return;
  const point = pointIn(svg, event);
  const hex = hexAt(point, REACH);
  stroke = { point, hex };
  svg.setPointerCapture(event.pointerId);
  scene.drag?.(hex, true);
};

svg.onpointermove = (event) => {
  if (!stroke || !event.isPrimary || !scene.drag) return;
  const [from, to] = [stroke.point, pointIn(svg, event)];
  const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5);
  for (let step = 1; step <= steps; step++) {
    // A stroke must pass near a hex's centre, so that grazing a corner paints nothing.
    const hex = hexAt(
      [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps),
      0.7 * REACH,
    );
    if (hex && hex !== stroke.hex) scene.drag((stroke.hex = hex), false);
  }
  stroke.point = to;
};

svg.onpointerup = (event) => {
  if (!event.isPrimary) return;
  if (stroke?.hex && hexAt(pointIn(svg, event), REACH) === stroke.hex) scene.tap?.(stroke.hex);
  stroke = null;
};

// Left alone, a quick stroke counts as a fling, and the browser swallows the next tap to stop it.
svg.addEventListener("touchmove", (event) => scene.drag && event.preventDefault(), { passive: false });

svg.onpointercancel = () => (stroke = null);

svg.onkeydown = (event) => {
  if (event.key in ARROWS) {
    const [down, across] = ARROWS[event.key];
    const next = String.fromCharCode(cursor.charCodeAt(0) + across) + (Number(cursor.slice(1)) + down);
    if (next in state.kit.centres) cursor = next;
    if (sector !== null) sector = (cursor[0] > "J") + 2 * (Number(cursor.slice(1)) > 10);
    if (event.shiftKey) scene.drag?.(cursor, false);
  } else if (event.key === "Enter" || event.key === " ") {
    scene.drag?.(cursor, true);
    scene.tap?.(cursor);
  } else return;
  event.preventDefault();
  render();
  announce(cursor);
};
