// Screens and dialogs as steps in the browser's history, so that Back leads to the previous one.

import type { ComponentChild } from "preact";
import type { OpenGame } from "./game/open-game";
import { type GameScreen, store } from "./store";

/** An empty route is the list of games. `new` is the id of a game that has no name yet. */
export type Route = { game?: string; new?: string; tab?: string; link?: string };

const position = {
  hash: location.hash,
  /** Whether a dialog added the current step. The step stays when its dialog closes, because removing it takes time. */
  isDialogStep: false,
  show: async (_route: Route) => {},
};

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function routeTo(game: OpenGame, tab?: string): Route {
  const name = game.name.value;
  return { ...(name ? { game: name } : { new: game.id }), ...(tab && { tab }) };
}

export const leadsTo = (route: Route, game: OpenGame) => route.new === game.id || route.game === game.name.value;

export function onRoute(show: (route: Route) => Promise<void>) {
  position.show = show;
  addEventListener("popstate", () => {
    const leftAClosedDialog = position.isDialogStep && !store.dialog.value;
    const hasMoved = location.hash !== position.hash;
    Object.assign(position, { hash: location.hash, isDialogStep: false });
    closeDialog();
    if (hasMoved) show(currentRoute());
    else if (leftAClosedDialog) history.back();
  });
}

/** Change the address without showing another screen. */
export function replaceAddress(route: Route) {
  history.replaceState(null, "", `#${new URLSearchParams(route)}`);
  position.hash = location.hash;
}

export function go(route: Route, { replace = false } = {}) {
  // This commits what was typed. On iOS, tapping a button does not.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  closeDialog();
  if (String(new URLSearchParams(route)) !== location.hash.slice(1)) {
    if (!replace && !position.isDialogStep) history.pushState(null, "");
    position.isDialogStep = false;
    replaceAddress(route);
  }
  return position.show(route);
}

export const goToTab = (game: OpenGame, tab: GameScreen) => go(routeTo(game, tab));

/** This replaces any dialog that is open. */
export function openDialog(content: ComponentChild, onClose?: () => void) {
  closeDialog();
  if (!position.isDialogStep) history.pushState(null, "");
  position.isDialogStep = true;
  store.dialog.value = { content, onClose };
}

export function closeDialog() {
  const dialog = store.dialog.value;
  store.dialog.value = null;
  dialog?.onClose?.();
}
