// Ending a conflict between the page's version of a game and the file's.

import { batch } from "@preact/signals";
import { ask, enqueue } from "../engine/queue";
import { writeStored } from "../lib/storage";
import { storageKey } from "../store";
import { newDraft } from "./games";
import type { OpenGame } from "./open-game";
import { setLeftOut } from "./preferences";
import { markAsSaved, moveToNewName, sync } from "./sync";

/** Choose one version. Undo brings back the other, also after a reload. Throws `CallError`. */
export const chooseVersion = (game: OpenGame, chosen: "mine" | "file") =>
  enqueue(async () => {
    const file = await ask("load", { name: game.name.value });
    const theirs = file.draft ?? newDraft();
    const mine = game.draft.value;
    batch(() => {
      markAsSaved(game, theirs, file.revision);
      game.saveError.value = null;
      game.cursor.value = {};
      game.history.push({ draft: theirs });
      if (chosen === "mine") game.history.push({ draft: mine });
    });
    writeStored(storageKey("displaced", game.name.value), JSON.stringify(chosen === "mine" ? theirs : mine));
    sync();
  });

/** Save the page's version as a game of its own, which does not count yet. Throws `CallError`. */
export async function keepBothVersions(game: OpenGame) {
  await enqueue(() => moveToNewName(game));
  sync(); // If another tab has taken the name in the meantime, saving changes it again.
  await enqueue(() => setLeftOut(game.name.value, true));
}
