// Controls that several screens share.

import { h } from "./dom.js";
import { change, refresh } from "./history.js";
import { _, state } from "./state.js";

const MOST_PROBLEMS = 3; // The rest come up as these are mended.
const ICONS = {
  undo: "M8 4 3 9l5 5M3 9h10a5 5 0 0 1 0 10h-3",
  redo: "M14 4l5 5-5 5M19 9H9a5 5 0 0 0 0 10h3",
  close: "M5 5l12 12M17 5 5 17",
  up: "M11 18V4M5 10l6-6 6 6",
  back: "M14 4l-7 7 7 7",
  forward: "M8 4l7 7-7 7",
  erase: "M8 18l-5-5L13 3l7 7-8 8ZM8 8l7 7M8 18h11",
  camera: "M2 7h4l2-3h6l2 3h4v11H2ZM11 9a3.2 3.2 0 1 0 .01 0",
  setup: "M3 3h7v7H3ZM12 3h7v7h-7ZM3 12h7v7H3ZM12 12h7v7h-7Z",
  paint: "M11 3l8 7h-2v9H5v-9H3Z",
  score: "M11 3a8 8 0 1 0 .01 0M11 7v8M8 9.5h6M8 12.5h6",
  dispute: "M11 3v16M6 19h10M4 6h14M4 6l-2.5 7h5ZM18 6l-2.5 7h5Z",
  record: "M5 3h12v16H5ZM8 7h6M8 11h6M8 15h3",
};

export const icon = (name) =>
  h("svg", { viewBox: "0 0 22 22", class: "line", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const iconButton = (name, label, onclick, disabled = false) =>
  h("button", { class: "icon", "aria-label": label, title: label, onclick, disabled }, icon(name));

/** One of the board's drawings: a terrain, a location or a player's house. */
export const drawing = (id) =>
  h("svg", { viewBox: "-20 -20 40 40", class: "drawing", "aria-hidden": true }, h("use", { href: `#${id}` }));

export const chip = (label, pressed, onclick, picture, attributes = {}) =>
  h(
    "button",
    { class: "chip", "aria-pressed": pressed, onclick, ...attributes },
    picture && drawing(picture),
    h("span", {}, label),
  );

export const group = (title, ...children) =>
  h(
    "div",
    { class: "group", role: "group", "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "chips" }, children),
  );

export const hint = (text) => h("p", { class: "hint" }, text);

export const playerChips = (chosen, choose) =>
  state.draft.players.map(({ name }, number) => chip(name, number === chosen, () => choose(number), `piece-${number}`));

export const terrainChips = (chosen, choose) =>
  h(
    "div",
    { class: "terrains" },
    state.kit.terrains.map((terrain) =>
      chip(
        state.kit.names[terrain],
        chosen === undefined ? undefined : terrain === chosen,
        () => choose(terrain),
        terrain,
      ),
    ),
  );

export const shownPieces = () =>
  (state.draft.turns.length ? state.view.players : state.draft.players).map((player) => player.settlements);

export const verdictBox = ({ legal, verdict, details }) =>
  h(
    "div",
    { id: "verdict", class: `notice ${legal ? "good" : "bad"}`, role: "status" },
    h("strong", {}, verdict),
    details.map((text) => h("p", {}, text)),
  );

/** The file's findings, but for those that the screen itself makes plain. */
export function problemList(wanted = () => true) {
  const shown = state.view.problems.filter(({ rule }) => rule !== "game-unfinished" && wanted(rule));
  const forget = (key, label) =>
    h("button", { onclick: () => change((draft) => draft.players.forEach((player) => (player[key] = null))) }, label);
  return shown
    .slice(0, MOST_PROBLEMS)
    .map(({ rule, severity, message, turn }) =>
      h(
        "div",
        { class: `notice ${severity === "error" ? "bad" : ""}` },
        h("p", {}, turn ? _("Turn {turn}: {message}", { turn, message }) : message),
        rule === "result-mismatch" && forget("result", _("Remove the claimed result")),
        rule === "impossible-tile" && forget("tiles", _("Remove the listed tiles")),
      ),
    );
}

/** Stepping through a log. */
export function stepper() {
  const last = state.draft.turns.length;
  if (!last) return null;
  const step = state.step ?? last;
  const go = (turn) => {
    state.step = turn >= last ? null : turn;
    refresh();
  };
  return h(
    "div",
    { class: "stepper" },
    iconButton("back", _("Previous turn"), () => go(step - 1), step === 0),
    h(
      "label",
      {},
      h("span", {}, _("Turn {turn} of {last}", { turn: step, last })),
      h("input", { type: "range", min: 0, max: last, value: step, oninput: (event) => go(Number(event.target.value)) }),
    ),
    iconButton("forward", _("Next turn"), () => go(step + 1), step === last),
  );
}
