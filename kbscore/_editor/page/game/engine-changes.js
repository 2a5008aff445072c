// Changes to the draft that the engine works out. They share one queue, so that each builds on the previous one.

import { askAboutGame, showError } from "../hosts/engine.js";
import { state } from "./state.js";

/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** Run a job after all earlier ones. Any error is thrown to the caller, which can show it in a form. */
export function afterEarlierChanges(job) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return done;
}

/** Run a job after all earlier ones, and show any error as a message. */
export const enqueueChange = (job) => afterEarlierChanges(job).catch(showError);

/**
 * Make a call from a job in the queue, and `apply` its answer. If the draft has changed in the meantime, for example by
 * painting or by Undo, the call is made again. `requestFor` returns null if the change no longer applies to the draft.
 * Throws `CallError`.
 * @param {(draft: Draft) => object | null} requestFor
 * @param {(answer: any) => unknown} apply
 */
export async function changeByEngine(call, requestFor, apply) {
  const { game } = state;
  while (game === state.game) {
    const { draft } = game;
    const request = requestFor(draft);
    if (!request) return;
    const answer = await askAboutGame(call, request);
    if (game === state.game && draft === game.draft) return apply(answer);
  }
}
