// Work that is not in its file yet. It is kept in the browser's storage or, if that fails, in the open page.

import { readStored, removeStored, store, storedKeysUnder } from "../lib/storage.js";
import { storageKey } from "./state.js";

/** By game, the work that could not be stored. */
const onlyInThisPage = new Map();
/** By game, the stored work as this tab last read or wrote it. Anything else was written by another tab. */
const lastSeen = new Map();

const keyOf = (name) => storageKey("kept", name);

/** @param {Game} game */
export const isUnsaved = (game) => JSON.stringify(game.draft) !== game.saved || game.unanswered !== null;

export const isOnlyInThisPage = (name) => onlyInThisPage.has(name);

export const unsavedNames = () => [...new Set([...storedKeysUnder(keyOf("")), ...onlyInThisPage.keys()])].sort();

export function isKeptByAnotherTab(name) {
  const stored = readStored(keyOf(name));
  return stored !== null && stored !== lastSeen.get(name);
}

/** A game's unsaved work, as {draft, revision, unanswered}, or null. */
export function unsavedWork(name) {
  try {
    return JSON.parse(onlyInThisPage.get(name) ?? readStored(keyOf(name)));
  } catch {
    return null;
  }
}

/** Carry on with a game's unsaved work, so that this tab may replace it. */
export function resumeWork(name) {
  if (!onlyInThisPage.has(name)) lastSeen.set(name, readStored(keyOf(name)));
  return unsavedWork(name);
}

/** Drop this tab's copy. Another tab's copy is left alone. */
export function dropWork(name) {
  onlyInThisPage.delete(name);
  if (!isKeptByAnotherTab(name)) removeStored(keyOf(name));
}

/**
 * Keep a copy of the game's work until it has been saved to its file.
 * @param {Game} game
 */
export function keepWork(game) {
  const { name, draft, revision, unanswered } = game;
  if (!isUnsaved(game)) return dropWork(name);
  const text = JSON.stringify({ draft, revision, unanswered });
  if (!isKeptByAnotherTab(name) && store(keyOf(name), text)) {
    lastSeen.set(name, text);
    onlyInThisPage.delete(name);
  } else onlyInThisPage.set(name, text);
}

addEventListener("beforeunload", (event) => onlyInThisPage.size > 0 && event.preventDefault());
