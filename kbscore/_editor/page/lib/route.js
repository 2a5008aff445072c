// Screens and dialogs as steps in the browser's history, so that Back leads to the previous one.

import { render } from "../game/state.js";
import { byId, dialogToast, patch } from "./dom.js";
import { focusedField } from "./fields.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let showRoute = async (_route) => {};
/** @type {(() => unknown) | null} */
let dialogContents = null;
let onDialogClosed = () => {};
let hashUnderDialog = "";

export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** `listener` is called with each new route: {} for the list of games, or {game, tab}. */
export function onRoute(listener) {
  showRoute = listener;
  addEventListener("popstate", () => {
    if (!dialogContents) return showRoute(currentRoute());
    dialogContents = null;
    dialog.close();
    if (hashUnderDialog) history.replaceState(null, "", hashUnderDialog);
    hashUnderDialog = "";
    onDialogClosed();
    render();
  });
  dialog.addEventListener("close", () => !dialog.open && closeDialog());
}

export function go(route, { replace = false } = {}) {
  focusedField()?.blur(); // This commits what was typed. On iOS, tapping a button does not.
  const hash = `#${new URLSearchParams(route)}`;
  if (replace || hash === location.hash) history.replaceState(null, "", hash);
  else history.pushState(null, "", hash);
  return showRoute(route);
}

/** Put a game's new name in the address, without showing the route again. */
export function renameInRoute(oldName, name) {
  if (currentRoute().game !== oldName) return;
  const hash = `#${new URLSearchParams({ ...currentRoute(), game: name })}`;
  history.replaceState(null, "", hash);
  if (dialogContents) hashUnderDialog = hash;
}

/** `draw` returns the dialog's children. It is called whenever the page is drawn. */
export function openDialog(draw) {
  if (!dialogContents) history.pushState(null, "");
  dialogContents = draw;
  drawDialog();
  if (!dialog.open) dialog.showModal();
}

export const isShowing = (draw) => dialogContents === draw;

export function closeDialog() {
  if (!dialogContents) return Promise.resolve();
  history.back();
  return new Promise((done) => {
    onDialogClosed = () => done(undefined);
  });
}

export function drawDialog() {
  patch(dialog, dialogContents && [dialogToast(), dialogContents()]);
}
