// Opening a game: from its file, from work kept on the device, or new.

import { asCallError, ask } from "../hosts/engine.js";
import { readStored, readStoredJson, store } from "../lib/storage.js";
import { LATEST, setDraft } from "./history.js";
import { state } from "./state.js";
import { storageKey, sync, updateView } from "./sync.js";

const SMALL_HOURS_MS = 6 * 3600 * 1000;

/** The evening's date. It lasts until six in the morning. */
export function eveningDate() {
  const now = new Date(Date.now() - SMALL_HOURS_MS);
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Draft} */
const newDraft = () => ({
  ...structuredClone(state.pageData.blank),
  date: eveningDate(),
  ...readStoredJson(storageKey("table")),
});

/** Have new games start with this one's players and options. */
export function rememberPlayers({ players, colours, rules }) {
  const settlements = Object.fromEntries(players.map((name) => [name, []]));
  store(storageKey("table"), JSON.stringify({ players, colours, rules, settlements }));
}

/** Who last had each colour this evening, so that one who sits a game out comes back under their name. */
export function namesByColour() {
  const { players, colours } = state.game.draft;
  const earlier = readStoredJson(storageKey("seats"));
  const names = earlier?.date === eveningDate() ? earlier.names : {};
  for (const name of players) names[colours[name]] = name;
  store(storageKey("seats"), JSON.stringify({ date: eveningDate(), names }));
  return names;
}

/** Throws `Refused`. */
export async function openGame(name) {
  await sync();
  const kept = readStoredJson(storageKey("kept", name));
  const file = await ask("load", { name }).catch((error) => {
    if (kept && asCallError(error).status === 422) return {}; // The file is broken, but the work is not.
    throw error;
  });
  const stored = file.draft ?? newDraft();
  const displaced = readStoredJson(storageKey("displaced", name));
  const game = /** @type {Game} */ ({
    name,
    draft: stored,
    place: LATEST,
    past: [displaced, kept && file.draft].filter(Boolean),
    future: [],
    accepted: null,
    viewed: "",
    saved: JSON.stringify(stored),
    revision: file.revision,
    unanswered: null,
    kept: readStored(storageKey("kept", name)),
    saveError: null,
    photo: null,
    ...kept,
  });
  if (JSON.stringify(game.draft) === game.saved && file.draft) game.revision = file.revision;
  await updateView(game);
  URL.revokeObjectURL(state.game?.photo?.laid ?? "");
  state.game = game;
}

/** End a conflict with the file's version or the page's. The other is one Undo away. Throws `Refused`. */
export async function settleConflict(takeTheFile) {
  const { game } = state;
  const file = await ask("load", { name: game.name });
  const [theirs, mine] = [file.draft ?? newDraft(), game.draft];
  const [chosen, other] = takeTheFile ? [theirs, mine] : [mine, theirs];
  Object.assign(game, { revision: file.revision, saved: JSON.stringify(theirs), saveError: null, unanswered: null });
  game.past.push(other);
  game.future = [];
  store(storageKey("displaced", game.name), JSON.stringify(other));
  setDraft(chosen);
}
