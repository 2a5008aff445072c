// Paint the table: choose a colour, then tap or drag.

import { h, toast } from "./dom.js";
import { change } from "./history.js";
import { photoButton, photoControls } from "./photo.js";
import { announcement, clearFigure, figureLights, scoreSheet } from "./score.js";
import { _, isLog, render, state } from "./state.js";
import { drawing, group, hint, icon, problemList, shownPieces } from "./widgets.js";

const ERASER = -1;
let brush = 0;
let strokeHasPainted = false;

export function chooseBrush(key) {
  const wanted = key === "e" ? ERASER : Number(key) - 1;
  if (key !== "e" && !(wanted in state.draft.players)) return;
  brush = wanted;
  render();
}

function drag(hex, first) {
  if (first) strokeHasPainted = false;
  if (!hex) return;
  clearFigure();
  const owner = state.draft.players.findIndex(({ settlements }) => settlements.includes(hex));
  const paint = (edit) => (strokeHasPainted = change(edit, { merge: strokeHasPainted }));
  if (brush === ERASER) {
    if (owner >= 0)
      paint(({ players }) => players[owner].settlements.splice(players[owner].settlements.indexOf(hex), 1));
  } else if (owner < 0 && state.view.habitable.includes(hex)) {
    paint(({ players }) => players[brush].settlements.push(hex));
  }
}

/** A tap that did nothing says why. */
function tap(hex) {
  if (strokeHasPainted || brush === ERASER) return;
  if (state.draft.players.some(({ settlements }) => settlements.includes(hex))) {
    toast(_("{hex} is taken. Use Erase to clear it.", { hex }));
  } else toast(_("No settlement can stand on {hex}.", { hex }));
}

function brushes() {
  const button = (number, picture, label, count, wrong) =>
    h(
      "button",
      {
        class: "brush",
        "aria-pressed": brush === number,
        onclick: () => {
          brush = number;
          render();
        },
      },
      picture,
      h("span", {}, label),
      h("small", { class: wrong && "wrong" }, count),
    );
  const { supply } = state.kit;
  return h(
    "div",
    { class: "brushes", role: "group", "aria-label": _("Colour") },
    state.draft.players.map(({ name, settlements: { length } }, number) =>
      button(
        number,
        drawing(`piece-${number}`),
        name,
        _("{count} of {supply}", { count: length, supply }),
        length > supply,
      ),
    ),
    button(ERASER, icon("erase"), _("Erase")),
  );
}

function inHand({ name, supply }, number) {
  const onchange = ({ target }) =>
    change((draft) => (draft.players[number].supply = target.value === "" ? null : Number(target.value)));
  return h(
    "label",
    { class: "hand" },
    drawing(`piece-${number}`),
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: state.kit.supply,
      value: supply ?? "",
      placeholder: "?",
      "aria-label": _("Pieces left in the hand of {name}", { name }),
      onchange,
    }),
  );
}

export function paintScreen() {
  const board = { pieces: shownPieces(), marked: state.view.misplaced, ...figureLights() };
  if (isLog()) {
    return { board, panel: [hint(_("This game is recorded turn by turn. Change it under Record.")), scoreSheet()] };
  }
  brush = Math.min(brush, state.draft.players.length - 1);
  return {
    board: { ...board, drag, tap },
    tool: photoButton(),
    panel: [
      brushes(),
      state.draft.players.every(({ settlements }) => !settlements.length) &&
        hint(_("Choose a colour, then tap or drag on the board. The camera lays a photo of the table under it.")),
      photoControls(),
      problemList((rule) => rule !== "supply-mismatch"),
      scoreSheet(),
      announcement(),
      group(_("Pieces left in hand, as a cross-check"), state.draft.players.map(inHand)),
      problemList((rule) => rule === "supply-mismatch"),
    ],
  };
}
