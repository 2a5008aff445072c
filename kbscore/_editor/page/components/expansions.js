// The expansions: choosing which are on offer, and entering what only they bring.

import { change } from "../game/history.js";
import { _, getOwn, houseOf, nameOf, render, state } from "../game/state.js";
import { askAboutGame, errorMessage } from "../hosts/engine.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/route.js";
import { readStoredJson, store } from "../lib/storage.js";
import { button, chip, dialogOf, drawing, folded, group, hint } from "./widgets.js";

/** @type {string[]} */
let asked = readStoredJson("boxes") ?? [];

const isUsed = (box) => state.game.view.sets.includes(box);

/** Whether an element is of the base game, of a box that the user has asked for, or of one that this game uses. */
export function isOffered(id) {
  const box = getOwn(state.pageData.boxOf, id);
  return !box || asked.includes(box) || isUsed(box);
}

export function expansionPicker() {
  const toggle = (box) => {
    asked = asked.includes(box) ? asked.filter((other) => other !== box) : [...asked, box];
    store("boxes", JSON.stringify(asked));
    render();
    // The box's sections and cards come in above, and would push these buttons from under the finger.
    document.querySelector(`[data-box="${box}"]`)?.scrollIntoView({ block: "center" });
  };
  const boxes = Object.entries(state.pageData.expansions).map(([box, name]) =>
    chip(name, asked.includes(box) || isUsed(box), () => toggle(box), null, { disabled: isUsed(box), "data-box": box }),
  );
  const ownSection = state.game.draft.board.sections && button(_("Add a section of your own"), addSection);
  return folded(_("Expansions"), boxes, ownSection);
}

function addSection() {
  const typed = { name: "", map: "" };
  let refusal = "";
  const add = async () => {
    const section = { [typed.name.trim() || _("Own section")]: { map: typed.map } };
    const { draft } = state.game;
    const board = { ...draft.board, custom: { ...draft.board.custom, ...section } };
    try {
      await askAboutGame("check", { draft: { ...draft, board } });
    } catch (error) {
      refusal = errorMessage(error);
      render();
      return;
    }
    change((next) => Object.assign(next, { board }));
    await closeDialog();
  };
  const field = (tag, key, label, attributes) => {
    const oninput = ({ target }) => Object.assign(typed, { [key]: target.value });
    return h(tag, { ...attributes, value: typed[key], "aria-label": label, placeholder: label, oninput });
  };
  const form = () => [
    field("input", "name", _("Name"), { type: "text", maxlength: 40 }),
    field("textarea", "map", _("Ten rows of ten letters"), { rows: 10, spellcheck: "false" }),
    h("p", { class: refusal ? "wrong" : "hint" }, refusal || state.pageData.mapLetters),
  ];
  openDialog(() => dialogOf(_("Own section"), form(), button(_("Add"), add)));
}

/** Which tile lies on each nomad space before the first recorded turn. */
export function nomadPicker() {
  const { draft, view } = state.game;
  const { nomadTiles, names } = state.pageData;
  const picker = (hex) => {
    const onchange = ({ target }) =>
      change((next) => {
        const others = Object.entries(next.nomads ?? {}).filter(([space]) => space !== hex);
        next.nomads = Object.fromEntries(target.value ? [...others, [hex, target.value]] : others);
      });
    const lying = draft.nomads?.[hex] ?? "";
    const option = (tile) => h("option", { value: tile }, tile ? names[tile] : _("none"));
    const select = h(
      "select",
      { value: lying, onchange, "aria-label": _("Tile on {hex}", { hex }) },
      ["", ...nomadTiles].map(option),
    );
    return h("label", { class: "hand" }, hex, select);
  };
  return view.nomadSpaces.length > 0 && group(_("Tiles on the nomad spaces"), view.nomadSpaces.map(picker));
}

/** Gold that the board cannot show. It is laid out at once if a card or tile of this game pays any. */
export function earnedGold() {
  const { draft, view } = state.game;
  const field = (label, heading, name, number) => {
    const onchange = ({ target }) =>
      target.reportValidity() &&
      change((next) => {
        const labels = { ...getOwn(next.earned ?? {}, name), [label]: target.valueAsNumber || 0 };
        next.earned = { ...next.earned, [name]: labels };
      });
    const value = getOwn(getOwn(draft.earned ?? {}, name) ?? {}, label) ?? "";
    const attributes = { type: "number", min: -999, max: 999, value, placeholder: 0, onchange };
    const input = h("input", { ...attributes, "aria-label": `${heading}, ${nameOf(name)}` });
    return h("label", { class: "hand" }, drawing(houseOf(number)), input);
  };
  const rows = view.earnable.map(({ label, heading }) =>
    group(
      heading,
      draft.players.map((name, number) => field(label, heading, name, number)),
    ),
  );
  const once = rows.length > 1 && hint(_("Enter gold once: under what paid it, or as the total of the gold track."));
  return rows.length > 1 || draft.earned ? [once, rows] : folded(_("Gold counted by hand"), rows);
}
