// Keeping the view, the file and the copy on the device in step with the draft.

import { asCallError, ask, CallError, onDevice, Status } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { readStored, removeStored, store } from "../lib/storage.js";
import { canBeSaved, extras, render, state, storageKey } from "./state.js";

const POLL_MS = 2000;

let syncing = Promise.resolve();
let pending = false;

/** @param {Game} game */
export const isUnsaved = (game) => JSON.stringify(game.draft) !== game.saved || game.unanswered !== null;

/** Whether the view is of an older draft, and cannot be brought up to date. */
export const isStale = ({ saveError, accepted, draft } = state.game) => Boolean(saveError) && accepted !== draft;

/**
 * Keep a copy of the work in the browser's storage until it has been saved to its file.
 * @param {Game} game
 */
export function keepOnDevice(game) {
  const { name, draft, revision, unanswered } = game;
  const key = storageKey("kept", name);
  if (isUnsaved(game)) {
    const text = JSON.stringify({ draft, revision, unanswered });
    game.kept = store(key, text) ? text : "";
  } else {
    if (readStored(key) === game.kept) removeStored(key); // Leave another tab's copy alone.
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

/** Rounds run one at a time, so that a poll never mistakes the page's own save for someone else's change. */
export function sync(poll = false) {
  const { game } = state;
  if (game && !pending) {
    pending = true;
    syncing = syncing.then(() => {
      pending = false;
      return syncOnce(game, poll).catch(reportError);
    });
  }
  return syncing;
}

/** @param {Game} game */
async function syncOnce(game, poll) {
  try {
    if (await updateView(game)) render();
    if (game.unanswered) await sendSave(game, game.unanswered);
    if (poll || game.saveError?.kind === "conflict") {
      if ((await ask("revision", { name: game.name })).revision !== game.revision) throw new CallError(Status.CONFLICT);
    }
    const saved = await saveIfNeeded(game);
    if (poll || saved || game.saveError?.kind === "conflict") game.saveError = null;
  } catch (error) {
    noteSaveError(game, error);
  }
  render();
}

/** @param {Game} game */
export function noteSaveError(game, error) {
  const { status, messages } = asCallError(error);
  const kind = saveErrorKind(status);
  // A conflict that is already known keeps its messages, which may say why the file cannot be loaded.
  if (kind === "conflict" && game.saveError?.kind === "conflict") return;
  game.saveError = { kind, messages };
}

/** @returns {SaveError["kind"]} */
function saveErrorKind(status) {
  if (status === Status.CONFLICT) return "conflict";
  if (!onDevice && status === Status.NO_ANSWER) return "offline";
  if (!onDevice && status === Status.FORBIDDEN) return "restarted";
  return "unwritable";
}

/**
 * Fetch the view of the draft unless it is up to date, and return whether it was fetched.
 * @param {Game} game
 */
export async function updateView(game) {
  const { draft, logPoint } = game;
  const wantedExtras = game === state.game ? extras() : [];
  const request = JSON.stringify([draft, logPoint, wantedExtras, state.pageData.language]);
  if (request === game.viewRequest) {
    game.accepted = draft;
    return false;
  }
  try {
    game.view = await ask("view", { draft, ...logPoint, extras: wantedExtras });
    game.viewRequest = request;
    game.accepted = draft;
  } catch (error) {
    const { status, messages } = asCallError(error);
    if (status !== Status.BAD_INPUT || !game.accepted || game.accepted === draft) throw error;
    // The engine cannot read this draft. Go back to the last one that it could read, and keep this one for Redo.
    toast(messages.join(" "));
    game.future.push(game.draft);
    game.draft = game.accepted;
    keepOnDevice(game);
  }
  return true;
}

/** @param {Game} game */
async function saveIfNeeded(game) {
  const needed = isUnsaved(game) && canBeSaved(game.draft) && game.draft === game.accepted;
  if (needed) await sendSave(game, game.draft);
  return needed;
}

/**
 * A save whose answer is lost is sent again before any other. Otherwise the page would conflict with itself.
 * @param {Game} game
 */
async function sendSave(game, draft) {
  game.unanswered = draft;
  keepOnDevice(game);
  try {
    game.revision = (await ask("save", { name: game.name, draft, revision: game.revision })).revision;
    game.saved = JSON.stringify(draft);
    game.unanswered = null;
  } catch (error) {
    if (asCallError(error).status !== Status.NO_ANSWER) game.unanswered = null;
    throw error;
  } finally {
    keepOnDevice(game);
  }
}
