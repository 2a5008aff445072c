// Opening a game: from its file, from unsaved work on the device, or as a new game.

import { asCallError, ask, Status } from "../hosts/engine.js";
import { readStoredJson, store } from "../lib/storage.js";
import { setLeftOut } from "./counting.js";
import { LATEST, setDraft } from "./history.js";
import { keptSections } from "./own-sections.js";
import { rememberNames } from "./players.js";
import { eveningDate, state, storageKey } from "./state.js";
import { moveToNewName, refresh, sync, updateView } from "./sync.js";
import { resumeWork } from "./unsaved.js";

/** @returns {Draft} */
function newDraft() {
  const blank = structuredClone(state.pageData.blank);
  const board = { ...blank.board, custom: keptSections() };
  return { ...blank, board, date: eveningDate(), ...readStoredJson(storageKey("table")) };
}

/** Make new games start with this game's players and options. */
export function rememberPlayers({ players, colours, rules }) {
  const settlements = Object.fromEntries(players.map((name) => [name, []]));
  store(storageKey("table"), JSON.stringify({ players, colours, rules, settlements }));
  rememberNames(players);
}

/** Throws `CallError`. */
export async function openGame(name) {
  await sync();
  const kept = resumeWork(name);
  const file = await ask("load", { name }).catch((error) => {
    if (kept && asCallError(error).status === Status.BAD_INPUT) return {}; // The unsaved work still opens.
    throw error;
  });
  const stored = file.draft ?? newDraft();
  const displaced = readStoredJson(storageKey("displaced", name));
  const game = /** @type {Game} */ ({
    name,
    draft: stored,
    logPoint: LATEST,
    past: [displaced, kept && file.draft].filter(Boolean),
    future: [],
    accepted: null,
    viewRequest: "",
    saved: JSON.stringify(stored),
    revision: file.revision,
    unanswered: null,
    isNew: !file.draft && !kept,
    saveError: null,
    photo: null,
    note: file.note,
    ...kept,
  });
  // Unsaved work that matches the file is not in conflict with it.
  if (JSON.stringify(game.draft) === game.saved && file.draft) game.revision = file.revision;
  await updateView(game);
  URL.revokeObjectURL(state.game?.photo?.url ?? "");
  state.game = game;
}

/** End a conflict by choosing the file's version or the page's. Undo brings back the other. Throws `CallError`. */
export async function settleConflict(takeTheFile) {
  const { game } = state;
  const file = await ask("load", { name: game.name });
  const theirs = file.draft ?? newDraft();
  const mine = game.draft;
  const [chosen, other] = takeTheFile ? [theirs, mine] : [mine, theirs];
  Object.assign(game, { revision: file.revision, saved: JSON.stringify(theirs), saveError: null, unanswered: null });
  game.past.push(other);
  game.future = [];
  store(storageKey("displaced", game.name), JSON.stringify(other));
  setDraft(chosen);
}

/** End a conflict by saving the page's version as a game of its own, which does not count yet. Throws `CallError`. */
export async function keepBothVersions() {
  const { game } = state;
  await moveToNewName(game);
  await sync(); // If another tab has taken the name in the meantime, saving changes it again.
  setLeftOut(game.name, true);
  refresh();
}
