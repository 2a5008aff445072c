// Choosing a game's cards and tasks.

import { change } from "../game/history.js";
import { state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { isOffered } from "./expansions.js";
import { chip, group } from "./widgets.js";

/** `key` is "cards" or "tasks". */
export function cardPicker(title, key = "cards") {
  const cards = state.game.draft[key] ?? [];
  const offered = state.pageData[key].filter(isOffered);
  if (!offered.length) return null;
  const toggle = (card) =>
    change((draft) => {
      const next = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
      draft[key] = next.length ? next : null;
    });
  return group(
    title,
    h(
      "div",
      { class: "cards" },
      offered.map((card) =>
        chip(state.pageData.names[card], cards.includes(card), () => toggle(card), null, {
          title: state.pageData.about[card],
          "data-order": cards.includes(card) && cards.indexOf(card) + 1,
        }),
      ),
    ),
  );
}
