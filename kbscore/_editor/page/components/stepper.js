// The slider that steps through the turns of a log.

import { moveTo } from "../game/history.js";
import { _, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { iconButton } from "./widgets.js";

export function stepper() {
  const { draft, logPoint, view } = state.game;
  const last = draft.turns.length;
  if (!last) return null;
  const step = (turn) => moveTo({ step: turn >= last ? null : turn });
  const oninput = ({ target }) => step(Number(target.value));
  return h(
    "div",
    { class: "stepper" },
    iconButton("back", _("Previous turn"), () => step(Math.min(logPoint.step ?? last, view.step) - 1), view.step === 0),
    h(
      "label",
      {},
      h("span", {}, _("Turn {turn} of {last}", { turn: view.step, last })),
      h("input", { type: "range", min: 0, max: last, value: logPoint.step ?? last, oninput }),
    ),
    iconButton("forward", _("Next turn"), () => step((logPoint.step ?? last) + 1), logPoint.step === null),
  );
}
