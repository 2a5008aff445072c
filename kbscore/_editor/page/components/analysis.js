// The chart of a recorded game, and the switch that shows the gold that each legal hex would gain.

import { _, state } from "../game/state.js";
import { refresh } from "../game/sync.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/route.js";
import { button, chip, dialogOf } from "./widgets.js";

let shown = { markup: "", url: "" };

/** A tap enlarges the chart. It contains the players' names, so it is an image, in which no script can run. */
export function chart() {
  const markup = state.game.view.chart;
  if (!markup) return null;
  if (markup !== shown.markup) {
    URL.revokeObjectURL(shown.url);
    shown = { markup, url: URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" })) };
  }
  const title = _("Gold after each turn");
  const enlarge = () => openDialog(() => dialogOf(title, h("img", { src: shown.url, alt: title })));
  return button(h("img", { id: "chart", src: shown.url, alt: title }), enlarge, { class: "picture" });
}

/** This is off by default, because during a game it amounts to advice. */
export function gainsSwitch() {
  const toggle = () => {
    state.gains = !state.gains;
    refresh();
  };
  const label = _("Show the gold that each hex gains");
  return state.game.draft.cards && h("div", { class: "chips" }, chip(label, state.gains, toggle));
}
