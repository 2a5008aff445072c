// A game of which only the totals were written down.

import { drawing, folded, group, hint, numberField } from "../components/widgets.js";
import { change } from "../game/history.js";
import { _, houseOf, nameOf, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { getOwn, withEntry } from "../lib/objects.js";

function field(name, number) {
  const claim = getOwn(state.game.draft.result, name);
  const items = typeof claim === "object" ? claim : null; // A file may give the gold item by item.
  const setTotal = (total) =>
    change((draft) => {
      draft.result = withEntry(draft.result, name, items ? withEntry(items, "total", total) : total);
    });
  const input = numberField(`${_("Total")}, ${nameOf(name)}`, items ? items.total : claim, setTotal);
  return h("label", { class: "hand named" }, drawing(houseOf(number)), h("bdi", {}, nameOf(name)), input);
}

const whenOpened = new WeakMap();

/** Whether the game had only totals when it was opened. Later edits do not count, or the fields would move. */
export function cameWithTotals() {
  if (!whenOpened.has(state.game)) whenOpened.set(state.game, state.game.view.totalsOnly);
  return whenOpened.get(state.game);
}

/** The fields for the totals. They are offered until a section is picked. */
export function totalsFields() {
  const { draft, view } = state.game;
  if (!draft.board.sections || draft.board.sections.some(Boolean)) return null;
  const outcome = view.totalsOnly
    ? h("p", { class: "announcement" }, view.sheet?.announcement)
    : hint(_("With a total for every player, the game counts without a board."));
  const frame = Object.keys(draft.result).length ? group : folded;
  return frame(_("Only the totals"), draft.players.map(field), outcome);
}
