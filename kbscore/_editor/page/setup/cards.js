// Choosing a game's cards and tasks.

import { chip, group } from "../components/widgets.js";
import { changeChoice } from "../game/choices.js";
import { enqueueChange } from "../game/engine-changes.js";
import { change } from "../game/history.js";
import { _, state } from "../game/state.js";
import { h } from "../lib/dom.js";
import { isOffered } from "./expansions.js";

function toggleCard(key, card) {
  const cards = state.game.draft[key] ?? [];
  if (!cards.includes(card)) return change((draft) => Object.assign(draft, { [key]: [...cards, card] }));
  return changeChoice((draft) => {
    const others = (draft[key] ?? []).filter((other) => other !== card);
    draft[key] = others.length ? others : null;
  });
}

/** `key` is "cards" or "tasks". */
export function cardPicker(title, key = "cards") {
  const cards = state.game.draft[key] ?? [];
  const offered = state.pageData[key].filter(isOffered);
  if (!offered.length) return null;
  const toggle = (card) => enqueueChange(() => toggleCard(key, card));
  return group(
    title,
    h(
      "div",
      { class: "cards" },
      offered.map((card) =>
        chip(state.pageData.names[card], cards.includes(card), () => toggle(card), null, {
          "aria-label": state.pageData.names[card],
          title: state.pageData.about[card],
          "data-order": cards.includes(card) && cards.indexOf(card) + 1,
        }),
      ),
    ),
  );
}

/** The terrain that the Scouts card pays for. */
export function scoutsPicker() {
  const { cards, scouts } = state.game.draft;
  if (!cards?.includes("scouts")) return null;
  const { scoutTerrains, names } = state.pageData;
  const choose = (terrain) => change((draft) => Object.assign(draft, { scouts: terrain }));
  return group(
    _("Terrain removed for Scouts"),
    scoutTerrains.map((terrain) => chip(names[terrain], terrain === scouts, () => choose(terrain), terrain)),
  );
}
