// Controls that several screens share.

import { _, houseOf, nameOf, render, state } from "../game/state.js";
import { showError } from "../hosts/engine.js";
import { whileBusy } from "../lib/busy.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/route.js";
import { icon } from "./icons.js";

export const button = (label, onclick, attributes = {}) => h("button", { onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, disabled = false) =>
  button(icon(name), onclick, { class: "icon", "aria-label": label, title: label, disabled });

/** A button that opens the file picker. `face` is shown in place of the label. */
export function fileButton(label, receive, { face = [label], style = "", accept = "", capture = "" } = {}) {
  const onchange = async ({ target }) => {
    if (target.files.length) await whileBusy(() => receive(target.files[0]));
    target.value = "";
  };
  const input = h("input", {
    type: "file",
    accept: accept || null,
    capture: capture || null,
    class: "unseen",
    "aria-label": label,
    onchange,
  });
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

/** Open a dialog with a button for each [label, job]. The first is the suggested one, and only one job can run. */
export function askToChoose(title, sentences, choices) {
  let isWorking = false;
  const run = async (job) => {
    if (isWorking) return;
    isWorking = true;
    await whileBusy(job).catch(showError);
    isWorking = false;
  };
  const buttons = () =>
    choices.map(([label, job], index) => button(label, () => run(job), { class: index === 0 && "primary" }));
  const paragraphs = () => sentences.map((text) => h("p", {}, text));
  openDialog(() => dialogOf(title, paragraphs(), buttons()));
}

export const playerChips = (chosen, choose) =>
  state.game.draft.players.map((key, number) =>
    chip(nameOf(key), number === chosen, () => choose(number), houseOf(number)),
  );

/** A button for each terrain card of this game. If `chosen` is undefined, they are plain buttons and not switches. */
export const terrainChips = (chosen, choose) =>
  h(
    "div",
    { class: "row" },
    state.game.view.terrainCards.map((terrain) =>
      chip(
        state.pageData.names[terrain],
        chosen === undefined ? undefined : terrain === chosen,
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

/** A field for a whole number. `onChange` receives the number, or null if the field was emptied. */
export function numberField(label, value, onChange, attributes = {}) {
  const onchange = ({ target }) => {
    if (target.reportValidity()) onChange(target.value === "" ? null : target.valueAsNumber);
  };
  const defaults = { type: "number", min: -999, max: 999 };
  return h("input", { ...defaults, value: value ?? "", "aria-label": label, onchange, ...attributes });
}
