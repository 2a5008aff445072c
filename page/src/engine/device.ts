// Sending calls to the engine in a worker. The games are kept in the browser's storage.

import { readStored, storedKeysUnder, writeStored } from "../lib/storage";
import { store } from "../store";
import { Status } from "./errors";
import type { FromWorker, Job, Reply } from "./messages";

const GAME_PREFIX = "game:";
/** A call can be stopped only by restarting the engine. That is worth it for one that runs for longer than this. */
const PATIENCE_MS = 2500;

class Engine {
  private readonly worker = new Worker("engine.js", { type: "module" });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private nextId = 0;
  readonly started: Promise<void>;
  isStopped = false;

  constructor() {
    this.worker.onerror = () => this.stop();
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) store.engineProgress.value = data.progress;
      else this.waiting.get(data.id)?.(JSON.parse(data.reply));
    };
    this.started = this.start();
  }

  private async start() {
    const isReady = SETTINGS.engine && (await this.run({ start: SETTINGS.engine })).status === Status.OK;
    store.engineProgress.value = isReady ? "ready" : "failed";
    if (!isReady) this.stop();
  }

  async run(job: Job): Promise<Reply> {
    if (this.isStopped) return { status: Status.NO_ANSWER };
    const id = this.nextId++;
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      this.worker.postMessage({ ...job, id }, "bytes" in job ? [job.bytes] : []);
    });
    this.waiting.delete(id);
    return reply;
  }

  stop() {
    this.isStopped = true;
    this.worker.terminate();
    for (const resolve of this.waiting.values()) resolve({ status: Status.NO_ANSWER });
  }
}

let engine: Engine | undefined;

/** Start the engine unless it is running. */
export async function startEngine() {
  if (!engine || engine.isStopped) engine = new Engine();
  const current = engine;
  await current.started;
  return current;
}

export const storedGameNames = () => storedKeysUnder(GAME_PREFIX);

export const deleteStoredGame = (name: string) => writeStored(GAME_PREFIX + name, null);

export async function sendToDevice(call: string, message: Blob, signal?: AbortSignal): Promise<Reply> {
  const running = await startEngine();
  const bytes = await message.arrayBuffer();
  if (signal?.aborted) return { status: Status.NO_ANSWER };
  const names = SETTINGS.calls_with_games.includes(call) ? storedGameNames() : [];
  const texts = new Map(names.map((name) => [name, readStored(GAME_PREFIX + name)]));

  const reply = running.run({ call, bytes, texts: JSON.stringify(Object.fromEntries(texts)) });
  signal?.addEventListener("abort", () => {
    const timer = setTimeout(() => running.stop(), PATIENCE_MS);
    reply.then(() => clearTimeout(timer));
  });

  for (const [name, text] of Object.entries((await reply).written ?? {})) {
    const anotherTabWasFirst = readStored(GAME_PREFIX + name) !== (texts.get(name) ?? null);
    if (anotherTabWasFirst) return { status: Status.CONFLICT };
    if (!writeStored(GAME_PREFIX + name, text)) return { status: Status.CANNOT_WRITE };
    if (!texts.has(name)) navigator.storage?.persist?.();
  }
  return reply;
}
