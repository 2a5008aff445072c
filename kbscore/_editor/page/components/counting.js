// Saying whether the open game counts in the standings, and on which day.

import { isLeftOut, setLeftOut } from "../game/counting.js";
import { change } from "../game/history.js";
import { _, render, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { button, chip, group } from "./widgets.js";

function toggleCounting() {
  setLeftOut(state.game.name, !isLeftOut(state.game.name));
  render();
}

export const leftOutNotice = () =>
  isLeftOut(state.game.name) &&
  h(
    "div",
    { id: "left-out", class: "notice" },
    h("p", {}, _("This game is not in your standings.")),
    button(_("Count it"), toggleCounting),
  );

export const isPlainDate = (date) => /^\d{4}-\d\d-\d\d$/.test(date);

/** A date that a file gives in another form, or with a time, is edited as text. */
export function dateAndCounting() {
  const { name, draft } = state.game;
  const onchange = ({ target }) =>
    change((next) => {
      next.date = target.value.trim() || undefined;
    });
  const type = !draft.date || isPlainDate(draft.date) ? "date" : "text";
  return group(
    _("Date"),
    h("input", { type, value: draft.date ?? "", "aria-label": _("Date of the game"), onchange }),
    chip(_("In the standings"), !isLeftOut(name), toggleCounting),
  );
}
