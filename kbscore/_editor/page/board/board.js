// Drawing the board, and using it from the keyboard.

import { _, houseOf, isLog, nameOf, render, state } from "../game/state.js";
import { byId, h, patch, setArtwork, setAttribute } from "../lib/dom.js";
import { listen } from "./gestures.js";
import { applyZoom, reveal } from "./zoom.js";

const svg = byId("board");
/** @type {Scene} */
let scene = {};
let cursor = "A1";
let shownBefore = "";

const allHexes = () => Object.keys(state.pageData.centres);
export const outlines = (hexes) =>
  hexes.map((hex) => `M${state.pageData.centres[hex]}${state.pageData.outline}`).join("");

/** Each player's hexes. Those of a position come straight from the draft, so that painting waits for nothing. */
function pieces() {
  const { draft, view } = state.game;
  return isLog()
    ? view.players.map(({ settlements }) => settlements)
    : draft.players.map((name) => draft.settlements[name]);
}

/** @param {Scene} next */
export function drawBoard(next) {
  scene = next;
  const { lit = [], marked = [], doubted = [], veiled = false } = scene;
  const { ground, faulty } = state.game.view;
  const shown = [...lit, ...marked, ...faulty];
  if (shown.join() !== shownBefore) reveal(shown);
  shownBefore = shown.join();
  applyZoom();
  setAttribute(svg, "aria-label", _("The board. Arrow keys move, Enter chooses a hex."));
  svg.classList.toggle("paintable", Boolean(scene.drag));
  setArtwork(byId("ground"), ground);
  setArtwork(byId("frame"), state.pageData.frame);
  placePieces();
  const veil = veiled ? allHexes().filter((hex) => !shown.includes(hex)) : [];
  for (const [id, hexes] of Object.entries({ veil, lit, marked, doubted, faulty, cursor: [cursor] })) trace(id, hexes);
  patch(byId("gains"), Object.entries(scene.gains ?? {}).map(gainLabel));
  if (!byId("mesh").hasAttribute("d")) trace("mesh", allHexes());
}

function gainLabel([hex, gold]) {
  const [x, y] = state.pageData.centres[hex];
  return h("text", { x, y, "data-hex": hex }, gold > 0 ? `+${gold}` : gold);
}

/** Add and remove only the houses that changed: a stroke comes here at every hex. */
function placePieces() {
  const houses = pieces().map((hexes, player) => ({ drawing: houseOf(player), hexes }));
  const kinds = [...houses, ...state.game.view.otherPieces];
  const wanted = new Set(kinds.flatMap(({ drawing, hexes }) => hexes.map((hex) => `${drawing} ${hex}`)));
  for (const house of [...byId("pieces").children]) {
    if (!wanted.delete(house.getAttribute("data-piece") ?? "")) house.remove();
  }
  for (const piece of wanted) {
    const [house, hex] = piece.split(" ");
    const [x, y] = state.pageData.centres[hex];
    byId("pieces").append(h("use", { href: `#${house}`, x, y, "data-piece": piece }));
  }
}

function trace(id, hexes) {
  setAttribute(byId(id), "d", outlines(hexes));
  setAttribute(byId(id), "data-hexes", hexes.join(" "));
}

function announce(hex) {
  const { draft, view } = state.game;
  const owner = draft.players[pieces().findIndex((hexes) => hexes.includes(hex))];
  const placeable = view.otherPieces.find(({ hexes }) => hexes.includes(hex));
  const facts = [
    hex,
    state.pageData.names[view.terrain[hex]],
    owner ? nameOf(owner) : placeable?.name,
    scene.lit?.includes(hex) && _("lit"),
    scene.gains?.[hex] !== undefined && `${_("Gold")} ${scene.gains[hex]}`,
  ];
  byId("spoken").textContent = facts.filter(Boolean).join(", ");
}

listen(svg, () => scene);

svg.onkeydown = (event) => {
  if (event.key in state.pageData.arrows) {
    cursor = state.pageData.arrows[event.key][cursor] ?? cursor;
    reveal([cursor]);
    if (event.shiftKey) scene.drag?.(cursor, false);
  } else if (event.key === "Enter" || event.key === " ") {
    scene.drag?.(cursor, true);
    scene.tap?.(cursor);
  } else return;
  event.preventDefault();
  render();
  announce(cursor);
};
