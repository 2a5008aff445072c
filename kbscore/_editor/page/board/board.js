// Drawing the board, and using it from the keyboard.

import { _, houseOf, isLog, nameOf, render, state } from "../game/state.js";
import { byId, h, patch, setArtwork, setAttribute } from "../lib/dom.js";
import { arrow } from "./arrows.js";
import { listenForGestures } from "./gestures.js";
import { applyZoom, reveal } from "./zoom.js";

const svg = byId("board");
/** @type {Scene} */
let scene = {};
let cursor = "A1";
let shownBefore = "";

const allHexes = () => Object.keys(state.pageData.centres);
export const outlines = (hexes) =>
  hexes.map((hex) => `M${state.pageData.centres[hex]}${state.pageData.outline}`).join("");

/** Each player's hexes. For a position they come from the draft, so that painting does not wait for the engine. */
function housesByPlayer() {
  const { draft, view } = state.game;
  if (scene.pieces) return scene.pieces.houses;
  return isLog()
    ? view.players.map(({ settlements }) => settlements)
    : draft.players.map((name) => draft.settlements[name]);
}

const otherPieces = () => scene.pieces?.others ?? state.game.view.otherPieces;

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
  for (const [id, hexes] of Object.entries({ veil, lit, marked, doubted, faulty, cursor: [cursor] }))
    outlineHexes(id, hexes);
  patch(byId("arrows"), (scene.arrows ?? []).map(arrow));
  patch(byId("gains"), Object.entries(scene.gains ?? {}).map(gainLabel));
  if (!byId("mesh").hasAttribute("d")) outlineHexes("mesh", allHexes());
}

function gainLabel([hex, gold]) {
  const [x, y] = state.pageData.centres[hex];
  return h("text", { x, y, "data-hex": hex }, gold > 0 ? `+${gold}` : gold);
}

/** Add and remove only the pieces that changed, because a stroke redraws the board at every hex that it crosses. */
function placePieces() {
  const houses = housesByPlayer().map((hexes, player) => ({ drawing: houseOf(player), hexes }));
  const kinds = [...houses, ...otherPieces()];
  const wanted = new Set(kinds.flatMap(({ drawing, hexes }) => hexes.map((hex) => `${drawing} ${hex}`)));
  for (const element of [...byId("pieces").children]) {
    if (!wanted.delete(element.getAttribute("data-piece") ?? "")) element.remove();
  }
  for (const piece of wanted) {
    const [id, hex] = piece.split(" ");
    const [x, y] = state.pageData.centres[hex];
    byId("pieces").append(h("use", { href: `#${id}`, x, y, "data-piece": piece }));
  }
}

function outlineHexes(id, hexes) {
  setAttribute(byId(id), "d", outlines(hexes));
  setAttribute(byId(id), "data-hexes", hexes.join(" "));
}

/** Describe a hex for screen readers. */
function announce(hex) {
  const { draft, view } = state.game;
  const owner = draft.players[housesByPlayer().findIndex((hexes) => hexes.includes(hex))];
  const otherPiece = otherPieces().find(({ hexes }) => hexes.includes(hex));
  const facts = [
    hex,
    state.pageData.names[view.terrain[hex]],
    owner ? nameOf(owner) : otherPiece?.name,
    scene.lit?.includes(hex) && _("lit"),
    scene.gains?.[hex] !== undefined && `${_("Gold")} ${scene.gains[hex]}`,
  ];
  byId("spoken").textContent = facts.filter(Boolean).join(", ");
}

listenForGestures(svg, () => scene);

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
