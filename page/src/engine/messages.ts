// What passes between the page and the worker that runs the engine.

import type { EngineFiles } from "./calls";

export type Job = { start: EngineFiles } | { call: string; bytes: ArrayBuffer; texts: string };
export type ToWorker = Job & { id: number };
/** `reply` is a `Reply` as JSON. */
export type FromWorker = { progress: number } | { id: number; reply: string };

export interface Reply {
  status: number;
  answer?: unknown;
  /** The games to store, by name. */
  written?: Record<string, string>;
}
