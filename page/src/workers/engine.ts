// The engine, running on Pyodide. The first message names the files to start from, and each later message is a call.

import type { Calls, EngineFiles } from "../engine/calls";
import type { FromWorker, ToWorker } from "../engine/messages";

type Answerer = (call: string, bytes: ArrayBuffer, texts: string) => Promise<string>;

const CALLS_THAT_NEED_NUMPY: string[] = ["scan", "scan_table_now", "start_watching"] satisfies (keyof Calls)[];

const address = (name: string) => new URL(name, import.meta.url).href;
const send = (message: FromWorker) => postMessage(message);

/** Download the files and report the progress. Pyodide then finds its files in the browser's cache. */
async function download(sizes: Record<string, number>) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let done = 0;
  const fetchFile = async (name: string) => {
    const response = await fetch(address(name));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      done += part.value.length;
      send({ progress: (0.7 * done) / total });
    }
  };
  await Promise.all(Object.keys(sizes).map(fetchFile));
}

async function start({ sizes, numpy }: EngineFiles): Promise<Answerer> {
  await download(sizes);
  const fileCalled = (ending: string) => address(Object.keys(sizes).find((name) => name.endsWith(ending)) ?? ending);
  const { loadPyodide } = await import(fileCalled("pyodide.js"));
  // Pyodide would look for this module under its original name, which ends in .mjs.
  const { default: createPyodideModule } = await import(fileCalled("pyodide.asm.js"));
  const python = await loadPyodide({ createPyodideModule });
  send({ progress: 0.85 });
  const archive = await fetch(fileCalled("kbscore.zip"));
  python.unpackArchive(await archive.arrayBuffer(), "zip");
  const { answer_on_device: answer } = python.pyimport("kbscore._editor.calls.dispatch");
  let hasNumpy = false;
  return async (call, bytes, texts) => {
    if (CALLS_THAT_NEED_NUMPY.includes(call) && !hasNumpy) {
      await python.loadPackage(address(numpy), { messageCallback: () => {} });
      python.runPython("import numpy");
      hasNumpy = true;
    }
    return answer(call, new Uint8Array(bytes), texts);
  };
}

let started: Promise<Answerer> | undefined;

async function replyTo(job: ToWorker) {
  if ("start" in job) started ??= start(job.start);
  const answer = await started;
  return "call" in job && answer ? answer(job.call, job.bytes, job.texts) : JSON.stringify({ status: 200 });
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  const reply = await replyTo(data).catch((error) => {
    console.error(error);
    return JSON.stringify({ status: 500 });
  });
  send({ id: data.id, reply });
});
