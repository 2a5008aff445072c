// Work that is not in its file yet. It is kept in the browser's storage or, if that fails, only in the open page.

import type { Draft } from "../engine/calls";
import { readStored, readStoredJson, storedKeysUnder, writeStored } from "../lib/storage";
import { storageKey, store } from "../store";
import { TableNow } from "../table-now/table-now";
import type { OpenGame } from "./open-game";

interface KeptWork {
  draft: Draft;
  revision: string;
  unanswered: Draft | null;
}

/** By key, what this tab last read or wrote there. Anything else was written by another tab, and is left alone. */
const lastSeen = new Map<string, string | null>();

function isAnotherTabs(key: string) {
  const stored = readStored(key);
  return stored !== null && stored !== lastSeen.get(key);
}

/** Returns whether the value is now stored. */
function keep(key: string, value: object | null) {
  const text = value && JSON.stringify(value);
  if (isAnotherTabs(key)) return text === null;
  if (!writeStored(key, text)) return text === null;
  lastSeen.set(key, text);
  return true;
}

/** Carry on with what is stored, so that this tab may replace it. */
function resume<T>(key: string) {
  lastSeen.set(key, readStored(key));
  return readStoredJson<T>(key);
}

export const isKeptByAnotherTab = (name: string) => isAnotherTabs(storageKey("kept", name));

export const hasPendingTable = (name: string) => readStored(storageKey("pending", name)) !== null;

export const resumeWork = (name: string) => resume<KeptWork>(storageKey("kept", name));

export function resumeTable(name: string) {
  const kept = resume<ReturnType<TableNow["toJSON"]>>(storageKey("pending", name));
  return kept && new TableNow(kept.table, kept.circumstances);
}

export function keepWork(game: OpenGame) {
  const name = game.name.value;
  const work: KeptWork = { draft: game.draft.value, revision: game.revision.value, unanswered: game.unanswered.value };
  const isWorkKept = keep(storageKey("kept", name), game.isUnsaved.value ? work : null);
  const isTableKept = keep(storageKey("pending", name), game.tableNow.value);
  game.isOnlyInThisPage.value = !(isWorkKept && isTableKept);
}

/** Drop what this tab has kept under the name. */
export function dropWork(name: string) {
  for (const kind of ["kept", "pending"]) keep(storageKey(kind, name), null);
}

/** Drop whatever any tab has kept under the name. */
export function discardWork(name: string) {
  for (const kind of ["kept", "pending", "displaced"]) writeStored(storageKey(kind, name), null);
}

/** A game that the engine has not named yet has the empty name. */
export function unsavedNames() {
  const inThisPage = store.heldGames.value.filter((game) => game.isUnsaved.value).map((game) => game.name.value);
  return [...new Set([...storedKeysUnder(storageKey("kept")), ...inThisPage])].sort();
}

export function unsavedDraft(name: string) {
  const held = store.heldGames.value.find((game) => game.name.value === name);
  return held?.draft.value ?? readStoredJson<KeptWork>(storageKey("kept", name))?.draft;
}
