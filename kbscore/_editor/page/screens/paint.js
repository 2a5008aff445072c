// The Paint screen: choose a colour, then tap or drag on the board.

import { icon } from "../components/icons.js";
import { errorNotices, errorTexts, otherNotices } from "../components/notices.js";
import { announcement, clearFigure, figureLights, scoreSheet } from "../components/sheet.js";
import { button, chip, drawing, group, hint, numberField } from "../components/widgets.js";
import { cancelStroke, change } from "../game/history.js";
import { drawingOf, holdsOtherPiece, offeredPlaceables, putPlaceable, setHouse } from "../game/pieces.js";
import { _, houseOf, isLog, nameOf, render, shortNameOf, state } from "../game/state.js";
import { h, toast } from "../lib/dom.js";
import { getOwn, withEntry } from "../lib/objects.js";
import { doubtedHexes } from "../photo/doubts.js";
import { photoButton } from "../photo/photo.js";
import { photoControls } from "../photo/underlay.js";

const ERASER = -1;
let brush = 0; // A player's number, or ERASER.
let strokeHasPainted = false;
/** @type {string | null} */
let chosenPlaceable = null; // It is null while the brush paints houses.
/** @type {Game | null} */
let brushIsFor = null;

const placeable = () => offeredPlaceables().find(({ id }) => id === chosenPlaceable);

function chooseBrush(chosen) {
  brush = chosen;
  chosenPlaceable = null;
  render();
}

/** A player's number chooses their colour, and E the eraser. */
export function chooseBrushByKey(key) {
  const player = Number(key) - 1;
  if (key === "e") chooseBrush(ERASER);
  else if (player >= 0 && player < state.game.draft.players.length) chooseBrush(player);
}

const isTaken = (hex) => Object.values(state.game.draft.settlements).some((hexes) => hexes.includes(hex));

function drag(hex, first) {
  if (first) strokeHasPainted = false;
  if (!hex || placeable() || holdsOtherPiece(hex)) return;
  clearFigure();
  const erasing = brush === ERASER;
  const canPaint = erasing ? isTaken(hex) : !isTaken(hex) && state.game.view.habitable.includes(hex);
  if (!canPaint) return;
  const name = erasing ? null : state.game.draft.players[brush];
  strokeHasPainted = change((draft) => setHouse(draft, hex, name), { merge: strokeHasPainted });
}

/** A tap places anything other than a house. If it could not paint a house, it says why. */
function tap(hex) {
  if (strokeHasPainted) return;
  if (brush === ERASER) {
    const hasPlaceable = holdsOtherPiece(hex) || state.game.view.markers.includes(hex);
    if (hasPlaceable) putPlaceable(hex, null, 0, { painting: true });
  } else if (placeable()) {
    putPlaceable(hex, chosenPlaceable, brush, { painting: true });
  } else if (isTaken(hex) || holdsOtherPiece(hex)) {
    toast(_("{hex} is taken. Use Erase to clear it.", { hex }));
  } else {
    toast(_("No settlement can stand on {hex}.", { hex }));
  }
}

function brushes() {
  const { draft, view } = state.game;
  const brushButton = (number, face) =>
    button(face, () => chooseBrush(number), { class: "brush", "aria-pressed": brush === number });
  const playerBrush = (name, number) => {
    const count = draft.settlements[name].length;
    const known = view.players.find(({ key }) => key === name); // The view of a new player may not have arrived yet.
    const supply = known?.expectedHouses ?? state.pageData.supply;
    return brushButton(number, [
      drawing(houseOf(number)),
      h("span", {}, shortNameOf(name)),
      h("small", { class: known?.miscounted && "wrong" }, `${count}/${supply}`),
    ]);
  };
  return h(
    "div",
    { class: "brushes row", role: "group", "aria-label": _("Colour") },
    draft.players.map(playerBrush),
    brushButton(ERASER, [icon("erase"), h("span", {}, _("Erase"))]),
  );
}

/** What the brush puts down. A base game has only houses, and so no choice. */
function placeableChips() {
  const player = Math.max(0, brush);
  const choose = (id) => {
    chosenPlaceable = id;
    brush = player;
    render();
  };
  const { names } = state.pageData;
  const others = offeredPlaceables().map((other) =>
    chip(names[other.id], other === placeable(), () => choose(other.id), drawingOf(other, player)),
  );
  const houses = !isLog() && chip(names.house, !placeable() && brush !== ERASER, () => choose(null), houseOf(player));
  return others.length > 0 && h("div", { class: "chips", role: "group", "aria-label": _("Piece") }, houses, others);
}

function inHandField(name, number) {
  const setCount = (count) =>
    change((draft) => {
      draft.supply = withEntry(draft.supply, name, count);
    });
  const label = _("Pieces left in the hand of {name}", { name: nameOf(name) });
  const attributes = { inputmode: "numeric", min: 0, max: state.pageData.supply, placeholder: "?" };
  const input = numberField(label, getOwn(state.game.draft.supply, name), setCount, attributes);
  return h("label", { class: "hand" }, drawing(houseOf(number)), input);
}

/** @returns {ScreenContent} */
export function paintScreen() {
  if (brushIsFor !== state.game) {
    brushIsFor = state.game;
    brush = 0;
    chosenPlaceable = null;
  }
  const { draft } = state.game;
  if (isLog()) {
    const advice = hint(_("This game is recorded turn by turn. Change it under Record."));
    const board = { ...figureLights(), tap: (hex) => placeable() && putPlaceable(hex, chosenPlaceable, 0) };
    return { board, panel: [placeableChips(), errorNotices(), advice, scoreSheet()] };
  }
  brush = Math.min(brush, draft.players.length - 1);
  const empty = Object.values(draft.settlements).every((hexes) => !hexes.length);
  return {
    board: {
      ...figureLights(),
      doubted: doubtedHexes(),
      drag,
      tap,
      cancelStroke: () => strokeHasPainted && cancelStroke(),
    },
    tool: photoButton(),
    scrollKey: errorTexts(),
    panel: [
      brushes(),
      placeableChips(),
      errorNotices(),
      empty && hint(_("Choose a colour, then tap or drag on the board. Or let the camera read the table.")),
      photoControls(),
      scoreSheet(),
      announcement(),
      otherNotices(),
      group(_("Pieces left in hand, as a cross-check"), draft.players.map(inHandField)),
    ],
  };
}
