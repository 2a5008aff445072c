// A game of which only the totals were written down.

import { change } from "../game/history.js";
import { _, getOwn, hasOnlyTotals, houseOf, nameOf, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { drawing, folded, group, hint } from "./widgets.js";

function field(name, number) {
  const onchange = ({ target }) =>
    target.reportValidity() &&
    change((draft) => {
      const others = Object.entries(draft.result).filter(([player]) => player !== name);
      draft.result = Object.fromEntries(target.value === "" ? others : [...others, [name, target.valueAsNumber]]);
    });
  const value = getOwn(state.game.draft.result, name) ?? "";
  const label = `${_("Total")}, ${nameOf(name)}`;
  const input = h("input", { type: "number", min: -999, max: 999, value, onchange, "aria-label": label });
  return h("label", { class: "hand named" }, drawing(houseOf(number)), h("bdi", {}, nameOf(name)), input);
}

const atFirstSight = new WeakMap();

/** Such a game has them at the top. They do not move there while they are being typed. */
export function cameWithTotals() {
  if (!atFirstSight.has(state.game)) atFirstSight.set(state.game, hasOnlyTotals(state.game.draft));
  return atFirstSight.get(state.game);
}

/** Offered until a section is picked. */
export function totalsOnly() {
  const { draft, view } = state.game;
  if (!draft.board.sections || draft.board.sections.some(Boolean)) return null;
  const outcome = hasOnlyTotals(draft)
    ? h("p", { class: "announcement" }, view.sheet?.announcement)
    : hint(_("With a total for every player, the game counts without a board."));
  const frame = Object.keys(draft.result).length ? group : folded;
  return frame(_("Only the totals"), draft.players.map(field), outcome);
}
