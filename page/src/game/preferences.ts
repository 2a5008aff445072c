// What the browser remembers from one game to the next.

import type { Draft, OwnSection } from "../engine/calls";
import { ask, enqueue } from "../engine/queue";
import { eveningDate } from "../lib/dates";
import { getOwn, toggled } from "../lib/objects";
import { data, store } from "../store";
import type { OpenGame } from "./open-game";

/** Whether the user keeps this game out of the standings, such as a friend's game or a second version of their own. */
export const isLeftOut = (name: string) => store.leftOut.value.includes(name);

export function setLeftOut(name: string, leftOut: boolean) {
  if (isLeftOut(name) !== leftOut) store.leftOut.value = toggled(store.leftOut.value, name);
}

/** Make new games start with this game's players and options. */
export function rememberSeating({ players, colours, rules }: Draft) {
  const settlements = Object.fromEntries(players.map((name) => [name, []]));
  store.seating.value = { players, colours, rules, settlements };
}

/** Add these names to those of this evening's players, and return them all, with these first. */
export function rememberNames(names: string[]) {
  const stored = store.people.value;
  const earlier = stored?.date === eveningDate() ? Object.values(stored.names) : [];
  const all = [...new Set([...names, ...earlier])];
  store.people.value = { date: eveningDate(), names: all };
  return all;
}

/** Change the sections of one's own that new games are offered. */
export const keepSections = (added: Record<string, OwnSection>, removed: OwnSection[] = []) =>
  enqueue(async () => {
    store.ownSections.value = await ask("keep_sections", { kept: store.ownSections.value, added, removed });
  });

/** Whether an element belongs to the base game, to an expansion that was asked for, or to one that this game uses. */
export function isOffered(game: OpenGame, id: string) {
  const expansion = getOwn(data().expansion_of, id);
  return !expansion || store.expansions.value.includes(expansion) || game.view.value.sets.includes(expansion);
}
