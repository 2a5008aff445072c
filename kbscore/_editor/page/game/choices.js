// Changing the sections and the cards, together with whatever depends on them.

import { toast } from "../lib/dom.js";
import { changeByEngine } from "./engine-changes.js";
import { change } from "./history.js";

/**
 * Remove or turn something, from a job in the queue of changes. The engine says what follows it or goes with it.
 * Throws `CallError`.
 * @param {(draft: Draft) => unknown} edit
 */
export function changeChoice(edit) {
  const request = (draft) => {
    const after = structuredClone(draft);
    edit(after);
    return { after };
  };
  return changeByEngine("follow", request, ({ changes, remark }) => {
    change((draft) => {
      edit(draft);
      Object.assign(draft, changes);
    });
    toast(remark);
  });
}
