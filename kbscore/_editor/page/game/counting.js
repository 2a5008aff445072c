// The games that the user keeps out of the standings, such as a friend's game or a second version of their own.

import { readStoredJson, store } from "../lib/storage.js";
import { storageKey } from "./state.js";

/** @type {string[] | null} */
let notStored = null; // The list, while the browser's storage refuses it.

/** @returns {string[]} */
export const leftOutNames = () => notStored ?? readStoredJson(storageKey("left-out")) ?? [];

export const isLeftOut = (name) => leftOutNames().includes(name);

export function setLeftOut(name, leftOut) {
  if (isLeftOut(name) === leftOut) return;
  const names = leftOut ? [...leftOutNames(), name] : leftOutNames().filter((other) => other !== name);
  notStored = store(storageKey("left-out"), JSON.stringify(names)) ? null : names;
}
