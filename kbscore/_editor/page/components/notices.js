// The game's errors, warnings and notes.

import { change, moveTo } from "../game/history.js";
import { _, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { go } from "../lib/route.js";
import { button } from "./widgets.js";

/** The errors, which belong at the top of a screen. */
export function errorNotices() {
  const errors = state.game.view.notices.filter(({ error }) => error);
  return h("div", { id: "notices" }, errors.map(notice));
}

/** The warnings and notes, which belong further down. */
export function otherNotices() {
  const { view, note } = state.game;
  const notes = view.notices.filter(({ error }) => !error);
  return h("div", { id: "notes" }, note && notice({ text: note }), notes.map(notice));
}

/** @param {Notice} notice */
function notice({ text, error, turn, clear }) {
  const showsThatTurn = state.tab === "record" && turn === state.game.view.step;
  return h(
    "div",
    { class: error ? "notice bad" : "notice" },
    h("p", {}, text),
    turn && !showsThatTurn && button(_("Go to that turn"), () => goToTurn(turn)),
    clear && button(clear.label, () => change((draft) => Object.assign(draft, { [clear.key]: {} }))),
  );
}

function goToTurn(turn) {
  moveTo({ step: turn });
  go({ game: state.game.name, tab: "record" });
}

export const errorTexts = () => state.game.view.notices.filter(({ error }) => error).map(({ text }) => text);
