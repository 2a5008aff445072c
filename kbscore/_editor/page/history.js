// Changing the draft: undo, redo, and keeping the file and the view in step with it.

import { toast } from "./dom.js";
import { Refused, _, ask, hasBoard, render, state } from "./state.js";

const POLL_MS = 2000;
const BACKUP = `unsaved:${location.pathname}`;

const past = [];
const future = [];
let saved; // The draft that the file holds, as JSON.
let revision; // The server's name for the file's contents.
let viewed; // What state.view was made from, as JSON.
let accepted; // The latest draft that the engine could read.
let unanswered = null; // A draft that was sent to be saved, and may or may not have arrived.
let syncing = false;

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** Edit a copy of the draft. With `merge`, the edit joins the one before it in a single undo. */
export function change(edit, { merge = false } = {}) {
  const draft = structuredClone(state.draft);
  edit(draft);
  if (JSON.stringify(draft) === JSON.stringify(state.draft)) return false;
  if (!merge) past.push(state.draft);
  future.length = 0;
  adopt(draft);
  return true;
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from, to) {
  if (!from.length) return;
  to.push(state.draft);
  adopt(from.pop());
}

function adopt(draft) {
  state.draft = draft;
  state.step = null;
  if (!hasBoard()) state.tab = "setup";
  noteUnsaved();
  refresh();
}

function noteUnsaved() {
  state.unsaved = hasBoard() && (JSON.stringify(state.draft) !== saved || unanswered !== null);
  try {
    if (state.unsaved) sessionStorage.setItem(BACKUP, JSON.stringify({ draft: state.draft, revision }));
    else sessionStorage.removeItem(BACKUP);
  } catch {
    // Storage can be full or switched off. The draft is still in memory, and leaving the page warns.
  }
}

/** Open the file, and pick up any work that a reload interrupted. */
export async function open() {
  let backup = null;
  try {
    backup = JSON.parse(sessionStorage.getItem(BACKUP));
  } catch {
    // As above.
  }
  state.draft = emptyDraft();
  await reload();
  if (backup) {
    past.push(state.draft);
    revision = backup.revision;
    adopt(backup.draft);
  }
  setInterval(() => sync({ poll: true }), POLL_MS);
  addEventListener("beforeunload", (event) => state.unsaved && event.preventDefault());
}

const emptyDraft = () => ({ ...structuredClone(state.kit.blank), board: { sections: [null, null, null, null] } });

/** Take the file as it is on disk. History starts afresh, so that no undo can overwrite someone else's change. */
export async function reload() {
  try {
    const file = await ask("load");
    if (file.problems) throw new Refused(409, file.problems);
    past.length = future.length = 0;
    ({ revision } = file);
    saved = JSON.stringify(file.draft);
    state.trouble = unanswered = null;
    adopt(file.draft ?? emptyDraft());
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    state.trouble = { kind: error.status ? "conflict" : "offline", messages: error.messages };
    refresh();
  }
}

/** Show the state now, and again when the engine has answered. */
export function refresh() {
  render();
  sync();
}

/** One request at a time, so that a poll can never mistake the page's own save for someone else's. */
async function sync({ poll = false } = {}) {
  if (syncing) return;
  syncing = true;
  try {
    if (await updateView()) render();
    if (unanswered) await send(unanswered);
    if (poll && !state.unsaved && (await ask("revision")).revision !== revision) throw new Refused(409);
    while ((await updateView()) | (await save())) render();
    if (state.trouble?.kind !== "conflict" && (poll || !state.unsaved)) state.trouble = null;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const kind = { 0: "offline", 409: "conflict" }[error.status] ?? "unwritable";
    if (state.trouble?.kind !== "conflict") state.trouble = { kind, messages: error.messages };
  } finally {
    syncing = false;
    render();
  }
}

async function updateView() {
  const { draft, step, kit } = state;
  const request = { draft: hasBoard(draft) ? draft : { ...draft, board: kit.blank.board }, step };
  const key = JSON.stringify([request, kit.language]);
  if (key === viewed) return false;
  try {
    state.view = await ask("view", request);
    viewed = key;
    accepted = draft;
  } catch (error) {
    if (error.status !== 422 || !accepted || accepted === draft) throw error;
    toast(error.messages.join(" "));
    past.length = Math.max(0, past.lastIndexOf(accepted));
    adopt(accepted);
  }
  return true;
}

async function save() {
  const { draft } = state;
  if (!state.unsaved || state.trouble?.kind === "conflict") return false;
  if (JSON.stringify(draft) !== JSON.stringify(accepted)) return false;
  await send(draft);
  return true;
}

/** A save whose answer is lost is sent again before any other, or the page would conflict with itself. */
async function send(draft) {
  unanswered = draft;
  try {
    ({ revision } = await ask("save", { draft, revision }));
    saved = JSON.stringify(draft);
    unanswered = null;
  } catch (error) {
    if (error.status !== 0) unanswered = null;
    throw error;
  } finally {
    noteUnsaved();
  }
}

/** Tell the user why a question went unanswered. */
export function explainRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  toast(error.messages.join(" ") || _("This needs the connection to kbscore."));
  if (error.status === 0 && !state.trouble) state.trouble = { kind: "offline", messages: [] };
  render();
}
