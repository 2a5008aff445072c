// The stored games, grouped into evenings, as they were last listed.

import { ask } from "../hosts/engine.js";
import { leftOutNames } from "./counting.js";
import { sync } from "./sync.js";

/** @type {Evening[]} */
let evenings = [];

export const listedEvenings = () => evenings;

export async function listGames() {
  await sync();
  ({ evenings } = await ask("games", { leftOut: leftOutNames() }));
}
