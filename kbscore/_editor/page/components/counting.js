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

/** A game that was stopped early, for instance on time, is final as it stands. */
export function stoppedSwitch() {
  const { draft, view } = state.game;
  if (view.final && !draft.stopped) return null;
  const toggle = () => change((next) => Object.assign(next, { stopped: next.stopped ? null : true }));
  return h("div", { class: "chips" }, chip(_("Stopped early: count it as it stands"), Boolean(draft.stopped), toggle));
}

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
