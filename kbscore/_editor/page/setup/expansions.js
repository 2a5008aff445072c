// Choosing which expansions the page offers, and the tiles on the nomad spaces.

import { chip, folded, group } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, render, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { getOwn, withEntry } from "../lib/objects.js";
import { readStoredJson, store } from "../lib/storage.js";
import { ownSectionButtons } from "./own-section.js";

/** @type {string[]} */
let requested = readStoredJson("boxes") ?? [];

const isUsed = (box) => state.game.view.sets.includes(box);

/** Whether an element belongs to the base game, to an expansion that was requested, or to one that this game uses. */
export function isOffered(id) {
  const box = getOwn(state.pageData.expansionOf, id);
  return !box || requested.includes(box) || isUsed(box);
}

export function expansionPicker() {
  const toggle = (box) => {
    requested = requested.includes(box) ? requested.filter((other) => other !== box) : [...requested, box];
    store("boxes", JSON.stringify(requested));
    render();
    // The expansion's sections and cards appear higher up, which would push this button out of view.
    document.querySelector(`[data-box="${box}"]`)?.scrollIntoView({ block: "center" });
  };
  const boxes = Object.entries(state.pageData.expansions).map(([box, name]) =>
    chip(name, requested.includes(box) || isUsed(box), () => toggle(box), null, {
      disabled: isUsed(box),
      "data-box": box,
    }),
  );
  return folded(_("Expansions"), boxes, ownSectionButtons());
}

/** Which tile lies on each nomad space before the first recorded turn. */
export function nomadPicker() {
  const { draft, view } = state.game;
  const { nomadTiles, names } = state.pageData;
  const picker = (hex) => {
    const onchange = ({ target }) =>
      change((next) => {
        next.nomads = withEntry(next.nomads ?? {}, hex, target.value || null);
      });
    const current = draft.nomads?.[hex] ?? "";
    const option = (tile) => h("option", { value: tile }, tile ? names[tile] : _("none"));
    const select = h(
      "select",
      { value: current, onchange, "aria-label": _("Tile on {hex}", { hex }) },
      ["", ...nomadTiles].map(option),
    );
    return h("label", { class: "hand named" }, hex, select);
  };
  return view.nomadSpaces.length > 0 && group(_("Tiles on the nomad spaces"), view.nomadSpaces.map(picker));
}
