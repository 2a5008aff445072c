// The engine, running on Pyodide. The first message names the files to start from, and each later message is a call.

const address = (name) => new URL(`../${name}`, import.meta.url).href;

/** Download the files and report the progress. Pyodide then finds its files in the browser's cache. */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let done = 0;
  const fetchFile = async (name) => {
    const response = await fetch(address(name));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); part.value; part = await reader.read()) {
      done += part.value.length;
      postMessage({ progress: (0.7 * done) / total });
    }
  };
  await Promise.all(Object.keys(sizes).map(fetchFile));
}

/** Returns the function that answers a call. */
async function start({ engine, numpy }) {
  await download(engine);
  const addressEndingIn = (ending) => address(Object.keys(engine).find((name) => name.endsWith(ending)));
  const { loadPyodide } = await import(addressEndingIn("pyodide.js"));
  // Pyodide would look for this module under its original name, which ends in .mjs.
  const { default: createPyodideModule } = await import(addressEndingIn("pyodide.asm.js"));
  const python = await loadPyodide({ createPyodideModule });
  postMessage({ progress: 0.85 });
  const archive = await fetch(addressEndingIn("kbscore.zip"));
  python.unpackArchive(await archive.arrayBuffer(), "zip");
  const { answer_on_device: answer } = python.pyimport("kbscore._editor.calls.dispatch");
  let hasNumpy = false;
  return async ({ call, bytes, texts }) => {
    if (call === "scan" && !hasNumpy) {
      await python.loadPackage(address(numpy), { messageCallback: () => {} });
      python.runPython("import numpy");
      hasNumpy = true;
    }
    return answer(call, new Uint8Array(bytes), texts);
  };
}

let started;

addEventListener("message", async ({ data }) => {
  if (data.engine) {
    started = start(data);
    return;
  }
  try {
    const answer = await started;
    postMessage({ id: data.id, reply: await answer(data) });
  } catch (error) {
    console.error(error);
    postMessage({ id: data.id, reply: JSON.stringify({ status: 500 }) });
  }
});
