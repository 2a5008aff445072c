// Paint the table: choose a colour, then tap or drag.

import { button, chip, drawing, errorTexts, group, hint, icon, notices } from "../components/widgets.js";
import { cancelStroke, change } from "../game/history.js";
import { drawingOf, holdsOtherPiece, offeredPlaceables, putPlaceable } from "../game/pieces.js";
import { _, getOwn, houseOf, isLog, nameOf, render, shortNameOf, state } from "../game/state.js";
import { h, toast } from "../lib/dom.js";
import { doubtedHexes, putOn } from "../photo/doubts.js";
import { photoButton, photoControls } from "../photo/photo.js";
import { announcement, clearFigure, figureLights, scoreSheet } from "./score.js";

const ERASER = -1;
let brush = 0;
let strokeHasPainted = false;
/** @type {string | null} */
let chosenPlaceable = null; // Null for houses.

const placeable = () => offeredPlaceables().find(({ id }) => id === chosenPlaceable);

export function chooseBrush(key) {
  const wanted = key === "e" ? ERASER : Number(key) - 1;
  if (key !== "e" && !(wanted >= 0 && wanted < state.game.draft.players.length)) return;
  brush = wanted;
  if (brush === ERASER) chosenPlaceable = null;
  render();
}

const isTaken = (hex) => Object.values(state.game.draft.settlements).some((hexes) => hexes.includes(hex));

function drag(hex, first) {
  if (first) strokeHasPainted = false;
  if (!hex || placeable() || holdsOtherPiece(hex)) return;
  clearFigure();
  if (brush === ERASER ? isTaken(hex) : !isTaken(hex) && state.game.view.habitable.includes(hex)) {
    strokeHasPainted = change((draft) => putOn(draft, hex, draft.players[brush]), { merge: strokeHasPainted });
  }
}

/** A tap that did nothing says why. */
function tap(hex) {
  if (strokeHasPainted) return;
  if (brush === ERASER)
    return (holdsOtherPiece(hex) || state.game.view.markers.includes(hex)) && putPlaceable(hex, null, 0);
  if (placeable()) return putPlaceable(hex, chosenPlaceable, brush);
  toast(
    isTaken(hex) || holdsOtherPiece(hex)
      ? _("{hex} is taken. Use Erase to clear it.", { hex })
      : _("No settlement can stand on {hex}.", { hex }),
  );
}

function brushes() {
  const { draft } = state.game;
  const { supply } = state.pageData;
  const brushButton = (number, face) =>
    button(face, () => chooseBrush(number === ERASER ? "e" : `${number + 1}`), {
      class: "brush",
      "aria-pressed": brush === number,
    });
  const playerBrush = (name, number) => {
    const count = draft.settlements[name].length;
    const goal = supply - (getOwn(draft.supply, name) ?? 0);
    const wrong = count > supply || (Object.hasOwn(draft.supply, name) && count !== goal);
    return brushButton(number, [
      drawing(houseOf(number)),
      h("span", {}, shortNameOf(name)),
      h("small", { class: wrong && "wrong" }, _("{count} of {supply}", { count, supply: goal })),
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
    [chosenPlaceable, brush] = [id, player];
    render();
  };
  const { names } = state.pageData;
  const others = offeredPlaceables().map((other) =>
    chip(names[other.id], other === placeable(), () => choose(other.id), drawingOf(other, player)),
  );
  const houses = !isLog() && chip(names.house, !placeable() && brush !== ERASER, () => choose(null), houseOf(player));
  return others.length > 0 && h("div", { class: "chips", role: "group", "aria-label": _("Piece") }, houses, others);
}

function inHand(name, number) {
  const onchange = ({ target }) => {
    if (!target.reportValidity()) return;
    change((draft) => {
      const others = Object.entries(draft.supply).filter(([other]) => other !== name);
      draft.supply = Object.fromEntries(target.value === "" ? others : [...others, [name, target.valueAsNumber]]);
    });
  };
  return h(
    "label",
    { class: "hand" },
    drawing(houseOf(number)),
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: state.pageData.supply,
      value: getOwn(state.game.draft.supply, name) ?? "",
      placeholder: "?",
      "aria-label": _("Pieces left in the hand of {name}", { name: nameOf(name) }),
      onchange,
    }),
  );
}

/** @returns {ScreenContent} */
export function paintScreen() {
  const { draft } = state.game;
  if (isLog()) {
    const advice = hint(_("This game is recorded turn by turn. Change it under Record."));
    const board = { ...figureLights(), tap: (hex) => placeable() && putPlaceable(hex, chosenPlaceable, 0) };
    return { board, panel: [placeableChips(), notices(), advice, scoreSheet()] };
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
      notices(),
      empty && hint(_("Choose a colour, then tap or drag on the board. Or let the camera read the table.")),
      photoControls(),
      scoreSheet(),
      announcement(),
      notices({ errors: false }),
      group(_("Pieces left in hand, as a cross-check"), draft.players.map(inHand)),
    ],
  };
}
