// Screens and dialogs as steps in the browser's history, so that Back leads to the one before.

import { render } from "../game/state.js";
import { byId, patch } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let show = async (_route) => {};
/** @type {(() => unknown) | null} */
let contents = null;
let closed = () => {};

export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** `showRoute` hears each new route: {} for the list of games, or {game, tab}. */
export function onRoute(showRoute) {
  show = showRoute;
  addEventListener("popstate", () => {
    if (!contents) return show(currentRoute());
    contents = null;
    dialog.close();
    closed();
    render();
  });
  dialog.addEventListener("close", () => !dialog.open && closeDialog());
}

export function go(route, { replace = false } = {}) {
  const hash = `#${new URLSearchParams(route)}`;
  history[replace || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  return show(route);
}

/** `draw` gives the dialog's children, whenever the page is drawn. */
export function openDialog(draw) {
  if (!contents) history.pushState(null, "");
  contents = draw;
  drawDialog();
  if (!dialog.open) dialog.showModal();
}

export const isShowing = (draw) => contents === draw;

export function closeDialog() {
  if (!contents) return Promise.resolve();
  history.back();
  return new Promise((done) => {
    closed = () => done(undefined);
  });
}

export function drawDialog() {
  patch(dialog, contents?.());
}
