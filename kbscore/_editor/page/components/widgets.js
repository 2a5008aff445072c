// Controls that several screens share.

import { change, moveTo } from "../game/history.js";
import { _, houseOf, nameOf, render, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { closeDialog, go } from "../lib/route.js";

const ICONS = {
  undo: "M8 4 3 9l5 5M3 9h10a5 5 0 0 1 0 10h-3",
  redo: "M14 4l5 5-5 5M19 9H9a5 5 0 0 0 0 10h3",
  close: "M5 5l12 12M17 5 5 17",
  up: "M11 18V4M5 10l6-6 6 6",
  back: "M14 4l-7 7 7 7",
  forward: "M8 4l7 7-7 7",
  turn: "M18 11a7 7 0 1 1-2.500-5.400M16 2v4h-4",
  erase: "M8 18l-5-5L13 3l7 7-8 8ZM8 8l7 7M8 18h11",
  camera: "M2 7h4l2-3h6l2 3h4v11H2ZM11 9a3.2 3.2 0 1 0 .01 0",
  warning: "M11 3l9 16H2ZM11 9v4M11 16v.1",
  games: "M4 5h14M4 11h14M4 17h14",
  setup: "M3 3h7v7H3ZM12 3h7v7h-7ZM3 12h7v7H3ZM12 12h7v7h-7Z",
  paint: "M11 3l8 7h-2v9H5v-9H3Z",
  score: "M11 3a8 8 0 1 0 .01 0M11 7v8M8 9.5h6M8 12.5h6",
  dispute: "M11 3v16M6 19h10M4 6h14M4 6l-2.5 7h5ZM18 6l-2.5 7h5Z",
  record: "M5 3h12v16H5ZM8 7h6M8 11h6M8 15h3",
};

export const icon = (name) =>
  h("svg", { viewBox: "0 0 22 22", class: "line", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const button = (label, onclick, attributes = {}) => h("button", { onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, disabled = false) =>
  button(icon(name), onclick, { class: "icon", "aria-label": label, title: label, disabled });

/** A button that opens the file picker. `face` is shown in place of the label. */
export function fileButton(label, receive, { face = [label], style = "", accept = "" } = {}) {
  const onchange = async ({ target }) => {
    if (target.files.length) await receive(target.files[0]);
    target.value = "";
  };
  const input = h("input", { type: "file", accept: accept || null, class: "unseen", "aria-label": label, onchange });
  return h("label", { class: `button ${style}`, title: label }, face, input);
}

/** One of the board's drawings: a terrain, a location or a house. */
export const drawing = (id) =>
  h("svg", { viewBox: "-20 -20 40 40", class: "drawing", "aria-hidden": true }, h("use", { href: `#${id}` }));

export const chip = (label, pressed, onclick, picture, attributes = {}) =>
  button([picture && drawing(picture), h("span", {}, label)], onclick, {
    class: "chip",
    "aria-pressed": pressed,
    ...attributes,
  });

export const group = (title, ...children) =>
  h(
    "div",
    { class: "group", role: "group", "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "chips" }, children),
  );

export const hint = (text) => h("p", { class: "hint" }, text);

export const dialogOf = (title, body, ...buttons) => [
  h("h2", { role: "status" }, title),
  body,
  h("div", { class: "chips" }, buttons, button(_("Close"), closeDialog)),
];

export const playerChips = (chosen, choose) =>
  state.game.draft.players.map((key, number) =>
    chip(nameOf(key), number === chosen, () => choose(number), houseOf(number)),
  );

/** With `chosen` undefined, these are plain buttons. */
export const terrainChips = (chosen, choose) =>
  h(
    "div",
    { class: "row" },
    state.pageData.terrains.map((terrain) =>
      chip(
        state.pageData.names[terrain],
        chosen === undefined ? chosen : terrain === chosen,
        () => choose(terrain),
        terrain,
      ),
    ),
  );

/** @param {Choice[]} choices */
export const actionChips = (choices, choose) =>
  group(
    _("Action"),
    choices.map(({ label, picture, selected, pressed, usable }) =>
      chip(label, pressed, () => choose(selected), picture, {
        title: state.pageData.about[selected.tile ?? ""],
        disabled: !usable,
      }),
    ),
  );

const unfolded = new Set();

/** A group that shows only its title until that is tapped. */
export function folded(title, ...children) {
  const toggle = () => {
    if (!unfolded.delete(title)) unfolded.add(title);
    render();
  };
  const open = unfolded.has(title);
  const head = button([icon("forward"), title], toggle, { class: "fold", "aria-expanded": open });
  return h(
    "div",
    { class: "group", role: "group", "aria-label": title },
    head,
    open && h("div", { class: "chips" }, children),
  );
}

/** @param {Verdict} verdict */
export const verdictBox = ({ legal, headline, details }) =>
  h(
    "div",
    { id: "verdict", class: `notice ${legal === null ? "" : legal ? "good" : "bad"}`, role: "status" },
    h("strong", {}, headline),
    details.map((text) => h("p", {}, text)),
  );

/** Every error in the game, for the top of a screen; or else its warnings and notes, for further down. */
export function notices({ errors = true } = {}) {
  const { name, view } = state.game;
  const correct = (turn) => {
    moveTo({ step: turn });
    go({ game: name, tab: "record" });
  };
  const notice = ({ text, error, turn, forget }) =>
    h(
      "div",
      { class: `notice ${error ? "bad" : ""}` },
      h("p", {}, text),
      turn && (state.tab !== "record" || turn !== view.step) && button(_("Go to that turn"), () => correct(turn)),
      forget && button(forget.label, () => change((draft) => Object.assign(draft, { [forget.key]: {} }))),
    );
  return h(
    "div",
    { id: errors ? "notices" : "notes" },
    view.notices.filter(({ error }) => error === errors).map(notice),
  );
}

/** Stepping through a log. */
export function stepper() {
  const { draft, place, view } = state.game;
  const last = draft.turns.length;
  if (!last) return null;
  const step = (turn) => moveTo({ step: turn >= last ? null : turn });
  const oninput = ({ target }) => step(Number(target.value));
  return h(
    "div",
    { class: "stepper" },
    iconButton("back", _("Previous turn"), () => step(Math.min(place.step ?? last, view.step) - 1), view.step === 0),
    h(
      "label",
      {},
      h("span", {}, _("Turn {turn} of {last}", { turn: view.step, last })),
      h("input", { type: "range", min: 0, max: last, value: place.step ?? last, oninput }),
    ),
    iconButton("forward", _("Next turn"), () => step((place.step ?? last) + 1), place.step === null),
  );
}

export const errorTexts = () => state.game.view.notices.filter(({ error }) => error).map(({ text }) => text);
