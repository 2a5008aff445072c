// Calling the engine, whether it runs in a local server or in a worker.

import { _, languageTag, state } from "../game/state.js";
import { whileBusy } from "../lib/busy.js";
import { toast } from "../lib/dom.js";
import * as device from "./device.js";
import * as server from "./server.js";

export const onDevice = SETTINGS.host === "device";

/** The HTTP statuses that the page tells apart. */
export const Status = { NO_ANSWER: 0, OK: 200, FORBIDDEN: 403, CONFLICT: 409, BAD_INPUT: 422, CANNOT_WRITE: 507 };

export class CallError extends Error {
  constructor(status, messages = []) {
    super(`status ${status}`);
    this.status = status;
    this.messages = messages;
  }

  /** A restarted server refuses the old address, which the user experiences as a lost connection. */
  get isDisconnected() {
    return this.status === Status.NO_ANSWER || this.status === Status.FORBIDDEN;
  }
}

/** Make one of the calls in calls/dispatch.py. `data` holds any bytes that go with it. Throws `CallError`. */
export async function ask(call, body = {}, data = new Uint8Array()) {
  const json = JSON.stringify({ language: document.documentElement.lang, ...body });
  const host = onDevice ? device : server;
  const { status, answer } = await whileBusy(() => host.send(call, new Blob([json, "\n", data])));
  if (status !== Status.OK) throw new CallError(status, answer?.messages);
  return answer;
}

/** Make a call about the open game, at the point of its log that is shown. */
export function askAboutGame(call, body = {}) {
  const { name, draft, logPoint } = state.game;
  return ask(call, { name, draft, ...logPoint, ...body });
}

/** Any other kind of error is a bug in the page, and is thrown again. */
export function asCallError(error) {
  if (error instanceof CallError) return error;
  throw error;
}

export function errorMessage(error) {
  const { status, messages, isDisconnected } = asCallError(error);
  if (messages.length) return messages.join(" ");
  if (isDisconnected) return _("This needs the connection to kbscore.");
  if (status === Status.CANNOT_WRITE) {
    return _("This device has no room left, or its browser does not let kbscore store games.");
  }
  return _("kbscore could not do that.");
}

export const showError = (error) => toast(errorMessage(error));

/** Returns a function that runs jobs one after another, so that each sees the game as the previous one left it. */
export function createQueue() {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job).catch(showError);
    return last;
  };
}

export async function setLanguage(language) {
  state.pageData = await ask("page-data", { language });
  document.documentElement.lang = languageTag(state.pageData.language);
}
