// Keeping the view, the file and the copy on the device in step with the draft.

import { asCallError, ask, CallError, onDevice } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { readStored, removeStored, store } from "../lib/storage.js";
import { canBeSaved, extras, render, state } from "./state.js";

const POLL_MS = 2000;

let syncing = Promise.resolve();
let pending = false;

export const storageKey = (kind, name = "") => `${kind}:${state.pageData.storage.id}:${name}`;

/** @param {Game} game */
export const isUnsaved = (game) => JSON.stringify(game.draft) !== game.saved || game.unanswered !== null;

/** Whether the view is of an older draft, and cannot be brought up to date. */
export const isStale = ({ saveError, accepted, draft } = state.game) => Boolean(saveError) && accepted !== draft;

/**
 * Until it is in its file, work is kept on the device.
 * @param {Game} game
 */
export function keepOnDevice(game) {
  const { name, draft, revision, unanswered } = game;
  const key = storageKey("kept", name);
  if (isUnsaved(game)) {
    const text = JSON.stringify({ draft, revision, unanswered });
    game.kept = store(key, text) ? text : "";
  } else {
    if (readStored(key) === game.kept) removeStored(key); // Another tab's is not this one's to drop.
    game.kept = null;
  }
}

/** Show the state now, and again when the engine has answered. */
export function refresh() {
  render();
  sync();
}

export function startPolling() {
  setInterval(() => !document.hidden && sync(true), POLL_MS);
  addEventListener("beforeunload", (event) => state.game?.kept === "" && event.preventDefault());
}

/** One round at a time, so that a poll can never mistake the page's own save for someone else's. */
export function sync(poll = false) {
  const { game } = state;
  if (game && !pending) {
    pending = true;
    syncing = syncing.then(() => {
      pending = false;
      return round(game, poll).catch(reportError);
    });
  }
  return syncing;
}

/** @param {Game} game */
async function round(game, poll) {
  try {
    if (await updateView(game)) render();
    if (game.unanswered) await send(game, game.unanswered);
    if (poll || game.saveError?.kind === "conflict") {
      if ((await ask("revision", { name: game.name })).revision !== game.revision) throw new CallError(409);
    }
    const saved = await save(game);
    if (poll || saved || game.saveError?.kind === "conflict") game.saveError = null;
  } catch (error) {
    noteSaveError(game, error);
  }
  render();
}

/** @param {Game} game */
export function noteSaveError(game, error) {
  const { status, messages } = asCallError(error);
  const kind = (onDevice ? { 409: "conflict" } : { 0: "offline", 403: "restarted", 409: "conflict" })[status];
  if (kind !== "conflict" || game.saveError?.kind !== kind) game.saveError = { kind: kind ?? "unwritable", messages };
}

/**
 * Whether there was anything to ask.
 * @param {Game} game
 */
export async function updateView(game) {
  const { draft, place } = game;
  const wanted = game === state.game ? extras() : [];
  const request = JSON.stringify([draft, place, wanted, state.pageData.language]);
  if (request === game.viewed) {
    game.accepted = draft;
    return false;
  }
  try {
    game.view = await ask("view", { draft, ...place, extras: wanted });
    game.viewed = request;
    game.accepted = draft;
  } catch (error) {
    const { status, messages } = asCallError(error);
    if (status !== 422 || !game.accepted || game.accepted === draft) throw error;
    // The engine cannot read this draft. It is set aside, where Redo still reaches it.
    toast(messages.join(" "));
    game.future.push(game.draft);
    game.draft = game.accepted;
    keepOnDevice(game);
  }
  return true;
}

/** @param {Game} game */
async function save(game) {
  const wanted = isUnsaved(game) && canBeSaved(game.draft) && game.draft === game.accepted;
  if (wanted) await send(game, game.draft);
  return wanted;
}

/**
 * A save whose answer is lost is sent again before any other, or the page would conflict with itself.
 * @param {Game} game
 */
async function send(game, draft) {
  game.unanswered = draft;
  keepOnDevice(game);
  try {
    game.revision = (await ask("save", { name: game.name, draft, revision: game.revision })).revision;
    game.saved = JSON.stringify(draft);
    game.unanswered = null;
  } catch (error) {
    if (asCallError(error).status !== 0) game.unanswered = null;
    throw error;
  } finally {
    keepOnDevice(game);
  }
}
