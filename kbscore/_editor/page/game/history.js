// Changing the open game's draft, and undoing that.

import { removeStored } from "../lib/storage.js";
import { hasBoard, state, storageKey } from "./state.js";
import { refresh } from "./sync.js";
import { keepWork } from "./unsaved.js";

/** The end of a log, with nothing selected. */
export const LATEST = { step: null, action: null, selected: null };

/**
 * Apply `edit` to a copy of the draft, and return whether it changed anything. With `merge`, one Undo takes back both
 * this edit and the previous one. `step` is the turn to show afterwards.
 * @param {(draft: Draft) => unknown} edit
 */
export function change(edit, { merge = false, step = null } = {}) {
  const { game } = state;
  const draft = structuredClone(game.draft);
  edit(draft);
  if (JSON.stringify(draft) === JSON.stringify(game.draft)) return false;
  if (!merge) game.past.push(game.draft);
  game.future = [];
  removeStored(storageKey("displaced", game.name));
  setDraft(draft, step);
  return true;
}

export const gameHistory = {
  canUndo: () => state.game.past.length > 0,
  canRedo: () => state.game.future.length > 0,
  undo: () => moveThroughHistory(state.game.past, state.game.future),
  redo: () => moveThroughHistory(state.game.future, state.game.past),
};

/** Undo the last change, and leave nothing to redo. */
export const cancelStroke = () => moveThroughHistory(state.game.past, []);

function moveThroughHistory(from, to) {
  if (!from.length) return;
  to.push(state.game.draft);
  setDraft(from.pop(), state.game.logPoint.step);
}

/** @param {number | null} step */
export function setDraft(draft, step = null) {
  const { game } = state;
  game.draft = draft;
  game.logPoint = { ...LATEST, step: step !== null && step < draft.turns.length ? step : null };
  if (!hasBoard()) state.tab = "setup";
  keepWork(game);
  refresh();
}

/** Show another point of the log. */
export function moveTo(logPoint) {
  state.game.logPoint = { ...LATEST, ...logPoint };
  refresh();
}
