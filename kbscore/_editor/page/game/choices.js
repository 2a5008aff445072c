// Changing the sections and the cards, together with whatever depends on them.

import { askAboutGame, createQueue } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { change } from "./history.js";
import { state } from "./state.js";

/** Choices are made one after another, because some of them wait for the engine. */
export const enqueueChoice = createQueue();

/**
 * Remove or turn something. The engine says what follows it or goes with it. Throws `CallError`.
 * @param {(draft: Draft) => unknown} edit
 */
export async function changeChoice(edit) {
  const { game } = state;
  const after = structuredClone(game.draft);
  edit(after);
  const { changes, remark } = await askAboutGame("follow", { after });
  if (game !== state.game) return;
  change((draft) => {
    edit(draft);
    Object.assign(draft, changes);
  });
  toast(remark);
}
