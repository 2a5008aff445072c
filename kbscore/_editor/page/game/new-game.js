// Starting a new game, with the players of the previous one.

import { ask } from "../hosts/engine.js";
import { go } from "../lib/route.js";
import { isLeftOut } from "./counting.js";
import { listedEvenings, listGames } from "./list.js";
import { rememberPlayers } from "./open.js";
import { keepSectionsInUse } from "./own-sections.js";
import { state } from "./state.js";
import { newName, sync } from "./sync.js";

/** The game whose players a new game gets: the open one, or else the latest. A friend's game is skipped. */
async function previousGame() {
  if (state.tab !== "games" && !isLeftOut(state.game.name)) return state.game.draft;
  if (state.tab !== "games") await listGames();
  const latest = listedEvenings()
    .flatMap(({ games }) => games)
    .find(({ name, players }) => players && !isLeftOut(name));
  if (latest) return (await ask("load", { name: latest.name })).draft;
  return state.game && !isLeftOut(state.game.name) ? state.game.draft : null;
}

export async function newGame() {
  const draft = await previousGame();
  if (draft) {
    rememberPlayers(draft);
    await keepSectionsInUse(draft);
  }
  await sync(); // The open game must hold its name before the next one is chosen.
  await go({ game: await newName(state.tab === "games" ? [] : [state.game.name]) });
}
