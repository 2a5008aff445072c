// Changing the players' names and colours. The engine decides which names are allowed, and who gets which pieces.

import { askAboutGame } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { readStoredJson, store } from "../lib/storage.js";
import { change } from "./history.js";
import { eveningDate, render, state, storageKey } from "./state.js";

/**
 * Rename players everywhere in the draft, all at once. A player whose new name is null leaves the game.
 * @param {Draft} draft
 * @param {Map<string, string | null>} newNames
 */
export function renameInDraft(draft, newNames) {
  const renamed = (name) => (newNames.has(name) ? newNames.get(name) : name);
  draft.players = draft.players.map(renamed).filter(Boolean);
  for (const key of state.pageData.byPlayer) {
    if (!draft[key]) continue;
    const entries = Object.entries(draft[key]).map(([name, value]) => [renamed(name), value]);
    draft[key] = Object.fromEntries(entries.filter(([name]) => name));
  }
  for (const turn of draft.turns) turn.player = renamed(turn.player);
}

/**
 * A doubt names its readings by colour, as in `blue` or `blue wagon`, so they change when pieces get a new colour.
 * @param {Draft} draft
 * @param {Map<string, string>} newColours
 */
function repaintDoubts(draft, newColours) {
  const repainted = (reading) => reading?.replace(/^\w+/, (word) => newColours.get(word) ?? word) ?? null;
  for (const doubt of draft.meta.doubts) doubt.may_be = doubt.may_be.map(repainted);
}

/**
 * Make one of the calls of calls/setup/players.py, and apply the names, colours and order that it answers with.
 * Throws `CallError`.
 */
export async function editPlayer(call, playerKey, request, { merge = false } = {}) {
  const { game } = state;
  const before = game.draft.players;
  const player = before.indexOf(playerKey);
  if (player < 0) return;
  const { players, order, remark } = await askAboutGame(call, { player, ...request }).finally(render);
  if (game !== state.game || !players.every(({ key }) => game.draft.players.includes(key))) return;
  toast(remark);
  const orderStillApplies = order && JSON.stringify(before) === JSON.stringify(game.draft.players);
  const edit = (draft) => {
    repaintDoubts(draft, new Map(players.map(({ key, colour }) => [draft.colours[key], colour])));
    for (const { key, colour } of players) draft.colours[key] = colour;
    renameInDraft(draft, new Map(players.map(({ key, name }) => [key, name])));
    if (orderStillApplies) draft.players = order;
  };
  change(edit, { merge });
}

/** Add these names to those of this evening's players, and return them all, with these first. */
export function rememberNames(names) {
  const stored = readStoredJson(storageKey("seats"));
  const earlier = stored?.date === eveningDate() ? Object.values(stored.names) : [];
  const all = [...new Set([...names, ...earlier])];
  store(storageKey("seats"), JSON.stringify({ date: eveningDate(), names: all }));
  return all;
}
