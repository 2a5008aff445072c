// Changing the players' names and colours. The engine decides which names are allowed, and who gets which pieces.

import { toast } from "../lib/dom.js";
import { readStoredJson, store } from "../lib/storage.js";
import { changeByEngine } from "./engine-changes.js";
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
 * Make one of the calls of calls/setup/players.py from a job in the queue of changes, and apply the names, colours and
 * order that it answers with. Throws `CallError`.
 */
export function editPlayer(call, playerKey, request, { merge = false } = {}) {
  const requestFor = ({ players }) =>
    players.includes(playerKey) ? { player: players.indexOf(playerKey), ...request } : null;
  const apply = ({ players, order, meta, remark }) => {
    toast(remark);
    const edit = (draft) => {
      for (const { key, colour } of players) draft.colours[key] = colour;
      renameInDraft(draft, new Map(players.map(({ key, name }) => [key, name])));
      if (order) draft.players = order;
      if (meta) draft.meta = meta;
    };
    change(edit, { merge });
  };
  return changeByEngine(call, requestFor, apply).finally(render);
}

/** Add these names to those of this evening's players, and return them all, with these first. */
export function rememberNames(names) {
  const stored = readStoredJson(storageKey("seats"));
  const earlier = stored?.date === eveningDate() ? Object.values(stored.names) : [];
  const all = [...new Set([...names, ...earlier])];
  store(storageKey("seats"), JSON.stringify({ date: eveningDate(), names: all }));
  return all;
}
