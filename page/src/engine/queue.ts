// Calling the engine. All calls go through one queue, so that each sees the game as the previous one left it.

import { whileBusy } from "../lib/busy";
import { data, store } from "../store";
import type { Calls, Failure } from "./calls";
import { sendToDevice } from "./device";
import { CallError, onDevice, Status } from "./errors";
import { sendToServer } from "./server";

export type Call = keyof Calls;
export type Request<C extends Call> = Calls[C]["request"];
export type Answer<C extends Call> = Calls[C]["answer"];

export interface Extras {
  /** A photo's pixels, or a file. */
  bytes?: BlobPart;
  signal?: AbortSignal;
}

let lastJob: Promise<unknown> = Promise.resolve();

/** Run a job after all earlier ones. It calls the engine with `ask`, and must not wait for the user or the queue. */
export function enqueue<T>(job: () => T | Promise<T>) {
  const done = lastJob.then(job);
  lastJob = done.catch(() => {});
  return whileBusy(done);
}

/** Make a call from within a job. Throws `CallError`. */
export async function ask<C extends Call>(call: C, fields: Request<C>, { bytes = "", signal }: Extras = {}) {
  if (signal?.aborted) throw new CallError(Status.NO_ANSWER);
  const message = new Blob([JSON.stringify({ language: data().language, ...fields }), "\n", bytes]);
  const { status, answer } = await (onDevice ? sendToDevice : sendToServer)(call, message, signal);
  const error = status === Status.OK ? null : new CallError(status, (answer as Failure | undefined)?.messages);
  if (!signal?.aborted) store.isConnected.value = !error?.isDisconnected;
  if (error) throw error;
  return answer as Answer<C>;
}

/** Make a call as a job of its own. Throws `CallError`. */
export const request = <C extends Call>(call: C, fields: Request<C>, extras?: Extras) =>
  enqueue(() => ask(call, fields, extras));
