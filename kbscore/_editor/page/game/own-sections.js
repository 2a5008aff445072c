// The sections that the user has typed in. They are kept on the device, and every new game is offered them.

import { ask } from "../hosts/engine.js";
import { readStoredJson, store } from "../lib/storage.js";

export const keptSections = () => readStoredJson("sections") ?? {};

/** `added` and `removed` hold sections by name, as a draft's `board.custom` does. Throws `CallError`. */
export async function keepSections({ added = {}, removed = {} }) {
  const { sections } = await ask("keep-sections", { kept: keptSections(), added, removed });
  store("sections", JSON.stringify(sections));
}

/**
 * Keep the sections of one's own that lie on this game's board. They may have come with a file.
 * @param {Draft} draft
 */
export async function keepSectionsInUse({ board }) {
  const inUse = Object.entries(board.custom ?? {}).filter(([name]) => board.sections?.includes(name));
  if (inUse.length) await keepSections({ added: Object.fromEntries(inUse) });
}
