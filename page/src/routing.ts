// Showing the screen that the address names.

import { batch } from "@preact/signals";
import { storedGameNames } from "./engine/device";
import { onDevice } from "./engine/errors";
import { request } from "./engine/queue";
import { createGame, loadGame, newGameRoute } from "./game/games";
import { receiveLink } from "./game/importing";
import { unsavedNames } from "./game/kept-work";
import type { OpenGame } from "./game/open-game";
import { sync } from "./game/sync";
import { currentRoute, go, leadsTo, onRoute, type Route, replaceAddress, routeTo } from "./navigation";
import { SCREENS, store, type Tab } from "./store";
import { toast } from "./ui/Toast";

export async function startRouting() {
  onRoute(show);
  const route = currentRoute();
  const namesAScreen = route.game || route.new || route.link;
  await go(namesAScreen ? route : await firstRoute().catch(() => ({})), { replace: true });
}

/** Where the page opens: on the game that was named, on a new one if there is none, or else on the list. */
async function firstRoute(): Promise<Route> {
  const first = SETTINGS.first_game;
  const names = onDevice ? storedGameNames() : await namesOnTheServer();
  if ([...names, ...(first ? [] : unsavedNames())].some((name) => name !== first)) return {};
  return first ? { game: first } : newGameRoute();
}

async function namesOnTheServer() {
  const { evenings } = await request("list_games", {});
  return evenings.flatMap(({ games }) => games.map(({ name }) => name));
}

async function show(route: Route) {
  toast.value = null;
  try {
    if (route.game || route.new) return await showGame(route);
    showList();
    if (route.link) await receiveLink(route.link);
  } catch (error) {
    await go({}, { replace: true });
    throw error;
  }
}

function showList() {
  batch(() => {
    store.screen.value = "games";
    if (!store.game.value?.isUntouched.value) return;
    store.heldGames.value = store.heldGames.value.filter((game) => game !== store.game.value);
    store.game.value = null;
  });
}

async function showGame(route: Route) {
  const held = store.heldGames.value.find((game) => leadsTo(route, game));
  const game = held ?? (route.game ? await loadGame(route.game) : createGame(route.new));
  if (!leadsTo(currentRoute(), game)) return; // The user has moved on in the meantime.
  replaceAddress(routeTo(game, route.tab));
  const isReturn = held && store.screen.value === "games";
  batch(() => {
    if (!held) store.heldGames.value = [...store.heldGames.value, game];
    store.game.value = game;
    store.screen.value = SCREENS.find((screen) => screen === route.tab) ?? firstTab(game);
  });
  if (isReturn) sync({ lookForChanges: true });
}

/** A finished game opens where no stray tap can change it. */
function firstTab(game: OpenGame): Tab {
  if (!game.hasBoard.value) return "setup";
  if (game.tableNow.value) return "record";
  if (game.view.value.final) return "score";
  return game.isLog.value ? "record" : "paint";
}
