// Keeping the view, the file and the copy on the device in step with the draft.

import { asCallError, ask, CallError, onDevice, Status } from "../hosts/engine.js";
import { toast } from "../lib/dom.js";
import { renameInRoute } from "../lib/route.js";
import { setLeftOut } from "./counting.js";
import { canBeSaved, eveningDate, extras, render, state } from "./state.js";
import { dropWork, isKeptByAnotherTab, isUnsaved, keepWork, unsavedNames } from "./unsaved.js";

const POLL_MS = 2000;

let syncing = Promise.resolve();
let pending = false;

/** Whether the view is of an older draft, and cannot be brought up to date. */
export const isStale = ({ saveError, accepted, draft } = state.game) => Boolean(saveError) && accepted !== draft;

/** Show the state now, and again when the engine has answered. */
export function refresh() {
  render();
  sync();
}

export function startPolling() {
  setInterval(() => !document.hidden && sync(true), POLL_MS);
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
    if (game.isNew && isKeptByAnotherTab(game.name)) throw new CallError(Status.CONFLICT);
    if (game.unanswered) await sendSave(game, game.unanswered);
    if (poll || game.saveError?.kind === "conflict") {
      if ((await ask("revision", { name: game.name })).revision !== game.revision) throw new CallError(Status.CONFLICT);
    }
    const saved = await saveIfNeeded(game);
    if (poll || saved || game.saveError?.kind === "conflict") game.saveError = null;
  } catch (error) {
    if (game.isNew && asCallError(error).status === Status.CONFLICT) await saveUnderNextName(game);
    else noteSaveError(game, error);
  }
  render();
}

/** Another tab or device has started a game under the same name, so this one takes the next name. */
async function saveUnderNextName(game) {
  try {
    await moveToNewName(game);
    await saveIfNeeded(game);
  } catch (error) {
    noteSaveError(game, error);
  }
}

export async function newName(alsoTaken = []) {
  const { name } = await ask("new", { wanted: eveningDate(), taken: [...unsavedNames(), ...alsoTaken] });
  setLeftOut(name, false); // A deleted game may have had this name.
  return name;
}

/**
 * Make the game a new one, and leave whatever is stored under its old name alone. Throws `CallError`.
 * @param {Game} game
 */
export async function moveToNewName(game) {
  const name = await newName([game.name]);
  dropWork(game.name);
  renameInRoute(game.name, name);
  if (!game.isNew) game.saved = ""; // Nothing is stored under the new name, so even an unchanged draft must be saved.
  Object.assign(game, { name, isNew: true, revision: "", unanswered: null, saveError: null });
  keepWork(game);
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
    keepWork(game);
  }
  return true;
}

/** @param {Game} game */
async function saveIfNeeded(game) {
  const needed = isUnsaved(game) && canBeSaved(game) && game.draft === game.accepted;
  if (needed) await sendSave(game, game.draft);
  return needed;
}

/**
 * A save whose answer is lost is sent again before any other. Otherwise the page would conflict with itself.
 * @param {Game} game
 */
async function sendSave(game, draft) {
  game.unanswered = draft;
  keepWork(game);
  try {
    game.revision = (await ask("save", { name: game.name, draft, revision: game.revision })).revision;
    game.saved = JSON.stringify(draft);
    game.isNew = false;
    game.unanswered = null;
  } catch (error) {
    if (asCallError(error).status !== Status.NO_ANSWER) game.unanswered = null;
    throw error;
  } finally {
    keepWork(game);
  }
}
